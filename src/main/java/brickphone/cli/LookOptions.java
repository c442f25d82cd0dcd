package brickphone.cli;

import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options that the window and {@code export} share. Null means that one was not given. */
final class LookOptions extends StyleOptions {
  static final int LARGEST_SCALE = 32;

  @CommandLine.Option(
      names = "--scale",
      paramLabel = "N",
      converter = Scale.class,
      description =
          "The width of a pixel, from 1 to "
              + LARGEST_SCALE
              + ". Default: 4 in files, the largest that fits in the window.")
  @Nullable Integer scale;

  @CommandLine.Option(names = "--mute", description = "No sound.")
  boolean mute;

  static final class Scale implements CommandLine.ITypeConverter<Integer> {
    @Override
    public Integer convert(String word) {
      int scale = word.strip().matches("\\d{1,9}") ? Integer.parseInt(word.strip()) : 0;
      if (scale < 1 || scale > LARGEST_SCALE) {
        throw new BadInputException(
            "--scale takes a whole number from 1 to "
                + LARGEST_SCALE
                + ", not "
                + Spelling.quote(word)
                + ".");
      }
      return scale;
    }
  }
}
