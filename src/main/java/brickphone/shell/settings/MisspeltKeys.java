package brickphone.shell.settings;

import brickphone.api.Option;
import brickphone.core.Program;
import brickphone.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds the setting that a key was meant to be. A key that is near none may belong to a newer
 * release, or to an app that is not loaded now.
 */
final class MisspeltKeys {
  private final List<String> settings = new ArrayList<>(List.of("window.place", "window.size"));
  private final List<Program> programs;
  private final Predicate<String> isApp;

  /** The predicate knows the ids of other apps that have been played. */
  MisspeltKeys(List<Program> programs, Predicate<String> isApp) {
    this.programs = programs;
    this.isApp = isApp;
    Setting.all().forEach(setting -> settings.add(setting.key));
  }

  Optional<String> meant(String key) {
    if (settings.contains(key) || key.startsWith("key.") || key.startsWith("gamepad.")) {
      return Optional.empty();
    }
    int dot = key.indexOf('.');
    if (dot < 0) {
      // People also leave the app out, or put it in a section's heading.
      return Spelling.nearMiss(key, settings)
          .or(() -> Spelling.nearMiss(key, optionKeys(programs)))
          .or(() -> optionKeys(programs).stream().filter(k -> k.endsWith("." + key)).findFirst());
    }
    String owner = key.substring(0, dot);
    List<Program> named = programs.stream().filter(app -> app.id().equals(owner)).toList();
    if (!named.isEmpty()) {
      return nearOption(key, named);
    } else if (isApp.test(owner)) {
      return Optional.empty();
    }
    List<Program> near =
        programs.stream()
            .filter(app -> Spelling.nearMiss(owner, List.of(app.id())).isPresent())
            .toList();
    return nearOption(key, near)
        .or(() -> Spelling.nearMiss(key, settings))
        .or(() -> Spelling.nearMiss(owner, List.of("key", "gamepad")).map(k -> k + tail(key)));
  }

  private static Optional<String> nearOption(String key, List<Program> apps) {
    List<String> keys = optionKeys(apps);
    return keys.contains(key)
        ? Optional.empty()
        : keys.stream()
            .filter(other -> Spelling.nearMiss(tail(key), List.of(tail(other))).isPresent())
            .findFirst();
  }

  private static String tail(String key) {
    return key.substring(key.indexOf('.'));
  }

  /** Asking for an app's options loads its code. */
  private static List<String> optionKeys(List<Program> apps) {
    List<String> keys = new ArrayList<>();
    for (Program app : apps) {
      for (Option option : app.about().options()) {
        keys.add(Settings.key(app, option.key()));
      }
    }
    return keys;
  }
}
