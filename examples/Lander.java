import brickphone.api.*;
import java.time.Duration;
import java.util.Random;

/** Land on the pad, gently, again and again. It uses nearly every call of the API. */
public class Lander implements App {
  static final Sprite SHIP = Sprite.of("""
      ..###..
      .##.##.
      .#####.
      .#####.
      .#...#.
      ##...##
      """);
  /** Two frames, side by side. */
  static final Sprite FLAMES = Sprite.of("""
      ###.#.
      .#.#.#
      .#..#.
      """);
  static final Sprite PUFF = Sprite.of("""
      #..
      .##
      #..
      """);
  static final Sprite CAN = Sprite.of("""
      .##.
      ####
      #..#
      ####
      """);
  static final Sprite HILLS = Sprite.of("""
      ...#.........
      ..#.#.....#..
      .#...#...#.#.
      #.....###...#
      """);
  static final Tune LANDED = Tune.of("landed:d=16,o=6,b=160:g5,c,e,8g,e,4g");
  static final Tune WRECKED = Tune.beep(220, 120).then(0, 30).then(110, 300);

  /** Places and speeds are in hundredths of a pixel. */
  static final int UNIT = 100;
  static final int GENTLE = 45;
  static final int STRETCH = 14;

  enum State { READY, FLYING, LANDED, WRECKED }

  Phone phone;
  Sprite earth;
  State state;
  int[] ground = new int[Screen.WIDTH / STRETCH + 1];
  int pad, canX, x, y, dx, dy, fuel, score;

  public About about() {
    return About.named("Moon lander")
        .withId("lander")
        .withInstructions("Hold 2 to burn, and 4 or 6 to drift. Land gently on the pad.")
        .withOption(Option.level(3, 1))
        .withOption(Option.named("ground", "Ground")
            .withChoice("flat", "Plain")
            .withChoice("hills", "Hills", HILLS)
            .withDefault("hills"))
        .withOption(Option.named("sky", "Sky")
            .withChoice("stars", "Stars")
            .withChoice("empty", "Empty")
            .withSharedScores())
        .withRevision(2);
  }

  public void start(Phone phone) {
    this.phone = phone;
    earth = phone.picture("earth.png");
    nextFlight();
  }

  void nextFlight() {
    int roughness = phone.option("ground").equals("hills") ? 12 : 1;
    for (int i = 0; i < ground.length; i++) {
      ground[i] = 44 - phone.random(roughness);
    }
    pad = phone.random(ground.length - 1);
    ground[pad + 1] = ground[pad];
    canX = pad * STRETCH + phone.random(STRETCH - 4);
    x = 38 * UNIT;
    y = 8 * UNIT;
    dx = dy = 0;
    fuel = Math.max(40, 100 - score / 10);
    state = State.READY;
    phone.stopTicking();
  }

  public void keyDown(Key key) {
    if (state == State.READY) {
      state = State.FLYING;
      phone.tickEvery(Duration.ofMillis(50));
    }
    if (state == State.FLYING && fuel > 0 && (key.dx() != 0 || key.dy() < 0)) {
      phone.play(Tune.beep(100 + 10 * key.digit(), 50 * fuel));
    }
  }

  public void keyUp(Key key) {
    if (state == State.FLYING) {
      phone.play(Tune.SILENCE);
    }
  }

  public String hint() {
    return fuel > 0 ? "Hold {up} to burn · {left} {right} drift" : "Out of fuel";
  }

  public void tick() {
    switch (state) {
      case FLYING -> fly();
      case LANDED -> nextFlight();
      default -> phone.finish();
    }
  }

  boolean burns(Key key) {
    return state == State.FLYING && fuel > 0 && phone.isDown(key);
  }

  void fly() {
    dy += 1 + phone.level();
    for (Key key : new Key[] {Key.TWO, Key.FOUR, Key.SIX}) {
      if (burns(key)) {
        dx += 3 * key.dx();
        dy += 8 * key.dy();
        fuel--;
      }
    }
    x = Math.max(0, Math.min(x + dx, (Screen.WIDTH - SHIP.width()) * UNIT));
    y += dy;
    if (SHIP.overlaps(x / UNIT, y / UNIT, CAN, canX, 26)) {
      fuel = Math.min(100, fuel + 25);
      canX = -Screen.WIDTH;
    }
    for (int i = 0; i < SHIP.width(); i++) {
      if (SHIP.isDark(i, SHIP.height() - 1) && y / UNIT + SHIP.height() >= groundAt(x / UNIT + i)) {
        touchDown();
        return;
      }
    }
  }

  int groundAt(int column) {
    int i = column / STRETCH;
    return ground[i] + (ground[i + 1] - ground[i]) * (column % STRETCH) / STRETCH;
  }

  void touchDown() {
    int along = x / UNIT - pad * STRETCH;
    if (along >= 0 && along + SHIP.width() <= STRETCH + 1 && dy <= GENTLE) {
      state = State.LANDED;
      // This is how rules change: a replay of revision 1 still gets nothing for its fuel.
      score += 50 + (phone.revision() >= 2 ? fuel : 0);
      phone.score(score);
      phone.remember("landings", "" + (landings() + 1));
      phone.play(LANDED);
    } else {
      state = State.WRECKED;
      phone.dying(true);
      phone.play(WRECKED);
      phone.vibrate(Duration.ofMillis(400));
    }
    phone.tickEvery(Duration.ofMillis(1500));
  }

  int landings() {
    String kept = phone.recall("landings");
    return kept.matches("\\d{1,9}") ? Integer.parseInt(kept) : 0;
  }

  public void draw(Screen screen) {
    if (phone.option("sky").equals("stars")) {
      // Drawing must not use up the phone's chance, so the stars have their own.
      Random stars = new Random(phone.seed());
      for (int i = 0; i < 9; i++) {
        screen.pixel(stars.nextInt(Screen.WIDTH), 8 + stars.nextInt(20));
      }
      screen.sprite(earth, 70, 9);
    }
    for (int i = 0; i + 1 < ground.length; i++) {
      screen.line(i * STRETCH, ground[i], (i + 1) * STRETCH, ground[i + 1]);
    }
    screen.fill(pad * STRETCH, ground[pad], STRETCH + 1, 3);
    screen.sprite(CAN, canX, 26);
    drawShip(screen, x / UNIT, y / UNIT);
    screen.clear(0, 0, Screen.WIDTH, 7);
    screen.rect(0, 0, 29, 5);
    screen.fill(2, 2, (fuel + 3) / 4, 1);
    if (state == State.FLYING && dy > GENTLE) {
      screen.centered(Font.SMALL, "SLOW", 0);
    }
    screen.text(Font.SMALL, "" + score, Screen.WIDTH - screen.textWidth(Font.SMALL, "" + score), 0);
    switch (state) {
      case READY -> banner(screen, Font.THIN, "Hold 2 to burn", 11);
      case LANDED -> banner(screen, Font.BOLD, "Landing " + landings(), 11);
      case WRECKED -> banner(screen, Font.LARGE, "Crash!", 14);
      default -> {}
    }
  }

  public void drawTitlePicture(Screen screen, Phone phone) {
    int top = (int) Math.min(36, 16 + phone.now().toMillis() / 70);
    screen.centered(Font.LARGE, "Moon lander", 2);
    screen.sprite(phone.picture("earth.png"), 68, 19);
    screen.sprite(SHIP, 38, top);
    if (top < 36) {
      screen.sprite(FLAMES.part(3 * (top % 2), 0, 3, 3), 40, top + 5);
    }
    for (int left : new int[] {2, 14, 56, 68}) {
      screen.sprite(HILLS, left, 40);
    }
    screen.fill(34, 42, 15, 2);
    screen.fill(0, 44, Screen.WIDTH, 4);
  }

  void drawShip(Screen screen, int left, int top) {
    screen.sprite(state == State.WRECKED ? SHIP.rotated() : SHIP, left, top);
    if (burns(Key.TWO)) {
      int frame = (int) (phone.now().toMillis() / 100 % 2);
      screen.sprite(FLAMES.part(3 * frame, 0, 3, 3), left + 2, top + 5);
    }
    if (burns(Key.SIX)) {
      screen.sprite(PUFF, left - 3, top + 1);
    }
    if (burns(Key.FOUR)) {
      screen.sprite(PUFF.mirrored(), left + 7, top + 1);
    }
  }

  void banner(Screen screen, Font font, String text, int height) {
    screen.clear(0, 26 - height, Screen.WIDTH, height);
    screen.centered(font, text, 28 - height);
    screen.invert(0, 26 - height, Screen.WIDTH, height);
  }
}
