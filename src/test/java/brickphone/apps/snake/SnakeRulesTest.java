package brickphone.apps.snake;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.core.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnakeRulesTest {
  @ParameterizedTest
  @CsvSource({
    // keys within one step, and the head two steps on from (11,4)
    "queue, 2 4, 10, 3",
    "queue, 2 4 8 6 2 4 8 6 2 4, 10, 3",
    "queue, 4 2 2 8, 11, 2",
    "queue, 1 3, 12, 3",
    "queue, 9 7, 10, 5",
    "queue, # scroll-down, 10, 5",
    "queue, * scroll-up, 10, 3",
    "queue, 5 0, 13, 4",
    "phone, 2 4, 11, 2",
    "phone, 2 8, 11, 6",
    "phone, 2 6, 13, 4",
    "phone, # #, 11, 6",
  })
  void steering(String turns, String keys, int x, int y) {
    Table table =
        new Table(
            "app snake; set turns "
                + turns
                + "; tap "
                + keys.replace(" ", "; tap ")
                + "; wait 448");
    assertThat(table.head()).isEqualTo(new Cell(x, y));
  }

  @Test
  void ofTenTurnsWithinOneStepTwoAreTaken() {
    Table table = new Table("app snake" + "; tap 2; tap 6".repeat(5) + "; wait 1120");
    assertThat(table.head()).isEqualTo(new Cell(15, 3));
  }

  @ParameterizedTest
  @CsvSource({"1,656", "2,480", "3,376", "4,296", "5,224", "6,176", "7,136", "8,104", "9,88"})
  void levels(int level, long millis) {
    for (String app : List.of("snake", "snake1")) {
      Table table = new Table("app " + app + "; set level " + level);
      assertThat(table.eatUntil(level).period()).isEqualTo(millis * Game.MILLI);
    }
  }

  @ParameterizedTest
  @CsvSource({"0,0,5,4", "1,54,5,4", "2,22,1,4", "3,29,1,5", "4,62,5,7", "5,58,5,4"})
  void mazes(int maze, long walls, int tailX, int tailY) {
    Table table = new Table("app snake; set maze " + maze);
    assertThat(table.round().board().walls().toString().chars().filter(c -> c == '#').count())
        .isEqualTo(walls);
    assertThat(table.head()).isEqualTo(new Cell(tailX + 6, tailY));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 45988, 65522, 45988 + 65521})
  void seedsThatAreAPhoneJustSwitchedOn(long seed) {
    assertThat(new Table("app snake; seed " + seed).round().food()).isEqualTo(new Cell(2, 5));
  }

  @Test
  void aLateTurnSavesTheSnakeAndThePeriodCountsFromTheRescue() {
    // The eighth step, at 1792 ms, finds the wall.
    Table saved = new Table("app snake; set maze 1; wait 1887; tap 2; wait 1");
    assertThat(saved.head()).isEqualTo(new Cell(18, 3));
    assertThat(saved.period()).isEqualTo(224 * Game.MILLI);
    Table late = new Table("app snake; set maze 1; wait 1888; tap 2; wait 9s");
    assertThat(late.crashes).containsExactly(1888L);
    assertThat(late.game.now()).isEqualTo((1888 + 2100) * Game.MILLI);
  }

  @ParameterizedTest
  @CsvSource({
    "-1, true",
    "0, false",
    "249, false",
    "250, true",
    "499, true",
    "500, false",
    "1999, true",
    "2099, false",
    "2100, true"
  })
  void aCrashedSnakeBlinks(int millis, boolean visible) {
    Table table = new Table("app snake; set maze 1; wait " + (1888 + millis));
    assertThat(table.round().visibleSegments()).hasSize(visible ? 7 : 0);
  }

  @Test
  void itGrowsOneStepAfterAMealWhichStaysAsABulge() {
    Table table = new Table("app snake").eatUntil(5);
    assertThat(table.length()).isEqualTo(7);
    for (int i = 0; i < 8; i++) {
      assertThat(table.segments()).anyMatch(Body.Segment::bulges);
      table.step(Key.FIVE);
      assertThat(table.length()).isEqualTo(8);
    }
    assertThat(table.segments()).noneMatch(Body.Segment::bulges);
  }

  @Test
  void theTailsCellIsFreeUnlessTheSnakeGrows() {
    Body body = new Body(new Cell(0, 0), Direction.RIGHT, 4);
    assertThat(body.blocks(new Cell(0, 0))).isFalse();
    body.grow(1);
    assertThat(body.blocks(new Cell(0, 0))).isTrue();
  }

  @Test
  void theFifthMealBringsABonusForTwentySteps() {
    Table table = new Table("app snake").eatUntil(20);
    assertThat(table.round().bonus()).isNull();
    Bonus bonus = table.eatUntil(25).round().bonus();
    assertThat(bonus.countdown()).isEqualTo(20);
    assertThat(bonus.worth(5)).isEqualTo(70);
    assertThat(bonus.inLineWith(table.round().food())).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    // script, head, length, when it crashes if left alone
    "app snake1, 8, 10, 9, 2848",
    "app snake-extra, 2, 0, 3, 8000",
    "app snake-extra; set mode box, 9, 10, 1, 1100",
    "app snake-extra; set mode sprint, 4, 0, 5, 1200",
  })
  void theFencedSnakes(String script, int x, int y, int length, long crash) {
    Table table = new Table(script);
    assertThat(table.head()).isEqualTo(new Cell(x, y));
    assertThat(table.length()).isEqualTo(length);
    assertThat(new Table(script + "; wait 20s").crashes).containsExactly(crash);
  }

  @Test
  void rushSpeedsUpAtEachMeal() {
    Table table = new Table("app snake-extra");
    assertThat(table.eatUntil(4).period()).isEqualTo(409_600_000);
    assertThat(table.eatUntil(11).period()).isEqualTo(85_899_346);
    assertThat(table.eatUntil(18).period()).isEqualTo(20_000_000);
  }

  @Test
  void ladderSpeedsUpEveryFivePointsAndStartsAgainAtABite() {
    Table table = new Table("app snake-extra; set mode ladder");
    assertThat(table.eatUntil(4).period()).isEqualTo(200_000_000);
    assertThat(table.eatUntil(5).period()).isEqualTo(166_666_667);
    assertThat(table.bite().head()).isEqualTo(new Cell(10, 4));
    assertThat(List.of(table.length(), table.game.score(), table.game.best()))
        .containsExactly(3, 0, 5);
    assertThat(table.period()).isEqualTo(200_000_000);
  }

  @Test
  void zenWaitsForADirectionAndThenGrowsToThree() {
    Table still = new Table("app snake-extra; set mode zen; tap 1; tap 5; tap #; wait 9s");
    assertThat(still.head()).isEqualTo(new Cell(10, 10));
    assertThat(still.round().food()).isEqualTo(new Cell(15, 15));
    Table table = new Table("app snake-extra; set mode zen; wait 9s; tap 4; wait 499");
    assertThat(table.head()).isEqualTo(new Cell(7, 10));
    assertThat(table.length()).isEqualTo(3);
  }

  @Test
  void zenShrinksAtABiteAndPlaysOn() {
    Table table = new Table("app snake-extra; set mode zen").eatUntil(4).bite();
    assertThat(List.of(table.length(), table.game.score(), table.game.best()))
        .containsExactly(3, 0, 4);
    assertThat(table.period()).isEqualTo(125_000_000);
  }

  @Property(tries = 25, seed = "3310")
  void foodNeverLandsOnTheSnakeOrAWall(@ForAll @LongRange(min = 0) long seed) {
    List<String> snakes = new ArrayList<>(List.of("app snake1"));
    IntStream.range(0, 6).forEach(maze -> snakes.add("app snake; set maze " + maze));
    Stream.of("rush", "box", "sprint", "ladder", "zen")
        .forEach(mode -> snakes.add("app snake-extra; set mode " + mode));
    for (String snake : snakes) {
      Table table = new Table(snake + "; seed " + seed);
      for (int i = 0; i < 400 && !table.segments().isEmpty(); i++) {
        Round round = table.round();
        assertThat(round.board().blocks(round.food()) || table.covers(round.food())).isFalse();
        table.step(table.towardsFood());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "app snake, KEYS steer",
    "app snake1; set turns phone, KEYS steer · The last key before a step counts",
    "app snake-extra; set mode zen, KEYS set the snake off",
    "app snake-extra; set mode zen; tap 2, KEYS steer · A bite costs only your score"
  })
  void theHintFitsTheOptionsAndTheMoment(String script, String hint) {
    assertThat(new Table(script).game.hint()).isEqualTo(hint.replace("KEYS", Steering.KEYS));
  }
}
