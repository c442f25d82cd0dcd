package brickphone.loader;

import brickphone.io.Errors;
import brickphone.io.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads a jar into memory, so that the file is free to be replaced. */
final class JarReader {
  static final int LIMIT_MEGABYTES = 32;

  /** A packed jar holds the phone and a skin too. */
  private static final int FILE_LIMIT_MEGABYTES = 64;

  private JarReader() {}

  /** Returns the contents of each entry by its name. Of a packed jar, that is the app alone. */
  static Map<String, byte[]> read(Path jar) {
    try {
      InputFiles.open(jar, FILE_LIMIT_MEGABYTES).close();
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        boolean packed = zip.getEntry(AppContents.PACKED_FOLDER + AppCode.MAIN_CLASS) != null;
        return unpack(zip, packed ? AppContents.PACKED_FOLDER : "");
      }
    } catch (ZipException | IllegalArgumentException e) {
      throw AppLoadException.of(
          jar, "not a jar", "this is not a jar, or is damaged. Build it again.");
    } catch (IOException e) {
      throw Errors.cannot("read", jar, e);
    }
  }

  private static Map<String, byte[]> unpack(ZipFile zip, String folder) throws IOException {
    Map<String, byte[]> entries = new HashMap<>();
    int room = LIMIT_MEGABYTES << 20;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      // A build tool may have packed Brickphone itself in with the app.
      boolean phone = folder.isEmpty() && entry.getName().startsWith("brickphone/");
      if (phone || entry.isDirectory() || !entry.getName().startsWith(folder)) {
        continue;
      }
      try (InputStream in = zip.getInputStream(entry)) {
        byte[] bytes = in.readNBytes(room + 1);
        room -= bytes.length;
        if (room < 0) {
          throw new IOException("unpacked, it is over the limit of " + LIMIT_MEGABYTES + " MB");
        }
        entries.put(entry.getName().substring(folder.length()), bytes);
      }
    }
    return entries;
  }
}
