package brickphone.text;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as people write them. */
public final class Times {
  private static final Pattern TIME =
      Pattern.compile("\\+?(\\d{1,18}\\.?\\d{0,18}|\\.\\d{1,18}) ?([a-z]*)");

  private static final Pattern CLOCK =
      Pattern.compile("(?:(\\d{1,4}):)?(\\d{1,4}):([0-5]\\d(?:\\.\\d{1,3})?)");

  private Times() {}

  /** Reads {@code 250}, {@code 250 ms}, {@code 1.5s}, {@code 2min}, {@code 1h} or {@code 1:05}. */
  public static long parseMillis(String text) {
    // A long game has thousands of plain waits, and patterns are slow in a page.
    if (!text.isEmpty() && text.length() < 10 && text.chars().allMatch(c -> c >= '0' && c <= '9')) {
      return Integer.parseInt(text);
    }
    Matcher clock = CLOCK.matcher(text.strip());
    if (clock.matches()) {
      String hours = clock.group(1) == null ? "0" : clock.group(1);
      return parseMillis(hours + "h")
          + parseMillis(clock.group(2) + "m")
          + parseMillis(clock.group(3) + "s");
    }
    Matcher time = TIME.matcher(text.strip().toLowerCase(Locale.ROOT));
    long unit = time.matches() ? millisIn(time.group(2)) : 0;
    if (unit == 0) {
      String fix = text.contains(",") ? "Leave out the comma" : "Write it";
      throw new BadInputException(
          Spelling.quote(text) + " is not a time. " + fix + ", as in 1500, 1500ms or 1.5s.");
    }
    BigDecimal millis = new BigDecimal(time.group(1)).multiply(BigDecimal.valueOf(unit));
    if (millis.stripTrailingZeros().scale() > 0) {
      throw new BadInputException(
          Spelling.quote(text) + " is not whole milliseconds. For seconds add an s, as in 1.5s.");
    }
    // Past every limit, yet safe to turn into nanoseconds.
    return millis.min(BigDecimal.valueOf(Long.MAX_VALUE / 4_000_000)).longValueExact();
  }

  private static long millisIn(String unit) {
    return switch (unit) {
      case "", "ms", "msec", "millisecond", "milliseconds" -> 1;
      case "s", "sec", "secs", "second", "seconds" -> 1000;
      case "m", "min", "mins", "minute", "minutes" -> 60_000;
      case "h", "hour", "hours" -> 3_600_000;
      default -> 0;
    };
  }

  /** Writes a length as a clock does: {@code 1:05}, or {@code 2:01:05}. */
  public static String clock(long millis) {
    long seconds = millis / 1000;
    String minutes =
        seconds < 3600 ? "" + seconds / 60 : seconds / 3600 + ":" + twoDigits(seconds / 60 % 60);
    return minutes + ":" + twoDigits(seconds % 60);
  }

  public static String twoDigits(long number) {
    return (number < 10 ? "0" : "") + number;
  }
}
