package brickphone.apps.snake;

import static brickphone.testing.Pictures.assertScreen;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.testing.Games;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DuelTest {
  @ParameterizedTest
  @CsvSource({
    "walls, 7924 14252 20228, 16, 1940, 22328, Player 1 wins 3-0",
    "wrap, 5172 19788 29100 43172 53300, 36, 2316, 55400, Player 1 wins 3-2"
  })
  void playsTheMatchesThatWereWrittenFromTheRules(
      String edges, String crashTimes, int meals, long firstMeal, long end, String ending) {
    List<String> crashes = new ArrayList<>();
    List<Long> mealTimes = new ArrayList<>();
    Output ears =
        new Output() {
          @Override
          public void tune(long nanos, Tune tune) {
            if (tune.notes().get(0).hz() == 440) {
              crashes.add(Long.toString(nanos / Game.MILLI));
            } else {
              mealTimes.add(nanos / Game.MILLI);
            }
          }
        };

    Game game = Playback.of(committed(edges), ears).game();

    assertThat(String.join(" ", crashes)).isEqualTo(crashTimes);
    assertThat(mealTimes).hasSize(meals).startsWith(firstMeal);
    assertThat(game.now()).isEqualTo(end * Game.MILLI);
    assertThat(game.ending()).isEqualTo(ending);
    assertThat(game.hasScored()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "10, 5, 5, true, true",
    "10, 6, 5, false, true",
    "11, 5, 5, true, true",
    "11, 5, 6, true, false"
  })
  void whenHeadsSwapOrMeetTheLongerSurvivesAndGrowthToComeIsNoLength(
      int secondHead, int firstLength, int secondLength, boolean first, boolean second) {
    Board board = Board.fenced(20, 9);
    Arena arena = new Arena(board, new Placer(board, 1));
    lay(arena.snake(0), 9, Direction.RIGHT, firstLength);
    lay(arena.snake(1), secondHead, Direction.LEFT, secondLength);
    arena.snake(1).grow(3);
    Direction[] ways = {Direction.RIGHT, Direction.LEFT};

    assertThat(arena.crashes(0, ways)).isEqualTo(first);
    assertThat(arena.crashes(1, ways)).isEqualTo(second);
  }

  @Test
  void aRoundThatBothLoseCountsForNeither() {
    DuelTable table = new DuelTable("set rival friend; set level 9");
    table.game.press(Key.TWO);
    table.game.press(Key.ZERO);
    table.game.advanceTo(1500 + 3 * 88 + 1000);

    assertScreen("duel/both-crash", table.game.frame());
    assertThat(table.duel().wins(0) + table.duel().wins(1)).isZero();
  }

  @Test
  void keysAfterACrashMeanNothing() {
    String crashed = "app duel; set rival friend; set level 9; tap 2; wait 3000;";

    assertThat(Games.play(crashed + "tap 5; tap 8; wait 2600").frame())
        .isEqualTo(Games.play(crashed + "wait 2600").frame())
        .isNotEqualTo(Games.play(crashed + "wait 900; tap 5; wait 1700").frame());
  }

  @Test
  void oneFriendsHeldAndHammeredKeysLeaveTheOthersAlone() {
    DuelTable table = new DuelTable("set rival friend");
    table.game.press(Key.FIVE);
    for (int i = 0; i < 20; i++) {
      Stream.of(Key.SIX, Key.TWO, Key.ONE, Key.SCROLL_UP).forEach(table.game::press);
    }
    table.game.press(Key.EIGHT);
    table.game.advanceTo(1500 + 296);

    assertThat(table.duel().arena().snake(0).head().cell()).isEqualTo(new Cell(5, 3));
    assertThat(table.duel().arena().snake(1).head().cell()).isEqualTo(new Cell(14, 5));
  }

  @Test
  void onlyFriendsSplitTheKeypadAndTheHintNamesTheKeysOfEach() {
    DuelTable friends = new DuelTable("set rival friend");
    DuelTable alone = new DuelTable("");

    assertThat(friends.game.split()).isTrue();
    assertThat(friends.game.hint()).contains("{p1-up}", "{p2-right}");
    assertThat(alone.game.split()).isFalse();
    assertThat(alone.game.hint()).contains("You are the solid snake", "{up}");
  }

  @Test
  void youScoreTheLevelForEachOfYourMealsAndTenTimesItForARound() {
    DuelTable table = new DuelTable("set level 7");
    Opponent hard = new Opponent("hard", table.duel().arena().board, 0);
    int[] meals = {0};
    table.play(
        arena -> {
          Direction way = hard.choose(arena);
          Direction[] ways = {way, new Opponent("easy", arena.board, 1).choose(arena)};
          boolean moves = !arena.crashes(0, ways) && !arena.crashes(1, ways);
          meals[0] += moves && arena.reachesFood(0, way) ? 1 : 0;
          return way;
        });

    assertThat(table.game.ending()).isEqualTo("You win 3-0");
    assertThat(meals[0]).isPositive();
    assertThat(table.game.best()).isEqualTo(7 * meals[0] + 3 * 70);
  }

  @Test
  void aRewindPassesOverYourCrashUntilTheNextRound() {
    DuelTable table = new DuelTable("set level 9");
    table.game.press(Key.TWO);
    table.game.advanceTo(1500 + 3 * 88);
    assertThat(table.game.dying()).isTrue();
    table.game.advanceTo(1500 + 3 * 88 + 2100);
    assertThat(table.game.dying()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"rival, expert, easy", "edges, none, walls", "level, 10, 9", "maze, 1, rival"})
  void anOptionThatMakesNoSenseIsRefusedWithWhatWouldDo(String key, String value, String advice) {
    assertThatThrownBy(() -> Games.replay("app duel; set " + key + " " + value))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(key, advice);
  }

  @ParameterizedTest
  @CsvSource({
    "friends-ready, wrap, 100",
    "long, wrap, 19700",
    "round-won, wrap, 6000",
    "match-won, wrap, 55400",
    "phone-ready, easy, 100"
  })
  void looksRight(String picture, String match, int millis) {
    Replay part = committed(match).upTo(millis);
    assertScreen("duel/" + picture, Playback.of(part, Output.NONE).game().frame());
  }

  static Replay committed(String name) {
    Path file = Path.of("src/test/resources/replays/duel-r1-" + name + ".replay");
    return ReplayFile.read(file, BuiltInApps.builtIn()).replay();
  }

  /** Moves a snake to the middle row. */
  private static void lay(Body snake, int head, Direction way, int length) {
    snake.grow(length);
    for (int behind = length - 1; behind >= 0; behind--) {
      snake.move(new Cell(head - behind * way.dx, 4), way, false);
    }
    snake.shrinkTo(length);
  }
}
