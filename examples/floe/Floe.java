import brickphone.api.*;
import java.time.Duration;
import java.util.List;

/** A penguin slides over the ice. Play it with: brickphone play Floe.java */
public class Floe implements App {
  enum Phase { CARD, STANDING, SLIDING, SPLASH, HOME }

  static final int TICKS_A_SQUARE = 3, PAUSE_TICKS = 30;

  Phone phone;
  Art art;
  List<Level> levels;
  Puzzle puzzle;
  Phase phase = Phase.CARD;
  int level, moves, score, ticks;
  Key way = Key.FIVE;

  /** A key that came during a slide, which is kept for its end. 5 stands for none. */
  Key next = Key.FIVE;

  public About about() {
    return About.named("Floe")
        .withInstructions(
            "Slide with 2, 4, 6 and 8 until something stops you. Eat every fish, and the igloo"
                + " opens. Fewer moves score more. 5 starts the floe again.");
  }

  public void drawTitlePicture(Screen screen, Phone phone) {
    Art.title(screen, phone);
  }

  public void start(Phone phone) {
    this.phone = phone;
    art = new Art(phone);
    levels = Level.readAll(phone.text("levels.txt"));
    phone.tickEvery(Duration.ofMillis(25));
    phone.loop(Sounds.WALTZ);
  }

  public void keyDown(Key key) {
    if (phase == Phase.CARD || (phase == Phase.STANDING && key == Key.FIVE)) {
      restart();
    } else if (phase == Phase.STANDING) {
      push(key);
    } else {
      next = key;
    }
  }

  public String hint() {
    return phase == Phase.CARD
        ? "{fire} starts"
        : "{left} {up} {down} {right} slide · {fire} starts the floe again";
  }

  /** A stray tap must not undo the player's moves, so it only passes a card. */
  public List<Key> tap(int x, int y) {
    return phase == Phase.CARD ? List.of(Key.FIVE) : List.of();
  }

  public void tick() {
    ticks++;
    if (phase == Phase.SLIDING && ticks == TICKS_A_SQUARE) {
      arrive(puzzle.step(way));
    } else if (phase == Phase.SPLASH && ticks == PAUSE_TICKS) {
      phone.dying(false);
      restart();
    } else if (phase == Phase.HOME && ticks == PAUSE_TICKS) {
      moveOn();
    }
  }

  void enter(Phase newPhase) {
    phase = newPhase;
    ticks = 0;
  }

  void restart() {
    puzzle = new Puzzle(levels.get(level));
    moves = 0;
    next = Key.FIVE;
    enter(Phase.STANDING);
  }

  void push(Key key) {
    boolean straight = Math.abs(key.dx()) + Math.abs(key.dy()) == 1;
    if (straight && !puzzle.isBlocked(key)) {
      way = key;
      moves++;
      enter(Phase.SLIDING);
    }
    next = Key.FIVE;
  }

  void arrive(Tile found) {
    if (found == Tile.SEA) {
      phone.play(Sounds.SPLASH);
      phone.dying(true);
      enter(Phase.SPLASH);
    } else if (found == Tile.OPEN_IGLOO) {
      phone.play(Sounds.HOME);
      keepScore();
      enter(Phase.HOME);
    } else if (found == Tile.SNOW || puzzle.isBlocked(way)) {
      phone.play(found == Tile.FISH ? Sounds.GULP : Sounds.BUMP);
      enter(Phase.STANDING);
      push(next);
    } else {
      if (found == Tile.FISH) {
        phone.play(Sounds.GULP);
      }
      enter(Phase.SLIDING);
    }
  }

  void keepScore() {
    score += Math.max(10, 100 - 10 * (moves - levels.get(level).par()));
    phone.score(score);
    if (best().isEmpty() || moves < Integer.parseInt(best())) {
      phone.remember("best-" + (level + 1), "" + moves);
    }
  }

  /** Returns the fewest moves in which this level has ever been solved, or "". */
  String best() {
    return phone.recall("best-" + (level + 1));
  }

  void moveOn() {
    if (level + 1 == levels.size()) {
      phone.finish("Home at last!");
    } else {
      level++;
      enter(Phase.CARD);
    }
  }

  public void draw(Screen screen) {
    Level now = levels.get(level);
    if (phase == Phase.CARD) {
      art.card(screen, "Floe " + (level + 1) + " of " + levels.size(), now.hint());
      return;
    }
    art.floe(screen, puzzle);
    switch (phase) {
      case STANDING -> art.penguin(screen, puzzle, Key.FIVE, 0);
      case SLIDING -> art.penguin(screen, puzzle, way, Art.SIZE * ticks / TICKS_A_SQUARE);
      case SPLASH -> art.ripples(screen, puzzle, 2 + ticks / 2);
      default -> screen.dither(0, 0, Screen.WIDTH, Screen.HEIGHT, 100 * ticks / PAUSE_TICKS - 20);
    }
    art.status(screen, "MOVES " + moves + "/" + now.par(), best().isEmpty() ? "" : "BEST " + best());
  }
}
