package brickphone.store;

import java.util.HexFormat;

/** Names the files that are kept for an app. */
final class FileNames {
  private FileNames() {}

  /** Spells a name in ASCII, which every locale can turn into a path. */
  static String of(String name) {
    StringBuilder ascii = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean plain = c < 128 && (Character.isLetterOrDigit(c) || "-_.".indexOf(c) >= 0);
      ascii.append(plain ? String.valueOf(c) : "%" + HexFormat.of().toHexDigits(c));
    }
    return ascii.toString();
  }
}
