package brickphone.shell.settings;

import brickphone.api.Option;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.render.lcd.LcdStyle;
import brickphone.replay.SetupParser;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The values of all settings and of each app's options at one moment. Immutable, so any thread may
 * read it.
 *
 * @param values as typed, with the keys that are not a {@link Setting}, such as {@code key.k}
 */
public record Settings(Map<String, String> values) {
  public Settings {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }

  /** Returns the key under which an app's option is kept, such as {@code snake.level}. */
  public static String key(Program program, String option) {
    // These begin the phone's own keys.
    boolean taken = List.of("key", "gamepad", "window").contains(program.id());
    return (taken ? "app." : "") + program.id() + "." + option;
  }

  public <T> T get(Setting<T> setting) {
    String typed = values.get(setting.key);
    T value = typed == null ? null : setting.parse(typed);
    return value == null ? setting.defaultValue : value;
  }

  public Settings with(Map<String, String> changes) {
    Map<String, String> changed = new LinkedHashMap<>(values);
    changed.putAll(changes);
    return new Settings(changed);
  }

  public LcdStyle lcdStyle() {
    boolean flat = get(Setting.LOOK) == Setting.Look.FLAT;
    return new LcdStyle(
        flat,
        get(Setting.PALETTE),
        get(Setting.TALL_PIXELS),
        get(Setting.GRID),
        get(Setting.SHADOW),
        get(Setting.GHOSTING) && !flat,
        get(Setting.GLOW));
  }

  /** Returns a new game with the player's options, and reports those that the app can't take. */
  public Setup setup(Program program, Consumer<String> errors) {
    Setup setup = Setup.of(program);
    for (Option option : program.about().options()) {
      String key = key(program, option.key());
      // Release 1.0.0 put "app." before no key.
      String former = values.get(program.id() + "." + option.key());
      String typed = values.getOrDefault(key, former != null && option.has(former) ? former : null);
      try {
        setup = typed == null ? setup : SetupParser.set(setup, option.key(), typed);
      } catch (BadInputException error) {
        errors.accept(key + " is ignored: " + error.getMessage());
      }
    }
    return setup;
  }

  /**
   * Reports each value that makes no sense, and each key that is nearly a setting's.
   *
   * @param isApp knows the ids of the other apps that have been played
   */
  public void check(List<Program> programs, Predicate<String> isApp, Consumer<String> errors) {
    MisspeltKeys spelling = new MisspeltKeys(programs, isApp);
    for (String key : values.keySet()) {
      String ignored = Spelling.quote(key) + " is no setting, and is ignored. Did you mean ";
      spelling.meant(key).ifPresent(meant -> errors.accept(ignored + Spelling.quote(meant) + "?"));
    }
    Setting.all().forEach(setting -> check(setting, errors));
    for (Program program : programs) {
      // Asking for an app's options loads its code.
      if (values.keySet().stream().anyMatch(key -> key.startsWith(key(program, "")))) {
        setup(program, errors);
      }
    }
  }

  private <T> void check(Setting<T> setting, Consumer<String> errors) {
    String typed = values.get(setting.key);
    if (typed != null && setting.parse(typed) == null) {
      errors.accept(
          Spelling.unknown(setting.key, typed, setting.words())
              + " For now it is "
              + setting.format(setting.defaultValue)
              + ".");
    }
  }
}
