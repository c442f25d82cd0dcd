package brickphone.pack;

import brickphone.io.AtomicFile;
import brickphone.io.Errors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Writes a runnable jar: a copy of Brickphone's own, with one game in it. */
public final class JarPacker {
  /** The folders of Brickphone's jar that a player has no use for. */
  private static final List<String> LEFT_OUT =
      List.of(
          PackedGame.FOLDER,
          "brickphone/web/",
          "src/",
          "META-INF/services/org.teavm",
          "META-INF/services/org.mozilla",
          "org/teavm/",
          "org/joda/",
          "org/threeten/",
          "com/jcraft/",
          "org/objectweb/asm/commons/",
          "org/objectweb/asm/tree/");

  /** The same app gives the same file. */
  private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 9, 1, 0, 0);

  private JarPacker() {}

  public static void write(Pack pack, Path file) {
    try {
      AtomicFile.write(file, temporary -> writeTo(temporary, pack));
    } catch (IOException e) {
      throw Errors.cannot("write", file, e);
    }
  }

  private static void writeTo(Path temporary, Pack pack) throws IOException {
    try (ZipFile own = new ZipFile(PackedGame.ownJar().toFile());
        ZipOutputStream out = new ZipOutputStream(AtomicFile.open(temporary))) {
      for (ZipEntry entry : Collections.list(own.entries())) {
        if (LEFT_OUT.stream().noneMatch(entry.getName()::startsWith)) {
          try (InputStream in = own.getInputStream(entry)) {
            add(out, entry.getName(), in.readAllBytes());
          }
        }
      }
      for (Map.Entry<String, byte[]> entry : PackedGame.entries(pack).entrySet()) {
        add(out, entry.getKey(), entry.getValue());
      }
    }
  }

  private static void add(ZipOutputStream out, String name, byte[] bytes) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(ENTRY_TIME);
    out.putNextEntry(entry);
    out.write(bytes);
  }
}
