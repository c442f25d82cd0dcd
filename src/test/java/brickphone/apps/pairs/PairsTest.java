package brickphone.apps.pairs;

import static brickphone.testing.Pictures.assertScreen;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Setup;
import brickphone.testing.Games;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairsTest {
  private Deal deal;
  private Game game;
  private int cursor;

  @Test
  void showsAMissForASecond() {
    start(4, "clock");
    turn(0);
    turn(strangerTo(0));
    assertScreen("pairs/miss", game.frame());
    pass(1000);
    assertScreen("pairs/turned-back", game.frame());
  }

  @Test
  void fitsSixtyCardsAndTheCandle() {
    start(7, "clock");
    findPairs(6);
    pass(100_000);
    turn(IntStream.range(24, 60).filter(place -> !deal.isGone(place)).findFirst().orElseThrow());
    assertScreen("pairs/sixty", game.frame());
  }

  @Test
  void aPairScoresTheLevelPlusFourAndAMissCostsOneDownToNothing() {
    start(3, "puzzle");
    turn(0);
    turn(strangerTo(0));
    assertThat(game.score()).isZero();
    findPairs(1);
    assertThat(game.score()).isEqualTo(7);
    int left = IntStream.range(0, 12).filter(place -> !deal.isGone(place)).max().orElseThrow();
    turn(left);
    turn(strangerTo(left));
    assertThat(game.score()).isEqualTo(6);
  }

  @Test
  void theCandleIsLitByTheFirstCardAndEndsTheGame() {
    start(7, "clock");
    pass(600_000);
    turn(0);
    pass(330_000);
    assertScreen("pairs/too-late", game.frame());
    assertThat(game.finished()).isFalse();
    pass(3000);
    assertThat(game.finished()).isTrue();
    assertScreen("pairs/every-face", game.frame());
  }

  @Test
  void theLastPairStopsTheClockAndLeadsToTheNextLevel() {
    start(1, "clock");
    findPairs(1);
    pass(14_999);
    findPairs(1);
    pass(500);
    assertScreen("pairs/next-level", game.frame());
    pass(60_000);
    assertScreen("pairs/level-2", game.frame());
    assertThat(game.finished()).isFalse();
  }

  @Test
  void clearingTheLastLevelWins() {
    start(7, "clock");
    findPairs(30);
    pass(3500);
    assertThat(game.finished()).isTrue();
    assertThat(game.score()).isEqualTo(330);
    assertScreen("pairs/all-clear", game.frame());
  }

  @Test
  void aPuzzleHasNoClockAndUncoversAPicture() {
    start(5, "puzzle");
    findPairs(8);
    pass(3_600_000);
    assertThat(game.deadline()).isEqualTo(Game.NEVER);
    assertScreen("pairs/uncovering", game.frame());
    findPairs(4);
    pass(3500);
    assertThat(game.finished()).isTrue();
    assertThat(PuzzlePictures.ALL).map(Sprite::toString).contains(game.frame().toString());
  }

  @ParameterizedTest
  @CsvSource({"1, 30, 12, 0", "1, 52, 34, 3", "4, 40, 24, 9", "7, 0, 0, 0", "7, 77, 46, 59"})
  void aTapTurnsTheCardUnderIt(int level, int x, int y, int place) {
    start(level, "puzzle");
    turn(2);
    turn(place);
    Frame byKeys = game.frame();
    cursor = 0;
    start(level, "puzzle");
    turn(2);

    game.tap(x, y).forEach(game::press);

    assertThat(game.frame()).isEqualTo(byKeys);
    assertThat(game.tap(83, 20)).isEmpty();
  }

  /** Starts a game, and makes the same deal from the same seed so as to know the cards. */
  private void start(int level, String mode) {
    App dealer =
        new App() {
          @Override
          public void start(Phone phone) {
            deal = new Deal(Level.of(level), phone::random);
          }

          @Override
          public void draw(Screen screen) {}
        };
    new Game(new Setup(() -> dealer, 1, 1, Map.of(), Map.of()), Output.NONE).start();
    game = Games.play("app pairs; seed 1; set level " + level + "; set mode " + mode);
  }

  private void findPairs(int count) {
    for (int i = 0; i < count; i++) {
      int face = deal.face(left().findFirst().orElseThrow());
      left().filter(place -> deal.face(place) == face).boxed().toList().forEach(this::turn);
      deal.settle();
    }
  }

  private int strangerTo(int card) {
    return left().filter(place -> deal.face(place) != deal.face(card)).max().orElseThrow();
  }

  private IntStream left() {
    return IntStream.range(0, deal.level().cards()).filter(place -> !deal.isGone(place));
  }

  private void turn(int place) {
    int columns = deal.level().columns();
    while (cursor != place) {
      Key key = cursor % columns == place % columns ? Key.EIGHT : Key.SIX;
      game.press(key);
      cursor = deal.level().step(cursor, key.dx(), key.dy());
    }
    game.press(Key.FIVE);
    deal.turn(place);
  }

  private void pass(long millis) {
    game.advanceTo(game.now() + millis * Game.MILLI);
  }
}
