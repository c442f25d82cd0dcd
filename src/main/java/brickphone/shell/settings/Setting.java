package brickphone.shell.settings;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The phone's own settings. The key in the settings file is the name, as in {@code key-tones}. */
public enum Setting {
  SOUND("Sound", "on", "on off"),
  VOLUME("Volume", "3", "1 2 3 4 5"),
  KEY_TONES("Key tones", "on", "on off"),
  LIGHTS("Lights", "games", "timed games on off"),
  VIBRATION("Vibration", "on", "on off"),
  NUMBER_PAD("Num pad", "phone", "phone literal"),
  CLIP_SECONDS("Clip", "30", "10 30 60 120 300 600"),
  CAPTURE("Picture", "screen", "screen phone"),
  CAPTURE_SCALE("Scale", "4", "1 2 3 4 5 6 7 8"),
  SKIN("Skin", "classic", ""),
  COVER("Cover", "original", ""),
  LOOK("Screen", "lcd", "lcd flat"),
  PALETTE("Colours", "classic", "classic mint harsh grey"),
  TALL_PIXELS("Tall pixels", "on", "on off"),
  GRID("Grid", "on", "on off"),
  SHADOW("Shadow", "on", "on off"),
  GHOSTING("Ghosting", "on", "on off"),
  GLOW("Glow", "on", "on off");

  public final String title;
  public final String defaultValue;

  /** Empty where the surroundings know the values. */
  public final List<String> choices;

  Setting(String title, String defaultValue, String choices) {
    this.title = title;
    this.defaultValue = defaultValue;
    this.choices = choices.isEmpty() ? List.of() : List.of(choices.split(" "));
  }

  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the value that a person meant by what they typed, or null if it is not one. */
  public @Nullable String parse(String typed) {
    if (choices.isEmpty()) {
      return typed.isEmpty() ? null : typed;
    }
    String value =
        switch (typed.toLowerCase(Locale.ROOT)) {
          case "yes", "true" -> "on";
          case "no", "false" -> "off";
          case "gray" -> "grey";
          default -> typed.toLowerCase(Locale.ROOT);
        };
    if (choices.contains(value)) {
      return value;
    }
    // The file may hold any number, where the phone's menu offers a few.
    int most = this == CLIP_SECONDS ? 600 : this == CAPTURE_SCALE ? 32 : 0;
    return value.matches("[1-9]\\d{0,2}") && Integer.parseInt(value) <= most ? value : null;
  }

  public String label(String value) {
    if (this == CLIP_SECONDS) {
      int seconds = Integer.parseInt(value);
      return seconds % 60 == 0 ? seconds / 60 + " min" : seconds + " s";
    }
    return switch (value) {
      case "lcd" -> "LCD";
      case "games" -> "In games";
      default -> Character.toUpperCase(value.charAt(0)) + value.substring(1);
    };
  }
}
