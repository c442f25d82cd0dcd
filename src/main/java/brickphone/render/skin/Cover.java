package brickphone.render.skin;

import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import com.github.weisj.jsvg.paint.impl.DefaultPaintParser;
import java.awt.Color;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;

/**
 * The colour of the phone's shell.
 *
 * @param colour as 0xRRGGBB, or nothing for the original
 */
public record Cover(OptionalInt colour) {
  /** Leaves the skin as it was drawn. */
  public static final Cover ORIGINAL = new Cover(OptionalInt.empty());

  private static final Map<String, Cover> NAMED = named();

  private static Map<String, Cover> named() {
    Map<String, Cover> covers = new LinkedHashMap<>();
    covers.put("original", ORIGINAL);
    covers.put("cherry", of(0xB01E2D));
    covers.put("tangerine", of(0xE8731C));
    covers.put("lemon", of(0xEDC424));
    covers.put("moss", of(0x3F7442));
    covers.put("lagoon", of(0x15899A));
    covers.put("grape", of(0x5C3A8E));
    covers.put("rose", of(0xE583A8));
    covers.put("frost", of(0xD5DAE0));
    covers.put("graphite", of(0x36393F));
    return covers;
  }

  private static Cover of(int rgb) {
    return new Cover(OptionalInt.of(rgb));
  }

  /** Returns the names of the covers, {@code original} first. */
  public static List<String> names() {
    return List.copyOf(NAMED.keySet());
  }

  /**
   * Reads one of the {@link #names}, a CSS colour name, or 3 or 6 hex digits with or without a #.
   *
   * @throws BadInputException if it is none of these
   */
  public static Cover parse(String text) {
    String word = text.strip().toLowerCase(Locale.ROOT);
    Cover named = NAMED.get(word);
    if (named != null) {
      return named;
    }
    if (word.matches("#?(\\p{XDigit}{3}){1,2}")) {
      String digits = word.replace("#", "");
      return of(
          Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16));
    }
    Color css =
        word.matches("[a-z ]+") ? new DefaultPaintParser().parseColor(word.replace(" ", "")) : null;
    if (css != null && css.getAlpha() == 255) {
      return of(css.getRGB() & 0xFFFFFF);
    }
    throw new BadInputException(
        Spelling.unknown("cover", text, names())
            + "\nA CSS colour name such as teal works too, and so does #rrggbb.");
  }

  /** Reads the colour behind a capture in the same way, as opaque ARGB, or 0 for {@code none}. */
  public static int parseBackground(String text) {
    if (List.of("none", "transparent").contains(text.strip().toLowerCase(Locale.ROOT))) {
      return 0;
    }
    try {
      return 0xFF000000 | parse(text).colour().orElseThrow(() -> new BadInputException(text));
    } catch (BadInputException notAColour) {
      throw new BadInputException(
          Spelling.quote(text)
              + " is not a background. Use none, a name such as white or cherry, or #rrggbb.");
    }
  }
}
