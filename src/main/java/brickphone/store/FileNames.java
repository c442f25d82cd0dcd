package brickphone.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.io.Platform;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.UUID;

/** Names the files that are kept for an app, so that every system can store them. */
final class FileNames {
  private static final int LONGEST = 255;
  private static final int SHORTENED = 80;

  private FileNames() {}

  /** Returns a file whose name is in ASCII, which every locale can turn into a path. */
  static Path in(Path folder, String stem, String extension, Disk disk) {
    String name = ascii(stem) + extension;
    if (name.length() > LONGEST) {
      UUID digest = UUID.nameUUIDFromBytes(stem.getBytes(UTF_8));
      name = name.substring(0, SHORTENED) + "-" + digest + extension;
    } else if (Platform.isReservedOnWindows(name) && !disk.hasSeen(folder.resolve(name))) {
      // A file that release 1.0.0 was able to give such a name keeps it.
      name = escape(name.charAt(0)) + name.substring(1);
    }
    return folder.resolve(name);
  }

  /** Returns the name of a folder for an app's id. */
  static String ofFolder(String id) {
    return Platform.isReservedOnWindows(id) ? escape(id.charAt(0)) + id.substring(1) : ascii(id);
  }

  private static String ascii(String stem) {
    StringBuilder ascii = new StringBuilder();
    for (int i = 0; i < stem.length(); i++) {
      char c = stem.charAt(i);
      boolean plain = c < 128 && (Character.isLetterOrDigit(c) || "-_.".indexOf(c) >= 0);
      ascii.append(plain ? String.valueOf(c) : escape(c));
    }
    return ascii.toString();
  }

  private static String escape(char c) {
    return "%" + HexFormat.of().toHexDigits(c);
  }
}
