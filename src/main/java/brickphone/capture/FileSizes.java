package brickphone.capture;

import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes of files as people write them. A kB is 1,000 bytes, the stricter reading of a limit. */
public final class FileSizes {
  private static final Pattern SIZE =
      Pattern.compile("(\\d{1,15}\\.?\\d{0,9}|\\.\\d{1,9}) ?(?:([kmg])(i?))?(?:b|bytes)?");
  private static final List<String> UNITS = List.of("bytes", "kB", "MB", "GB");

  private FileSizes() {}

  /** Reads {@code 10MB}, {@code 1.5 M}, {@code 256KiB} or a number of bytes. */
  public static long parse(String text) {
    Matcher size = SIZE.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!size.matches()) {
      throw new BadInputException(
          Spelling.quote(text) + " is not a size. Write it as in 10MB or 500kB.");
    }
    int power = size.group(2) == null ? 0 : "kmg".indexOf(size.group(2)) + 1;
    BigDecimal unit = BigDecimal.valueOf("i".equals(size.group(3)) ? 1024 : 1000).pow(power);
    BigDecimal bytes = new BigDecimal(size.group(1)).multiply(unit);
    return bytes.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
  }

  /** Writes a size to three figures. */
  public static String format(long bytes) {
    BigDecimal size = BigDecimal.valueOf(bytes).round(new MathContext(3));
    int power = Math.min(UNITS.size() - 1, (size.toPlainString().length() - 1) / 3);
    String number = size.movePointLeft(3 * power).stripTrailingZeros().toPlainString();
    return number + " " + UNITS.get(power);
  }
}
