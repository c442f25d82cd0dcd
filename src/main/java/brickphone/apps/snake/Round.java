package brickphone.apps.snake;

import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Tune;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game of any Snake. */
final class Round {
  private static final Tune MEAL = Tune.beep(2637, 8);
  private static final Tune CRASH =
      Tune.beep(440, 16).then(0, 16).then(440, 16).then(0, 16).then(440, 16);
  private static final Duration BUZZ = Duration.ofMillis(500);
  private static final int BLINK_MILLIS = 250;
  private static final int DYING_MILLIS = 2100;
  private static final int MEALS_FOR_BONUS = 5;
  private static final int WIN_POINTS = 100;

  private enum Phase {
    WAITING,
    MOVING,
    BLOCKED,
    CRASHED
  }

  private final Phone phone;
  private final Rules rules;
  private final Placer placer;
  private Body body;
  private Steering steering;
  private Phase phase;
  private @Nullable Cell food;
  private @Nullable Bonus bonus;
  private int score;
  private int mealsCounted;
  private int blinks;
  private boolean hidden;

  Round(Phone phone, Rules rules) {
    this.phone = phone;
    this.rules = rules;
    placer = new Placer(rules.board, phone.seed());
    body = new Body(rules.tail, rules.waitsForKey ? 1 : rules.length);
    steering = new Steering(phone, Direction.RIGHT);
    food = rules.firstFood == null ? placer.food(body, null) : rules.firstFood;
    phase = Phase.WAITING;
    phone.score(0);
    if (!rules.waitsForKey) {
      moveOn();
    }
  }

  void press(Key key) {
    Direction way = Direction.of(key);
    if (phase != Phase.WAITING) {
      steering.press(key);
    } else if (way != null) {
      steering = new Steering(phone, way);
      body.grow(rules.length - 1);
      moveOn();
    }
  }

  void tick() {
    if (phase == Phase.CRASHED) {
      blink();
      return;
    }
    Direction way = steering.take();
    Cell next = rules.board.next(body.head().cell(), way);
    if (!rules.board.blocks(next) && !body.blocks(next)) {
      enter(next, way);
    } else if (phase == Phase.MOVING && !rules.secondTry.isZero()) {
      phase = Phase.BLOCKED;
      phone.tickEvery(rules.secondTry);
    } else {
      collide(next, way);
    }
  }

  private void enter(Cell cell, Direction way) {
    boolean eats = holdsMeal(cell);
    body.move(cell, way, eats);
    if (bonus != null && bonus.covers(cell)) {
      score(score + bonus.worth(rules.foodPoints));
      bonus = null;
    } else if (bonus != null) {
      bonus = bonus.aged();
    }
    if (food != null && food.is(cell)) {
      eatFood();
    }
    if (eats) {
      signal(MEAL);
    }
    moveOn();
  }

  private void eatFood() {
    score(score + rules.foodPoints);
    body.grow(1);
    food = placer.food(body, bonus);
    if (food == null) {
      score(score + WIN_POINTS);
      phone.finish();
    } else if (rules.hasBonuses && bonus == null && ++mealsCounted % MEALS_FOR_BONUS == 0) {
      bonus = placer.bonus(body, food);
    }
  }

  private void collide(Cell cell, Direction way) {
    signal(CRASH);
    switch (rules.bite) {
      case CRASH -> {
        phase = Phase.CRASHED;
        hidden = true;
        phone.dying(true);
        phone.tickEvery(Duration.ofMillis(BLINK_MILLIS));
        return;
      }
      case START_AGAIN -> {
        body = new Body(rules.tail, rules.length);
        steering = new Steering(phone, Direction.RIGHT);
        food = placer.food(body, null);
      }
      case SHRINK -> {
        body.move(cell, way, false);
        body.shrinkTo(rules.length);
      }
    }
    score(0);
    moveOn();
  }

  private void blink() {
    int left = DYING_MILLIS - (blinks + 1) * BLINK_MILLIS;
    hidden = !hidden; // The last change shows the snake, so that a game's last picture has it.
    if (left <= 0) {
      phone.finish();
    } else {
      blinks++;
      phone.tickEvery(Duration.ofMillis(Math.min(left, BLINK_MILLIS)));
    }
  }

  private void moveOn() {
    phase = Phase.MOVING;
    phone.tickEvery(Duration.ofNanos(rules.pace.applyAsLong(score)));
  }

  private void signal(Tune tune) {
    phone.play(tune);
    phone.vibrate(BUZZ);
  }

  private void score(int points) {
    score = points;
    phone.score(points);
  }

  String hint() {
    return switch (phase) {
      case WAITING -> Steering.KEYS + " set the snake off";
      case MOVING, BLOCKED ->
          steering.hint()
              + (rules.bite == Rules.Bite.CRASH ? "" : " · A bite costs only your score");
      case CRASHED -> "";
    };
  }

  boolean holdsMeal(Cell cell) {
    return (food != null && food.is(cell)) || (bonus != null && bonus.covers(cell));
  }

  Board board() {
    return rules.board;
  }

  /** Returns the segments to draw, from the tail to the head: none during a blink. */
  List<Body.Segment> visibleSegments() {
    return hidden ? List.of() : body.segments();
  }

  @Nullable Cell food() {
    return food;
  }

  @Nullable Bonus bonus() {
    return bonus;
  }

  int score() {
    return score;
  }

  boolean isWaiting() {
    return phase == Phase.WAITING;
  }
}
