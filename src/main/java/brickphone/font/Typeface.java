package brickphone.font;

import brickphone.text.BundledText;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The glyphs of one font. Its file holds blocks with a blank line between them: a line of
 * characters, then the rows of their glyphs, each starting under its character. A glyph is read
 * when it is first used, since reading them all would hold up the first frame.
 */
public final class Typeface {
  private static final Map<String, Typeface> LOADED = new ConcurrentHashMap<>();
  private static final int[] NOTHING = {};

  /** Where a glyph is drawn in the file. */
  private record Place(String block, int column) {}

  private final Map<Character, Place> places = new HashMap<>();

  /** Each glyph's columns, with bit 0 on top, and an empty one after them. */
  private final Map<Character, int[]> glyphs = new ConcurrentHashMap<>();

  private Typeface(String font) {
    String text = BundledText.read(Typeface.class, font.toLowerCase(Locale.ROOT) + ".txt") + "\n";
    for (int at = 0, end; (end = text.indexOf("\n\n", at)) >= 0; at = end + 2) {
      addPlaces(text.substring(at, end));
    }
  }

  /** Returns the font of a name, such as BOLD. */
  public static Typeface of(String font) {
    Typeface typeface = LOADED.get(font);
    if (typeface == null) {
      typeface = new Typeface(font);
      LOADED.put(font, typeface);
    }
    return typeface;
  }

  private void addPlaces(String block) {
    String names = block.substring(0, block.indexOf('\n'));
    int column = 0;
    for (var words = new StringTokenizer(names, " "); words.hasMoreTokens(); ) {
      String name = words.nextToken();
      column = names.indexOf(name, column);
      places.put(name.equals("space") ? ' ' : name.charAt(0), new Place(block, column));
      column += name.length();
    }
  }

  private static int[] read(Place place) {
    String[] lines = place.block().split("\n", -1);
    int left = place.column();
    int[] columns = new int[(lines[1] + " ").indexOf(' ', left) - left + 1];
    for (int y = 0; y < lines.length - 1; y++) {
      for (int x = 0; x < columns.length - 1; x++) {
        columns[x] |= lines[y + 1].charAt(left + x) == '#' ? 1 << y : 0;
      }
    }
    return columns;
  }

  public int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i++) {
      width += glyph(text.charAt(i)).length;
    }
    return Math.max(0, width - 1);
  }

  /** Returns a character's columns, which the caller must not change. */
  public int[] glyph(char c) {
    int[] glyph = glyphs.get(c);
    if (glyph != null) {
      return glyph;
    }
    Place place = places.getOrDefault(c, places.get(Character.toUpperCase(c)));
    if (place != null) {
      glyph = read(place);
      glyphs.put(c, glyph);
      return glyph;
    }
    if (Character.isLowSurrogate(c) || Character.getType(c) == Character.NON_SPACING_MARK) {
      return NOTHING;
    }
    char plain = plain(c);
    return glyph(plain == c ? '?' : plain);
  }

  /** Returns the nearest plainer character: a letter without its accent, a straight quote. */
  private static char plain(char c) {
    int typographic = "‘’“”–—\t\n".indexOf(c);
    return typographic >= 0
        ? "''\"\"--  ".charAt(typographic)
        : Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKD).charAt(0);
  }
}
