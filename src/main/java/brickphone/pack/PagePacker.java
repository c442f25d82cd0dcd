package brickphone.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.io.AtomicFile;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a game as one page, or as a zip that holds it. Only brickphone-web.jar has one. */
public interface PagePacker {
  /** Returns the page's HTML. {@code progress} hears the part done, up to 1. */
  String compile(Pack pack, DoubleConsumer progress) throws IOException;

  /** Throws a {@link BadInputException} in the plain jar. */
  static PagePacker find() {
    try {
      Class<?> compiler = Class.forName("brickphone.web.build.AppPageCompiler");
      return compiler.asSubclass(PagePacker.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new BadInputException("making a page takes brickphone-web.jar, in place of this jar.");
    }
  }

  default void write(Pack pack, Path file, DoubleConsumer progress) {
    boolean zipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    // The compiler runs inside, so that a file which can't be written is told at once.
    AtomicFile.save(
        file,
        temporary -> {
          try (OutputStream plain = AtomicFile.open(temporary);
              OutputStream out = zipped ? asIndex(plain) : plain) {
            out.write(compile(pack, progress).getBytes(UTF_8));
          }
        });
  }

  private static OutputStream asIndex(OutputStream out) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(out);
    zip.putNextEntry(new ZipEntry("index.html"));
    return zip;
  }
}
