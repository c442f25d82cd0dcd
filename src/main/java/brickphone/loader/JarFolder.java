package brickphone.loader;

import brickphone.text.LineReader;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The files in a jar, as its app names them: those beside its class, then those at the top. */
final class JarFolder implements Resources.Store {
  private final Map<String, byte[]> files = new TreeMap<>();

  JarFolder(Map<String, byte[]> entries, String classFolder) {
    entries.forEach(
        (entry, bytes) -> {
          if (entry.startsWith(classFolder)) {
            files.put(Resources.plain(entry.substring(classFolder.length())), bytes);
          } else {
            files.putIfAbsent(Resources.plain(entry), bytes);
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
}
