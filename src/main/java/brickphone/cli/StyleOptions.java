package brickphone.cli;

import brickphone.render.skin.Cover;
import brickphone.shell.settings.Setting;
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
      description = "flat: two colours and square pixels. lcd (default): tall pixels with a grid.")
  @Nullable String look;

  @CommandLine.Option(
      names = "--palette",
      paramLabel = "NAME",
      description = "The screen's colours: classic (default), mint, harsh or grey.")
  @Nullable String palette;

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
    put(settings, Setting.LOOK, look);
    put(settings, Setting.PALETTE, palette);
    if (cover != null) {
      Cover.parse(cover);
      settings.put(Setting.COVER.key, cover.strip());
    }
    return settings;
  }

  private static <T> void put(
      Map<String, String> settings, Setting<T> setting, @Nullable String word) {
    T value = word == null ? null : setting.parse(word.strip());
    if (value != null) {
      settings.put(setting.key, setting.format(value));
    } else if (word != null) {
      throw new BadInputException(Spelling.unknown(setting.key, word, setting.words()));
    }
  }
}
