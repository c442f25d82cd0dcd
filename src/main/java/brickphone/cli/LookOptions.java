package brickphone.cli;

import brickphone.render.lcd.LcdStyle;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Setting.Look;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options that the window and {@code export} share. Null means that one was not given. */
final class LookOptions {
  static final int LARGEST_SCALE = 32;
  static final String LOOK_HELP =
      "flat: two colours and square pixels. lcd (default): tall pixels with a grid.";
  static final String PALETTE_HELP =
      "The screen's colours: classic (default), mint, harsh or grey.";
  static final String COVER_HELP =
      "The colour of the phone's shell: a name such as cherry, or #RRGGBB.";

  @CommandLine.Option(
      names = "--look",
      paramLabel = "flat|lcd",
      converter = LookName.class,
      description = LOOK_HELP)
  @Nullable Look look;

  @CommandLine.Option(
      names = "--scale",
      paramLabel = "N",
      converter = Scale.class,
      description =
          "The width of a pixel, from 1 to "
              + LARGEST_SCALE
              + ". Default: 4 in files, the largest that fits in the window.")
  @Nullable Integer scale;

  @CommandLine.Option(
      names = "--palette",
      paramLabel = "NAME",
      converter = PaletteName.class,
      description = PALETTE_HELP)
  LcdStyle.@Nullable Palette palette;

  @CommandLine.Option(
      names = "--skin",
      paramLabel = "NAME|FILE",
      description = "A skin's name or SVG file. On export, it puts the whole phone in the picture.")
  @Nullable String skin;

  @CommandLine.Option(names = "--cover", paramLabel = "COLOUR", description = COVER_HELP)
  @Nullable String cover;

  @CommandLine.Option(names = "--mute", description = "No sound.")
  boolean mute;

  /** Returns a style with --look and --palette applied, where they were given. */
  LcdStyle applyTo(LcdStyle style) {
    LcdStyle coloured = palette == null ? style : style.withPalette(palette);
    return look == null ? coloured : coloured.withFlat(look == Look.FLAT);
  }

  private static <T> T parse(Setting<T> setting, String word) {
    T value = setting.parse(word.strip());
    if (value == null) {
      throw new BadInputException(Spelling.unknown(setting.key, word, setting.words()));
    }
    return value;
  }

  static final class LookName implements CommandLine.ITypeConverter<Look> {
    @Override
    public Look convert(String word) {
      return parse(Setting.LOOK, word);
    }
  }

  static final class PaletteName implements CommandLine.ITypeConverter<LcdStyle.Palette> {
    @Override
    public LcdStyle.Palette convert(String word) {
      return parse(Setting.PALETTE, word);
    }
  }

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
