package brickphone.text;

/** JSON strings, the only part of JSON that our files hold. */
public final class Json {
  private static final String ESCAPED = "\"\\\b\f\n\r\t/";
  private static final String ESCAPES = "\"\\bfnrt/";

  private Json() {}

  public static String quote(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (int c : text.codePoints().toArray()) {
      int escape = c == '/' ? -1 : ESCAPED.indexOf(c);
      if (escape >= 0) {
        json.append('\\').append(ESCAPES.charAt(escape));
      } else if (Character.isISOControl(c)
          || c == '\uFFFD'
          || Character.getType(c) == Character.SURROGATE) {
        json.append("\\u").append(Hex.of((byte) (c >> 8), (byte) c));
      } else {
        json.appendCodePoint(c);
      }
    }
    return json.append('"').toString();
  }

  /** Reads the string with which a line opens. */
  public static String unquote(String line) {
    StringBuilder text = new StringBuilder();
    unquote(line, 0, text);
    return text.toString();
  }

  /** Reads the string that opens at {@code start} into {@code text}, and returns where it ends. */
  public static int unquote(String line, int start, StringBuilder text) {
    if (!line.startsWith("\"", start)) {
      throw new BadInputException("put the text in straight double quotes.");
    }
    int at = start + 1;
    while (at < line.length()) {
      char c = line.charAt(at++);
      if (c == '"') {
        return at;
      } else if (c != '\\') {
        text.append(c);
      } else if (at < line.length() && ESCAPES.indexOf(line.charAt(at)) >= 0) {
        text.append(ESCAPED.charAt(ESCAPES.indexOf(line.charAt(at++))));
      } else if (at + 5 <= line.length() && line.substring(at, at + 5).matches("u\\p{XDigit}+")) {
        text.append((char) Integer.parseInt(line.substring(at + 1, at + 5), 16));
        at += 5;
      } else {
        throw new BadInputException("a backslash in a text is written \\\\.");
      }
    }
    throw new BadInputException("the text has no closing quote.");
  }
}
