package brickphone.shell.settings;

import brickphone.api.Option;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.SetupParser;
import brickphone.shell.storage.Storage;
import brickphone.text.BadInputException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings and each app's options. The command line's overrides hold until changed. */
public final class Settings {
  private final Storage storage;
  private final Map<String, String> overrides;

  public Settings(Storage storage, Map<String, String> overrides) {
    this.storage = storage;
    this.overrides = new HashMap<>(overrides);
  }

  /** Returns the key under which an app's option is kept, such as {@code snake.level}. */
  public static String key(Program program, String option) {
    return program.id() + "." + option;
  }

  public String get(Setting setting) {
    String typed = get(setting.key());
    String value = typed == null ? null : setting.parse(typed);
    return value == null ? setting.defaultValue : value;
  }

  private @Nullable String get(String key) {
    return overrides.getOrDefault(key, storage.settings().get(key));
  }

  public boolean isOn(Setting setting) {
    return get(setting).equals("on");
  }

  public int number(Setting setting) {
    return Integer.parseInt(get(setting));
  }

  /** Returns a copy of all that is stored, the settings of other parts of the program included. */
  public Map<String, String> all() {
    return new LinkedHashMap<>(storage.settings());
  }

  public void set(String key, String value) {
    overrides.remove(key);
    storage.set(key, value);
  }

  /** Returns a new game with the options that the player has chosen. */
  public Setup setup(Program program) {
    Setup setup = Setup.of(program);
    for (Option option : program.about().options()) {
      String wish = get(key(program, option.key()));
      try {
        setup = wish == null ? setup : SetupParser.set(setup, option.key(), wish);
      } catch (BadInputException stale) {
        // The app's default stands.
      }
    }
    return setup;
  }
}
