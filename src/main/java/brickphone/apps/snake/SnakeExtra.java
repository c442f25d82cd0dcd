package brickphone.apps.snake;

import brickphone.api.About;
import brickphone.api.Font;
import brickphone.api.Option;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.apps.snake.Rules.Bite;

/** Five more ways to play. */
public final class SnakeExtra extends SnakeApp {
  private static final About ABOUT =
      About.named("Snake Extra")
          .withHelp("Five more ways\nto play Snake")
          .withInstructions(
              STEERING
                  + " A solid edge kills, a dotted one wraps.\n"
                  + "Rush: faster at each meal.\nBox: start small.\nSprint: fast from the off.\n"
                  + "Ladder: faster every five points; a bite starts you again.\n"
                  + "Zen: a bite only costs your tail and score.")
          .withOption(
              Option.named("mode", "Mode")
                  .withChoice("rush", "Rush")
                  .withChoice("box", "Box")
                  .withChoice("sprint", "Sprint")
                  .withChoice("ladder", "Ladder")
                  .withChoice("zen", "Zen")
                  .withHelp("Five Snakes, each\nwith its own rules")
                  .withHelp("rush", "A tiny board, and\nfaster each meal")
                  .withHelp("box", "Start small in\na walled box")
                  .withHelp("sprint", "Fast from the off")
                  .withHelp("ladder", "Faster every\nfive points")
                  .withHelp("zen", "No walls, and\nno game over"))
          .withOption(Steering.TURNS);

  private static final int PANEL_MIDDLE = 66;

  private String mode = "";

  @Override
  public About about() {
    return ABOUT;
  }

  @Override
  Rules rules(Phone phone) {
    mode = phone.option("mode");
    return switch (mode) {
      case "rush" ->
          new Rules(Board.fenced(10, 10), new Cell(0, 0), 3)
              .paced(score -> Math.round(Math.max(20e6, 1e9 * StrictMath.pow(0.8, score))));
      case "box" -> new Rules(Board.fenced(20, 20), new Cell(9, 10), 1).stepEvery(100);
      case "sprint" -> new Rules(Board.fenced(20, 20), new Cell(0, 0), 5).stepEvery(75);
      case "ladder" ->
          new Rules(Board.endless(20, 9), new Cell(8, 4), 3)
              .paced(score -> Math.round(1e9 / stepsASecond(score)))
              .onBite(Bite.START_AGAIN);
      default ->
          new Rules(Board.endless(20, 20), new Cell(10, 10), 3)
              .stepEvery(125)
              .waitingForKey()
              .firstFoodAt(15, 15)
              .onBite(Bite.SHRINK);
    };
  }

  private static int stepsASecond(int score) {
    return 5 + score / 5;
  }

  @Override
  void draw(Round round, Screen screen) {
    Board board = round.board();
    if (board.width() > board.height()) {
      String speed = "SPEED " + stepsASecond(round.score());
      screen.text(Font.SMALL, speed, 83 - Font.SMALL.width(speed), 0);
      ScalyView.dotted(screen, 0, 8, Screen.WIDTH, 40);
      ScalyView.drawBar(round, screen);
      ScalyView.drawBoard(round, screen, 2, 10);
      return;
    }
    if (board.wraps()) {
      ScalyView.dotted(screen, 2, 2, 44, 44);
    } else {
      screen.rect(1, 1, 46, 46);
      screen.rect(2, 2, 44, 44);
    }
    if (board.width() == 10) {
      ScalyView.drawBoard(round, screen, 4, 4);
    } else {
      TinyView.drawBoard(round, screen, 4, 4);
    }
    panel(screen, Font.SMALL, mode, 4);
    panel(screen, Font.LARGE, Integer.toString(round.score()), 16);
    if (round.isWaiting()) {
      panel(screen, Font.SMALL, "Steer", 33);
      panel(screen, Font.SMALL, "to start", 40);
    }
  }

  private static void panel(Screen screen, Font font, String text, int y) {
    screen.text(font, text, PANEL_MIDDLE - font.width(text) / 2, y);
  }

  @Override
  public void drawTitlePicture(Screen screen, Phone phone) {
    Titles.extra(screen, (int) phone.now().toMillis());
  }
}
