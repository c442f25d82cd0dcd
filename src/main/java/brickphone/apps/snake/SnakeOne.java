package brickphone.apps.snake;

import brickphone.api.About;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.api.Sprite;

/** The first Snake, as on the 5110 and 3210: blocks in a box. */
public final class SnakeOne extends SnakeApp {
  private static final About ABOUT =
      About.named("Snake I")
          .withId("snake1")
          .withHelp("The first Snake:\nthe border kills")
          .withInstructions("Eat to grow. Keep off the border and your own tail. " + STEERING)
          .withOption(Rules.LEVEL)
          .withOption(Steering.TURNS);

  private static final Sprite FOOD =
      Sprite.of(
          """
          .#.
          ###
          .#.
          """);

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  Rules rules(Phone phone) {
    return new Rules(Board.fenced(20, 11), new Cell(0, 10), 9)
        .atLevel(phone.level())
        .secondTryAfter(160)
        .firstFoodAt(10, 5);
  }

  @Override
  void draw(Round round, Screen screen) {
    screen.rect(0, 0, 83, 47);
    Cell food = round.food();
    if (food != null) {
      screen.sprite(FOOD, 2 + 4 * food.x(), 2 + 4 * food.y());
    }
    int joint = 0; // The tail has nothing behind it to join.
    for (Body.Segment segment : round.visibleSegments()) {
      int x = 2 + 4 * segment.cell().x();
      int y = 2 + 4 * segment.cell().y();
      screen.fill(x, y, 3, 3);
      screen.fill(x - joint * segment.way().dx, y - joint * segment.way().dy, 3, 3);
      joint = 1;
    }
  }

  @Override
  public void drawTitlePicture(Screen screen, Phone phone) {
    Titles.one(screen, (int) phone.now().toMillis());
  }
}
