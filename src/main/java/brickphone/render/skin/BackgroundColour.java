package brickphone.render.skin;

import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.util.List;
import java.util.Locale;

/** Reads the colour behind a capture, which is written as a {@link Cover}'s is. */
public final class BackgroundColour {
  private BackgroundColour() {}

  /** Returns opaque ARGB, or 0 for {@code none}. An error is a {@link BadInputException}. */
  public static int parse(String text) {
    if (List.of("none", "transparent").contains(text.strip().toLowerCase(Locale.ROOT))) {
      return 0;
    }
    try {
      return 0xFF000000 | Cover.parse(text).colour().orElseThrow(() -> new BadInputException(text));
    } catch (BadInputException notAColour) {
      throw new BadInputException(
          Spelling.quote(text)
              + " is not a background. Use none, a name such as white or cherry, or #rrggbb.");
    }
  }
}
