package brickphone.web.build;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Writes brickphone-web.jar: the plain jar, with this package and the compiler added. */
public final class WebJar {
  private static final String COMPILER_JARS = "(teavm|asm-(commons|tree)|joda-time|jzlib)-.*\\.jar";
  private static final String LEFT_OUT = "(.*/)?module-info\\.class|META-INF/(?!services/).*";

  /** Four fifths of the compiler's size is data for locales, of which a page has only English. */
  private static final String LOCALES = "org/teavm/classlib/impl/unicode/cldr-json.zip";

  private static final String LOCALES_KEPT = "(en|en-GB|root|supplemental)/.*";

  private WebJar() {}

  /** Takes Maven's target folder, and finds the compiler on the class path. */
  public static void main(String[] args) throws IOException {
    Path target = Path.of(args[0]);
    Path file = target.resolve("brickphone-web.jar");
    Files.copy(target.resolve("brickphone.jar"), file, StandardCopyOption.REPLACE_EXISTING);
    try (FileSystem jar = FileSystems.newFileSystem(file)) {
      copy(target.resolve("classes/brickphone/web"), jar.getPath("/brickphone/web"));
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        if (new File(entry).getName().matches(COMPILER_JARS)) {
          try (FileSystem library = FileSystems.newFileSystem(Path.of(entry))) {
            copy(library.getPath("/"), jar.getPath("/"));
          }
        }
      }
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = from.relativize(file).toString().replace('\\', '/');
        if (!name.matches(LEFT_OUT)) {
          byte[] bytes = Files.readAllBytes(file);
          add(to.resolve(name), name.equals(LOCALES) ? englishOnly(bytes) : bytes);
        }
      }
    }
  }

  /** Several jars have a list of services of the same name. */
  private static void add(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.resolveSibling(".").normalize());
    if (file.startsWith("/META-INF/services") && Files.exists(file)) {
      Files.writeString(file, "\n", StandardOpenOption.APPEND);
      Files.write(file, bytes, StandardOpenOption.APPEND);
    } else {
      Files.write(file, bytes);
    }
  }

  private static byte[] englishOnly(byte[] locales) throws IOException {
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(locales));
        ZipOutputStream out = new ZipOutputStream(kept)) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        if (entry.getName().matches(LOCALES_KEPT)) {
          out.putNextEntry(new ZipEntry(entry.getName()));
          in.transferTo(out);
        }
      }
    }
    return kept.toByteArray();
  }
}
