package brickphone.session;

import brickphone.api.Key;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A gamepad's buttons by their Xbox names, each with its default action. */
public enum GamepadButton {
  UP(Action.UP),
  DOWN(Action.DOWN),
  LEFT(Action.LEFT),
  RIGHT(Action.RIGHT),
  A(Action.FIRE),
  B(Action.of(Key.C)),
  X(Action.of(Key.ZERO)),
  Y(Action.of(Key.STAR)),
  START(Action.of(Key.NAVI)),
  BACK(Action.BACK),
  LEFT_SHOULDER(Command.REWIND),
  RIGHT_SHOULDER(Command.CLIP),
  LEFT_STICK(Action.NOTHING),
  RIGHT_STICK(Action.NOTHING);

  final Action defaultAction;

  GamepadButton(Action defaultAction) {
    this.defaultAction = defaultAction;
  }

  /** Finds a button by its name in the settings file, such as {@code left-shoulder}. */
  static GamepadButton named(String word) {
    List<String> words =
        Stream.of(values())
            .map(button -> button.name().toLowerCase(Locale.ROOT).replace('_', '-'))
            .toList();
    if (!words.contains(word)) {
      throw new BadInputException(Spelling.unknown("button", word, words));
    }
    return values()[words.indexOf(word)];
  }
}
