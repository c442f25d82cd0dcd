package brickphone.web.jdk;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/**
 * Methods that the page calls in place of the JDK's of the same name, in the classes that {@code
 * JdkPatches} lists. A receiver is the first parameter.
 */
public final class Replacements {
  private Replacements() {}

  /** TeaVM rounds -2.5 to -3. */
  public static long round(double value) {
    double below = Math.floor(value);
    return (long) (value - below >= 0.5 ? below + 1 : below);
  }

  public static int round(float value) {
    double below = Math.floor(value);
    return (int) (value - below >= 0.5 ? below + 1 : below);
  }

  /** TeaVM rounds 2.5 to 3. */
  public static double rint(double value) {
    double size = Math.abs(value);
    double below = Math.floor(size);
    boolean up = size - below > 0.5 || (size - below == 0.5 && below % 2 != 0);
    return Math.copySign(up ? below + 1 : below, value);
  }

  /** TeaVM divides by the logarithm of 10, which makes that of 1000 just under 3. */
  public static double log10(double value) {
    double near = Math.log10(value);
    double whole = Math.rint(near);
    return Math.pow(10, whole) == value ? whole : near;
  }

  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }

  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  @SuppressWarnings("JavaDurationGetSecondsToToSeconds") // This is the page's toSeconds.
  public static long toSeconds(Duration time) {
    return time.getSeconds();
  }

  public static int toSecondsPart(Duration time) {
    return (int) (toSeconds(time) % 60);
  }

  public static int toMinutesPart(Duration time) {
    return (int) (time.toMinutes() % 60);
  }

  @SuppressWarnings("JavaDurationGetSecondsGetNano") // Only the part of a second is wanted.
  public static int toMillisPart(Duration time) {
    return time.getNano() / 1_000_000;
  }

  /** TeaVM's own reader of dates brings every time zone into the page. */
  public static LocalDate parse(CharSequence date) {
    Matcher parts =
        Pattern.compile("(\\d{4}|-\\d{4,9}|\\+\\d{5,9})-(\\d\\d)-(\\d\\d)").matcher(date);
    try {
      if (parts.matches()) {
        return LocalDate.of(
            Integer.parseInt(parts.group(1)),
            Integer.parseInt(parts.group(2)),
            Integer.parseInt(parts.group(3)));
      }
    } catch (DateTimeException noSuchDay) {
      throw new DateTimeParseException(noSuchDay.getMessage(), date, 0);
    }
    throw new DateTimeParseException(date + " is not a date", date, 0);
  }

  public static String[] split(String text, String regex) {
    return split(text, regex, 0);
  }

  /** TeaVM makes an empty first part of an empty match at the start, as in {@code split("")}. */
  public static String[] split(String text, String regex, int limit) {
    Pattern pattern = Pattern.compile(regex);
    Matcher start = pattern.matcher(text);
    if (text.isEmpty() || !start.lookingAt() || start.end() > 0) {
      return pattern.split(text, limit);
    }
    String[] parts = pattern.split(text, limit > 0 ? limit + 1 : limit);
    return Arrays.copyOfRange(parts, 1, parts.length);
  }

  public static String format(String format, Object[] values) {
    return String.format(withNewlines(format), values);
  }

  public static String format(Locale locale, String format, Object[] values) {
    return String.format(locale, withNewlines(format), values);
  }

  public static String formatted(String format, Object[] values) {
    return format(format, values);
  }

  public static PrintStream printf(PrintStream out, String format, Object[] values) {
    out.print(format(format, values));
    return out;
  }

  /** TeaVM doesn't know {@code %n}. */
  private static String withNewlines(String format) {
    return format.contains("%n") ? format.replaceAll("(?<!%)((%%)*)%n", "$1\n") : format;
  }

  public static Stream<String> lines(String text) {
    String[] lines = text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1);
    return Arrays.stream(lines, 0, lines.length - (lines[lines.length - 1].isEmpty() ? 1 : 0));
  }

  /** TeaVM has the JDK's generator, but takes other bits from it than its Javadoc prescribes. */
  public static int nextInt(Random random, int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    int bits = random.nextInt() >>> 1;
    return Integer.bitCount(bound) == 1
        ? (int) (((long) bound * bits) >> 31)
        : fair(random, bits, bound);
  }

  public static int nextInt(Random random, int origin, int bound) {
    int range = bound - origin;
    if (origin >= bound || range < 0) {
      return random.nextInt(origin, bound);
    }
    int bits = random.nextInt();
    return origin
        + (Integer.bitCount(range) == 1 ? bits & (range - 1) : fair(random, bits >>> 1, range));
  }

  /** Draws again while the 31 bits fall in the last, incomplete run of remainders. */
  private static int fair(Random random, int first, int range) {
    int bits = first;
    while ((long) bits - bits % range + range > (1L << 31)) {
      bits = random.nextInt() >>> 1;
    }
    return bits % range;
  }

  public static void shuffle(List<?> list, Random random) {
    for (int size = list.size(); size > 1; size--) {
      Collections.swap(list, size - 1, nextInt(random, size));
    }
  }

  public static void writeBytes(ByteArrayOutputStream out, byte[] bytes) {
    out.write(bytes, 0, bytes.length);
  }

  /** TeaVM binds no script in a class that it has renamed, so this is not in {@link Normalizer}. */
  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  public static native String normalize(String text, String form);

  public static @Nullable String getModuleName(StackTraceElement call) {
    return call.getClassName().startsWith("java.") ? "java.base" : null;
  }
}
