package brickphone.cli;

import brickphone.text.BadInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual ways of opening the window without picocli, which would add over a third to the
 * launch. All else, and every error, is left to picocli. A test holds the two to the same reading.
 */
final class Shortcut {
  private final Brickphone root = new Brickphone();
  private final Deque<String> words;
  private final Set<String> seen = new HashSet<>();
  private @Nullable PlayCommand play;

  private Shortcut(String... args) {
    words = new ArrayDeque<>(List.of(args));
  }

  /** Returns the command with its options filled in, or null if picocli is needed. */
  static @Nullable Callable<Integer> read(String... args) {
    try {
      return new Shortcut(args).command();
    } catch (BadInputException unusual) {
      return null;
    }
  }

  private Callable<Integer> command() {
    while (!words.isEmpty()) {
      if (words.element().startsWith("-")) {
        option(words.remove());
      } else if (play == null) {
        expect(value().equals("play"));
        play = new PlayCommand();
        play.root = root;
      } else {
        expect(play.app.isEmpty());
        play.app = value();
      }
    }
    expect(play == null || !play.app.isEmpty());
    return play == null ? root : play;
  }

  private void option(String word) {
    int equals = word.indexOf('=');
    String name = equals < 0 ? word : word.substring(0, equals);
    expect(seen.add(name) || name.equals("--set"));
    WindowOptions window = play == null ? root.window : play.window;
    switch (word) {
      case "--mute" -> window.looks.mute = true;
      case "--force" -> window.force = true;
      case "--no-timeout" -> play().timeout.off = true;
      default -> {
        if (equals >= 0) {
          words.push(word.substring(equals + 1));
        }
        set(window, name, value());
      }
    }
  }

  private void set(WindowOptions window, String name, String value) {
    switch (name) {
      case "--home" -> root.home = Brickphone.path(value);
      case "--record" -> window.record = Brickphone.path(value);
      case "--save-replay" -> window.saveReplay = Brickphone.path(value);
      case "--look" -> window.looks.look = new LookOptions.LookName().convert(value);
      case "--scale" -> window.looks.scale = new LookOptions.Scale().convert(value);
      case "--palette" -> window.looks.palette = new LookOptions.PaletteName().convert(value);
      case "--skin" -> window.looks.skin = value;
      case "--cover" -> window.looks.cover = value;
      case "--set" -> play().options.add(value);
      case "--seed" -> play().seed = value;
      default -> throw unusual();
    }
  }

  private String value() {
    String word = words.isEmpty() ? "" : words.remove();
    expect(!word.isEmpty() && !word.startsWith("-"));
    return word;
  }

  private PlayCommand play() {
    if (play == null) {
      throw unusual();
    }
    return play;
  }

  private static void expect(boolean usual) {
    if (!usual) {
      throw unusual();
    }
  }

  private static BadInputException unusual() {
    return new BadInputException("picocli must read this command line.");
  }
}
