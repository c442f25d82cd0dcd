package brickphone.loader;

import brickphone.io.Errors;
import brickphone.io.InputFiles;
import brickphone.text.LineReader;
import brickphone.text.ResourceNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * The files in a jar, as its app names them: those beside its class, then those at the top. They
 * are in memory, so that the jar is free to be replaced.
 */
final class JarFolder implements Resources.Store {
  static final int LIMIT_MEGABYTES = 32;

  /** A packed jar holds the phone and a skin too. */
  private static final int FILE_LIMIT_MEGABYTES = 64;

  private final Map<String, byte[]> files = new TreeMap<>();

  JarFolder(Map<String, byte[]> entries, String classFolder) {
    entries.forEach(
        (entry, bytes) -> {
          if (entry.startsWith(classFolder)) {
            files.put(ResourceNames.plain(entry.substring(classFolder.length())), bytes);
          } else {
            files.putIfAbsent(ResourceNames.plain(entry), bytes);
          }
        });
  }

  @Override
  public byte[] read(String name) throws IOException {
    byte[] bytes = files.get(name);
    if (bytes == null) {
      throw new NoSuchFileException(name);
    }
    LineReader.checkSize(bytes.length, Resources.LIMIT_MEGABYTES);
    return bytes;
  }

  @Override
  public boolean has(String name) {
    return files.containsKey(name);
  }

  @Override
  public boolean isWithin(String place, String name) {
    return name.startsWith(place);
  }

  @Override
  public List<String> names() {
    return List.copyOf(files.keySet());
  }

  /** Returns the contents of each entry by its name. Of a packed jar, that is the app alone. */
  static Map<String, byte[]> entriesOf(Path jar) {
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
