package brickphone.apps.snake;

import brickphone.api.Font;
import brickphone.api.Screen;
import java.util.List;

/** Draws a duel. One snake is solid and one hollow, and a piece of each goes with its name. */
final class DuelView {
  private static final List<SnakeSprites> SNAKES =
      List.of(
          new SnakeSprites(
              """
              .....###..####.###..####.##..
              ..##.####.####.#.##.#.#..####
              ####.####.####.####.###..####
              .....###..####.###..####..##.
              """),
          new SnakeSprites(
              """
              ......##..####.###..####..##.
              ..##.#..#.#..#.#.##.#.#..#..#
              ##.#.#..#.#..#.####.###..#..#
              ......##..####.###..####..##.
              """));

  private static final int LEFT = 2;
  private static final int TOP = 10;
  private static final int SAMPLE_WIDTH = 12;

  /** The crash is in plain view for this many blinks, before the round's winner is named. */
  private static final int BLINKS_BEFORE_BANNER = 3;

  private DuelView() {}

  static void draw(Duel duel, Screen screen) {
    Arena arena = duel.arena();
    drawBar(duel, screen);
    if (arena.board.wraps()) {
      ScalyView.dotted(screen, 0, 8, Screen.WIDTH, 40);
    } else {
      screen.rect(0, 8, Screen.WIDTH, 40);
    }
    ScalyView.drawFood(arena.food(), screen, LEFT, TOP);
    for (int player = 0; player < 2; player++) {
      Body snake = arena.snake(player);
      if (!duel.hides(player)) {
        boolean hungry = arena.reachesFood(player, snake.head().way());
        SNAKES.get(player).draw(snake.segments(), hungry, screen, LEFT, TOP);
      }
    }
    if (duel.phase() == Duel.Phase.READY) {
      tag(screen, duel.betweenFriends() ? "PLAYER 1" : "YOU", 0);
      tag(screen, duel.betweenFriends() ? "PLAYER 2" : "PHONE", 1);
    } else if (duel.phase() == Duel.Phase.CRASHED && duel.blink.changes() >= BLINKS_BEFORE_BANNER) {
      drawBanner(duel, screen);
    }
  }

  private static void drawBar(Duel duel, Screen screen) {
    String rival = duel.betweenFriends() ? "P2" : "PHONE";
    sample(screen, 0, 0, 1);
    screen.text(Font.SMALL, duel.betweenFriends() ? "P1" : "YOU", SAMPLE_WIDTH + 2, 1);
    screen.centered(Font.SMALL, duel.wins(0) + "-" + duel.wins(1), 1);
    screen.invert(34, 0, 15, 7);
    screen.text(Font.SMALL, rival, Screen.WIDTH - SAMPLE_WIDTH - 1 - Font.SMALL.width(rival), 1);
    sample(screen, 1, Screen.WIDTH - SAMPLE_WIDTH, 1);
  }

  private static void sample(Screen screen, int player, int x, int y) {
    for (int along = 0; along < SAMPLE_WIDTH; along += 4) {
      screen.sprite(SNAKES.get(player).body.right(), x + along, y);
    }
  }

  /** Draws a name on a signpost that points at the head of a snake which has not yet moved. */
  private static void tag(Screen screen, String name, int player) {
    int width = Font.SMALL.width(name) + 4;
    int x = player == 0 ? 32 : 52 - width;
    int y = player == 0 ? 16 : 32;
    screen.clear(x, y, width, 7);
    screen.text(Font.SMALL, name, x + 2, y + 1);
    screen.invert(x, y, width, 7);
    for (int i = 1; i <= 3; i++) {
      screen.fill(player == 0 ? x - i : x + width - 1 + i, y + i, 1, 7 - 2 * i);
    }
  }

  /** Names the winner, in the half of the board where the crash was not. */
  private static void drawBanner(Duel duel, Screen screen) {
    int winner = duel.survivor();
    int y = duel.arena().snake(winner == 0 ? 1 : 0).head().cell().y() < 5 ? 30 : 8;
    screen.clear(0, y - 1, Screen.WIDTH, 20);
    screen.rect(0, y, Screen.WIDTH, 18);
    if (winner == Arena.NOBODY) {
      screen.centered(Font.THIN, "Both crash", y + 5);
      return;
    }
    String prize = duel.isDecided() ? "THE MATCH" : "THE ROUND";
    int x = (Screen.WIDTH - SAMPLE_WIDTH - 3 - Font.SMALL.width(prize)) / 2;
    screen.centered(Font.BOLD, duel.victory(winner), y + 2);
    sample(screen, winner, x, y + 11);
    screen.text(Font.SMALL, prize, x + SAMPLE_WIDTH + 3, y + 11);
  }
}
