package brickphone.apps.snake;

import brickphone.api.About;
import brickphone.api.Phone;
import brickphone.api.Screen;

/** Snake II, as on the 3310. */
public final class SnakeTwo extends SnakeApp {
  private static final About ABOUT =
      About.named("Snake II")
          .withId("snake")
          .withHelp("Snake with mazes\nand creatures")
          .withInstructions(
              "Eat to grow. Keep off the walls and your own tail. "
                  + STEERING
                  + " Creatures are worth more the sooner you catch them.")
          .withOption(Rules.LEVEL)
          .withOption(Maze.option())
          .withOption(Steering.TURNS);

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  Rules rules(Phone phone) {
    Maze maze = Maze.values()[Integer.parseInt(phone.option("maze"))];
    return new Rules(maze.board, maze.tail, 7)
        .atLevel(phone.level())
        .secondTryAfter(96)
        .withBonuses();
  }

  @Override
  void draw(Round round, Screen screen) {
    screen.rect(0, 8, Screen.WIDTH, 40);
    ScalyView.drawBar(round, screen);
    ScalyView.drawBoard(round, screen, 2, 10);
  }

  @Override
  public void drawTitlePicture(Screen screen, Phone phone) {
    Titles.two(screen, (int) phone.now().toMillis());
  }
}
