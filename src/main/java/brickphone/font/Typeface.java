package brickphone.font;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The glyphs of one font. Its file holds blocks with a blank line between them: a line of
 * characters, then the rows of their glyphs side by side.
 */
public final class Typeface {
  private static final Map<String, Typeface> LOADED = new ConcurrentHashMap<>();
  private static final int[] NOTHING = {};

  /** Each glyph's columns, with bit 0 on top, and an empty one after them. */
  private final Map<Character, int[]> glyphs = new HashMap<>();

  private Typeface(String font) {
    String name = font.toLowerCase(Locale.ROOT) + ".txt";
    try (InputStream in = requireNonNull(Typeface.class.getResourceAsStream(name), name)) {
      List<List<String>> block = new ArrayList<>();
      for (String line : (new String(in.readAllBytes(), UTF_8) + "\n").split("\n", -1)) {
        if (!line.isEmpty()) {
          block.add(words(line));
        } else if (!block.isEmpty()) {
          add(block.get(0), block.subList(1, block.size()));
          block.clear();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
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

  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    for (var tokens = new StringTokenizer(line, " "); tokens.hasMoreTokens(); ) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  private void add(List<String> names, List<List<String>> rows) {
    for (int i = 0; i < names.size(); i++) {
      int[] columns = new int[rows.get(0).get(i).length() + 1];
      for (int y = 0; y < rows.size(); y++) {
        String row = rows.get(y).get(i);
        for (int x = 0; x < row.length(); x++) {
          columns[x] |= row.charAt(x) == '#' ? 1 << y : 0;
        }
      }
      glyphs.put(names.get(i).equals("space") ? ' ' : names.get(i).charAt(0), columns);
    }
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
    int[] glyph = glyphs.getOrDefault(c, glyphs.get(Character.toUpperCase(c)));
    if (glyph != null) {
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
