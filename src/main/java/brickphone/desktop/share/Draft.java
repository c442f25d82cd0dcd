package brickphone.desktop.share;

import brickphone.capture.Capture;
import brickphone.capture.CaptureFolder;
import brickphone.capture.CaptureRequest;
import brickphone.host.CaptureService;
import brickphone.io.AtomicFile;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The panel's capture, written to a temporary file whenever a choice changes. So the size that the
 * panel shows is the true one, and saving only copies the file.
 */
final class Draft {
  final CaptureRequest request;
  final Capture capture;
  private final String subject;
  private @Nullable Path saved;

  /** Writes the file, which is slow. */
  Draft(String subject, CaptureRequest wish, Path temporary, DoubleConsumer progress) {
    this.subject = subject;
    request = wish.fitted(progress);
    capture = request.writeTo(temporary, progress);
  }

  /** Copies it to the captures folder, unless it is there already. */
  synchronized Path save(ShareContext context) {
    if (saved == null || !Files.exists(saved)) {
      saved =
          new CaptureFolder(context.launch().home().captures().toAbsolutePath())
              .save(subject, request.format().extension(), this::copyTo);
      context.statusLine().accept(CaptureService.announce(saved, capture.measures()));
    }
    return saved;
  }

  private Path copyTo(Path file) {
    AtomicFile.save(
        file,
        temporary -> {
          try (OutputStream out = AtomicFile.open(temporary)) {
            Files.copy(capture.file(), out);
          }
        });
    return file;
  }
}
