package brickphone.apps.snake;

import brickphone.api.Key;
import brickphone.api.Phone;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game of any Snake. */
final class Round {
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
  private final Blink blink;
  private Body body;
  private Steering steering;
  private Phase phase;
  private @Nullable Cell food;
  private @Nullable Bonus bonus;
  private int score;
  private int mealsCounted;

  Round(Phone phone, Rules rules) {
    this.phone = phone;
    this.rules = rules;
    blink = new Blink(phone);
    placer = new Placer(rules.board, phone.seed());
    body = new Body(rules.tail, Direction.RIGHT, rules.waitsForKey ? 1 : rules.length);
    steering = new Steering(phone, Direction.RIGHT);
    food = rules.firstFood == null ? placer.food(body::covers, null) : rules.firstFood;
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
      if (blink.tick()) {
        phone.finish();
      }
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
      Signal.MEAL.give(phone);
    }
    moveOn();
  }

  private void eatFood() {
    score(score + rules.foodPoints);
    body.grow(1);
    food = placer.food(body::covers, bonus);
    if (food == null) {
      score(score + WIN_POINTS);
      phone.finish();
    } else if (rules.hasBonuses && bonus == null && ++mealsCounted % MEALS_FOR_BONUS == 0) {
      bonus = placer.bonus(body::covers, food);
    }
  }

  private void collide(Cell cell, Direction way) {
    Signal.CRASH.give(phone);
    switch (rules.bite) {
      case CRASH -> {
        phase = Phase.CRASHED;
        phone.dying(true);
        blink.start(Blink.AFTER_CRASH_MILLIS);
        return;
      }
      case START_AGAIN -> {
        body = new Body(rules.tail, Direction.RIGHT, rules.length);
        steering = new Steering(phone, Direction.RIGHT);
        food = placer.food(body::covers, null);
      }
      case SHRINK -> {
        body.move(cell, way, false);
        body.shrinkTo(rules.length);
      }
    }
    score(0);
    moveOn();
  }

  private void moveOn() {
    phase = Phase.MOVING;
    phone.tickEvery(Duration.ofNanos(rules.pace.applyAsLong(score)));
  }

  private void score(int points) {
    score = points;
    phone.score(points);
  }

  String hint() {
    if (isWaiting()) {
      return Steering.KEYS + " set the snake off";
    }
    return steering.hint()
        + (rules.bite == Rules.Bite.CRASH ? "" : " · A bite costs only your score");
  }

  boolean facesMeal() {
    return holdsMeal(rules.board.next(body.head().cell(), body.head().way()));
  }

  private boolean holdsMeal(Cell cell) {
    return (food != null && food.is(cell)) || (bonus != null && bonus.covers(cell));
  }

  Board board() {
    return rules.board;
  }

  /** Returns the segments to draw, from the tail to the head: none during a blink. */
  List<Body.Segment> visibleSegments() {
    return blink.hides() ? List.of() : body.segments();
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
