package brickphone.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.io.AtomicFile;
import brickphone.io.Errors;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a game as one page, or as a zip that holds it. */
public final class PagePacker {
  /** Only brickphone-web.jar has one. */
  public interface Compiler {
    /** Returns the page's HTML. {@code progress} hears the part done, up to 1. */
    String compile(Pack pack, DoubleConsumer progress) throws IOException;
  }

  private static final String COMPILER = "brickphone.web.build.AppPageCompiler";

  private final Compiler compiler;

  /** Throws a {@link BadInputException} in the plain jar. */
  public PagePacker() {
    try {
      compiler = Class.forName(COMPILER).asSubclass(Compiler.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new BadInputException("making a page takes brickphone-web.jar, in place of this jar.");
    }
  }

  public void write(Pack pack, Path file, DoubleConsumer progress) {
    boolean zipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    try {
      // The compiler runs inside, so that a file which can't be written is told at once.
      AtomicFile.write(
          file,
          temporary -> {
            try (OutputStream plain = AtomicFile.open(temporary);
                OutputStream out = zipped ? asIndex(plain) : plain) {
              out.write(compiler.compile(pack, progress).getBytes(UTF_8));
            }
          });
    } catch (IOException e) {
      throw Errors.cannot("write", file, e);
    }
  }

  private static OutputStream asIndex(OutputStream out) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(out);
    zip.putNextEntry(new ZipEntry("index.html"));
    return zip;
  }
}
