package brickphone.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.io.Workers;
import brickphone.text.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Runs the user's ffmpeg, which Brickphone does not bundle. */
public final class Ffmpeg {
  /** The encoders that need no special hardware, worst first. */
  private static final List<String> PREFERRED =
      List.of("h264_mf", "h264_videotoolbox", "libopenh264", "libx264");

  private static final Set<Process> RUNNING = ConcurrentHashMap.newKeySet();

  static {
    // It must be gone before the temporary files are removed, or it could make one again.
    Workers.atExit("ffmpeg", () -> RUNNING.forEach(Ffmpeg::end));
  }

  private Ffmpeg() {}

  /**
   * Returns its encoders of H.264, the one kind of video that every browser plays, best first.
   *
   * @throws BadInputException if there is none, which says what to install
   */
  public static List<String> h264Encoders() {
    List<String> names;
    try {
      Process ffmpeg =
          new ProcessBuilder("ffmpeg", "-v", "quiet", "-encoders")
              .redirectErrorStream(true)
              .start();
      try (BufferedReader list = ffmpeg.inputReader(UTF_8)) {
        names =
            list.lines()
                .filter(line -> line.endsWith("(codec h264)"))
                .map(line -> line.strip().split(" +", 3)[1])
                .filter(name -> !name.endsWith("rgb"))
                .sorted(Comparator.comparingInt(name -> -PREFERRED.indexOf(name)))
                .toList();
      }
    } catch (IOException e) {
      throw new BadInputException(
          "an MP4 needs ffmpeg, which is not on the PATH.\n"
              + "Install it from ffmpeg.org or your package manager, or make a GIF.");
    }
    if (names.isEmpty()) {
      throw noEncoder("has none");
    }
    return names;
  }

  static BadInputException noEncoder(String detail) {
    return new BadInputException(
        ("an MP4 needs an H.264 encoder, and this ffmpeg " + detail + ".\n")
            + "Install an ffmpeg with libx264 or libopenh264, or make a GIF.");
  }

  /** Runs it to its end, on what is written to its standard input. */
  static void run(List<String> arguments, Path log, Consumer<OutputStream> input)
      throws IOException {
    List<String> command = words("ffmpeg -nostdin -y -v error");
    command.addAll(arguments);
    Process ffmpeg =
        new ProcessBuilder(command)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(log.toFile())
            .start();
    RUNNING.add(ffmpeg);
    try {
      try (OutputStream pipe = ffmpeg.getOutputStream()) {
        input.accept(pipe);
      } catch (IOException | UncheckedIOException e) {
        // It has stopped reading, and its status says why.
      }
      int status = ffmpeg.onExit().join().exitValue();
      if (status != 0) {
        String said = new String(Files.readAllBytes(log), UTF_8).lines().findFirst().orElse("");
        throw new IOException(
            "ffmpeg ended with status " + status + (said.isBlank() ? "" : ".\n" + said.strip()));
      }
    } finally {
      end(ffmpeg);
    }
  }

  private static void end(Process ffmpeg) {
    ffmpeg.destroyForcibly().onExit().join();
    RUNNING.remove(ffmpeg);
  }

  /** Keeps ffmpeg from taking a name for an option or a protocol. */
  static String url(Path file) {
    return "file:" + file.toAbsolutePath();
  }

  static List<String> words(String line) {
    return new ArrayList<>(List.of(line.split(" ")));
  }
}
