package brickphone.store;

import brickphone.text.BadInputException;
import brickphone.text.Json;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One line of a {@link KeyValueFile}: {@code key = value}, perhaps with a comment after it. */
record KeyValueLine(String key, String value, String comment) {
  /** A heading such as {@code [sound]} means as little as a comment. */
  static boolean isComment(String line) {
    String text = strip(line);
    return text.isEmpty()
        || text.startsWith("#")
        || text.startsWith(";")
        || text.startsWith("//")
        || (text.startsWith("[") && text.matches("\\[[^\\]=]*]\\s*([#;].*)?"));
  }

  /** Takes off the spaces that pasting leaves too, and the end-of-file mark of DOS. */
  static String strip(String line) {
    return line.replace('\u00A0', ' ').replace('\u001A', ' ').strip();
  }

  /** Returns what a line says, or null if it is not an entry. */
  static @Nullable KeyValueLine parse(String line) {
    String text = strip(line);
    int equals = separator(text);
    if (equals <= 0 || text.indexOf(0) >= 0) {
      return null;
    }
    String key = text.substring(0, equals).strip().toLowerCase(Locale.ROOT);
    String rest = text.substring(equals + 1).strip();
    if (rest.startsWith("\"")) {
      return quoted(key, rest);
    }
    int comment = (rest.replace('\t', ' ') + " ").indexOf(" # ");
    return comment < 0
        ? new KeyValueLine(key, rest, "")
        : new KeyValueLine(key, rest.substring(0, comment).strip(), rest.substring(comment));
  }

  /** Besides {@code volume = 3}, people write {@code volume: 3} and {@code volume 3}. */
  private static int separator(String text) {
    int equals = text.indexOf('=');
    int colon = text.indexOf(':');
    if (colon > 0 && (equals < 0 || colon < equals) && text.matches("[\\w.-]+\\s*:(?!\\s*=).*")) {
      return colon;
    }
    boolean pair = equals < 0 && text.matches("[\\w.-]+\\s+\\S+(\\s+#.*)?");
    return pair ? text.split("\\s", 2)[0].length() : equals;
  }

  private static @Nullable KeyValueLine quoted(String key, String rest) {
    try {
      StringBuilder value = new StringBuilder();
      int end = Json.unquote(rest, 0, value);
      return new KeyValueLine(key, value.toString(), rest.substring(end));
    } catch (BadInputException e) {
      // A path as Windows copies it: in quotes, with single backslashes.
      int end = rest.indexOf('"', 1);
      return end < 0
          ? null
          : new KeyValueLine(key, rest.substring(1, end), rest.substring(end + 1));
    }
  }

  String toLine() {
    String plain = key + " = " + value;
    KeyValueLine reread = parse(plain);
    boolean safe =
        reread != null
            && reread.value.equals(value)
            && Json.quote(value).length() == value.length() + 2;
    return (safe ? plain : key + " = " + Json.quote(value).replace("\u00A0", "\\u00a0")) + comment;
  }
}
