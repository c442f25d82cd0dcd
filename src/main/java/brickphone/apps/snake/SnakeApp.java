package brickphone.apps.snake;

import static java.util.Objects.requireNonNull;

import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import org.jspecify.annotations.Nullable;

/** Joins a Snake's rules and its way of drawing to the phone. */
abstract class SnakeApp implements App {
  static final String STEERING =
      "Steer with 2, 4, 6 and 8, or turn with * and #. 1, 3, 7 and 9 turn across your path.";

  private @Nullable Round round;

  abstract Rules rules(Phone phone);

  abstract void draw(Round round, Screen screen);

  @Override
  public final void draw(Screen screen) {
    draw(round(), screen);
  }

  @Override
  public final void start(Phone phone) {
    round = new Round(phone, rules(phone));
  }

  @Override
  public final void keyDown(Key key) {
    round().press(key);
  }

  @Override
  public final void tick() {
    round().tick();
  }

  @Override
  public final String hint() {
    return round().hint();
  }

  final Round round() {
    return requireNonNull(round);
  }
}
