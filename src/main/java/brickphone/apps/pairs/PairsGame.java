package brickphone.apps.pairs;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import brickphone.api.Tune;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a game: level after level against the clock, or one deal over a hidden picture. */
final class PairsGame {
  private static final Duration TICK = Duration.ofMillis(100);
  private static final int SECOND = 10;

  private static final Tune TURN = Tune.beep(1175, 12);
  private static final Tune PAIR = Tune.of("pair:d=32,o=6,b=160:a,c#7,16e7");
  private static final Tune MISS = Tune.beep(587, 40).then(494, 60);
  private static final Tune HURRY = Tune.beep(1976, 25);
  private static final Tune SOLVED = Tune.of("solved:d=16,o=6,b=160:e,a,c#7,b,8e7,c#7,4e7");
  private static final Tune TOO_LATE = Tune.of("late:d=8,o=5,b=140:a,e,16f,16d,4c#");

  private enum Stage {
    PLAYING,
    SOLVED,
    TOO_LATE
  }

  private final Phone phone;
  private Deal deal;
  private Stage stage = Stage.PLAYING;

  /** The picture under a puzzle. A game against the clock has none. */
  private final @Nullable Sprite mural;

  private int cursor;
  private int score;
  private int ticksLeft;
  private boolean burning;

  /** The ticks for which two cards, or the end of a deal, stay on show. */
  private int showing;

  PairsGame(Phone phone) {
    this.phone = phone;
    phone.score(0);
    begin(Level.of(phone.level()));
    boolean puzzle = phone.option("mode").equals("puzzle");
    mural = puzzle ? PuzzlePictures.ALL.get(phone.random(PuzzlePictures.ALL.size())) : null;
  }

  private void begin(Level level) {
    deal = new Deal(level, phone::random);
    stage = Stage.PLAYING;
    cursor = 0;
    ticksLeft = level.seconds() * SECOND;
  }

  void keyDown(Key key) {
    if (stage == Stage.PLAYING && !deal.isSolved()) {
      cursor = deal.level().step(cursor, key.dx(), key.dy());
      if (key == Key.FIVE) {
        turn();
      }
    }
  }

  String hint() {
    if (stage == Stage.PLAYING) {
      return "Tap a card to turn it · {left} {up} {down} {right} move · {select} turns";
    }
    return stage == Stage.SOLVED ? "Every pair is found" : "The candle is out";
  }

  List<Key> tap(int x, int y) {
    int place = new TableArt(deal).placeAt(x, y);
    if (place < 0) {
      return List.of();
    }
    int columns = deal.level().columns();
    int dx = place % columns - cursor % columns;
    int dy = place / columns - cursor / columns;
    List<Key> keys = new ArrayList<>();
    keys.addAll(Collections.nCopies(Math.abs(dx), dx < 0 ? Key.FOUR : Key.SIX));
    keys.addAll(Collections.nCopies(Math.abs(dy), dy < 0 ? Key.TWO : Key.EIGHT));
    keys.add(Key.FIVE);
    return keys;
  }

  private void turn() {
    if (!burning) {
      phone.tickEvery(TICK);
    }
    switch (deal.turn(cursor)) {
      case NOTHING -> {}
      case FIRST -> phone.play(TURN);
      case PAIR -> judge(deal.level().pairScore(), PAIR, SECOND / 2);
      case MISS -> judge(-1, MISS, SECOND);
    }
    burning = mural == null && !deal.isSolved();
  }

  private void judge(int points, Tune tune, int ticks) {
    score = Math.max(0, score + points);
    phone.score(score);
    phone.play(tune);
    showing = ticks;
  }

  void tick() {
    if (showing > 0 && --showing == 0) {
      moveOn();
    }
    if (burning) {
      burn();
    } else if (showing == 0) {
      phone.stopTicking();
    }
  }

  private void moveOn() {
    if (stage == Stage.PLAYING) {
      deal.settle();
      if (deal.isSolved()) {
        end(Stage.SOLVED, SOLVED, hasNextLevel() ? 2 : 3);
      }
    } else if (stage == Stage.SOLVED && hasNextLevel()) {
      begin(Level.of(deal.level().number() + 1));
    } else {
      phone.finish(stage == Stage.SOLVED ? "All clear!" : "Time's up!");
    }
  }

  private boolean hasNextLevel() {
    return mural == null && !deal.level().isLast();
  }

  private void burn() {
    if (--ticksLeft == 0) {
      burning = false;
      phone.vibrate(Duration.ofMillis(300));
      end(Stage.TOO_LATE, TOO_LATE, 3);
    } else if (ticksLeft <= 5 * SECOND && ticksLeft % SECOND == 0) {
      phone.play(HURRY);
    }
  }

  private void end(Stage how, Tune tune, int seconds) {
    stage = how;
    showing = seconds * SECOND;
    phone.play(tune);
  }

  void draw(Screen screen) {
    TableArt table = new TableArt(deal);
    if (stage == Stage.PLAYING) {
      if (mural == null) {
        table.candle(screen, ticksLeft, deal.level().seconds() * SECOND);
      } else {
        table.uncovered(screen, mural);
      }
      table.cards(screen, cursor);
      table.score(screen, score);
    } else if (stage == Stage.TOO_LATE) {
      table.allFaces(screen);
      if (showing > 3 * SECOND / 2) {
        table.banner(screen, "Time's up!");
      }
    } else if (mural != null) {
      screen.sprite(mural, 0, 0);
    } else {
      String next = "Level " + (deal.level().number() + 1);
      screen.centered(Font.LARGE, hasNextLevel() ? next : "All clear!", 11);
      screen.centered(Font.THIN, "Score " + score, 29);
    }
  }
}
