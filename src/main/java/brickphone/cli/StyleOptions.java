package brickphone.cli;

import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Cover;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Setting.Look;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options that choose how the phone looks. Null means that one was not given. */
class StyleOptions {
  @CommandLine.Option(
      names = "--look",
      paramLabel = "flat|lcd",
      converter = LookName.class,
      description = "flat: two colours and square pixels. lcd (default): tall pixels with a grid.")
  @Nullable Look look;

  @CommandLine.Option(
      names = "--palette",
      paramLabel = "NAME",
      converter = PaletteName.class,
      description = "The screen's colours: classic (default), mint, harsh or grey.")
  LcdStyle.@Nullable Palette palette;

  @CommandLine.Option(
      names = "--skin",
      paramLabel = "NAME|FILE",
      description = "A skin's name or SVG file. On export, it puts the whole phone in the picture.")
  @Nullable String skin;

  @CommandLine.Option(
      names = "--cover",
      paramLabel = "COLOUR",
      description = "The colour of the phone's shell: a name such as cherry, or #RRGGBB.")
  @Nullable String cover;

  /** Returns the look, palette and cover that were given, by their settings' keys. */
  Map<String, String> settings() {
    Map<String, String> settings = new TreeMap<>();
    if (look != null) {
      settings.put(Setting.LOOK.key, Setting.LOOK.format(look));
    }
    if (palette != null) {
      settings.put(Setting.PALETTE.key, Setting.PALETTE.format(palette));
    }
    if (cover != null) {
      Cover.parse(cover);
      settings.put(Setting.COVER.key, cover.strip());
    }
    return settings;
  }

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
}
