package brickphone.controls;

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

  /**
   * A stick counts as pushed past the first, and until it is back inside the second. A round stick
   * reaches 0.71 on both axes at once, so only a deliberate diagonal is two keys.
   */
  private static final double PUSHED = 0.6;

  private static final double STILL_PUSHED = 0.4;

  /** Its name in the settings file, such as {@code left-shoulder}. */
  public final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');

  final Action defaultAction;

  GamepadButton(Action defaultAction) {
    this.defaultAction = defaultAction;
  }

  static GamepadButton named(String word) {
    List<String> words = Stream.of(values()).map(button -> button.word).toList();
    if (!words.contains(word)) {
      throw new BadInputException(Spelling.unknown("button", word, words));
    }
    return values()[words.indexOf(word)];
  }

  /** Returns whether the left stick, whose axes run from -1 to 1, stands in for this button. */
  public boolean isPushed(double x, double y, boolean wasDown) {
    double push =
        switch (this) {
          case UP -> -y;
          case DOWN -> y;
          case LEFT -> -x;
          case RIGHT -> x;
          default -> 0;
        };
    return push > (wasDown ? STILL_PUSHED : PUSHED);
  }
}
