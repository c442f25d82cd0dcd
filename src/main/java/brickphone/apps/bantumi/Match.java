package brickphone.apps.bantumi;

import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.apps.bantumi.Board.Deed;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Takes the players' turns, and acts each move out bean by bean. */
final class Match {
  private static final Tune LIFT = Tune.beep(784, 15);
  private static final Tune DROP = Tune.beep(1319, 10);
  private static final Tune STORE = Tune.beep(2093, 25);
  private static final Tune CAPTURE = Tune.of("capture:d=32,o=6,b=180:g,d,g,b,16d7");
  private static final Tune AGAIN = Tune.of("again:d=32,o=7,b=180:c,16g");
  private static final Tune WON = Tune.of("won:d=16,o=6,b=150:d,g,a,8b,a,b,4d7");
  private static final Tune LOST = Tune.of("lost:d=8,o=5,b=150:b,a,16f#,16g,4e");
  private static final Tune DRAWN = Tune.of("drawn:d=8,o=6,b=150:d,g,4d");

  // A 5 that comes this soon after a sowing, or after a 5 that hurried it, was meant to hurry.
  private static final int AFTER_SOWING_MILLIS = 300;
  private static final int AFTER_HURRY_MILLIS = 500;

  /** One moment of the acting: what happens, after how long a wait. */
  private record Beat(int millis, Runnable action) {}

  private final Deque<Beat> beats = new ArrayDeque<>();
  private final Phone phone;
  private final Opponent opponent;
  private Board board;
  private final BoardView view;
  private final boolean twoPeople;
  private boolean hurried;
  private long hurryingUntil;

  Match(Phone phone) {
    this.phone = phone;
    twoPeople = phone.option("players").equals("2");
    opponent = new Opponent(phone.level(), phone::random);
    board = Board.opening(phone.option("first").equals("you") ? Side.NEAR : Side.FAR);
    view = new BoardView(board, twoPeople);
    beginTurn(false);
    awaitBeat();
  }

  void keyDown(Key key) {
    if (key == Key.FIVE && fiveHurries()) {
      hurried = !beats.isEmpty();
      expectLateHurry(AFTER_HURRY_MILLIS);
    } else if (key == Key.FIVE) {
      sow(view.hand());
      tick();
    } else if (key.dx() != 0 && beats.isEmpty()) {
      int step = board.turn() == Side.NEAR ? key.dx() : -key.dx();
      view.point(pitWithBeans(view.hand() + step, step));
      hurryingUntil = 0;
    }
  }

  private boolean fiveHurries() {
    return !beats.isEmpty() || phone.now().toMillis() < hurryingUntil;
  }

  private void expectLateHurry(int millis) {
    if (phone.revision() >= 2) {
      hurryingUntil = Math.max(hurryingUntil, phone.now().toMillis() + millis);
    }
  }

  String hint() {
    if (beats.isEmpty()) {
      return "Tap a pit to sow it · {left} {right} choose · {select} sows";
    }
    return board.isOver() && beats.size() == 1 ? "Game over" : "{select} or a tap hurries";
  }

  List<Key> tap(int x, int y) {
    if (fiveHurries()) {
      return List.of(Key.FIVE);
    }
    for (int pit = board.turn().firstPit; pit < board.turn().store; pit++) {
      if (board.beans(pit) > 0 && BoardArt.touches(pit, x, y)) {
        return keysToSow(pit);
      }
    }
    return List.of();
  }

  private List<Key> keysToSow(int pit) {
    int step = Integer.signum(pit - view.hand());
    List<Key> keys = new ArrayList<>();
    for (int hand = view.hand(); hand != pit; hand = pitWithBeans(hand + step, step)) {
      keys.add(step > 0 == (board.turn() == Side.NEAR) ? Key.SIX : Key.FOUR);
    }
    keys.add(Key.FIVE);
    return keys;
  }

  void tick() {
    beats.remove().action().run();
    expectLateHurry(AFTER_SOWING_MILLIS);
    awaitBeat();
  }

  void draw(Screen screen) {
    view.draw(screen);
  }

  private void awaitBeat() {
    if (beats.isEmpty()) {
      phone.stopTicking();
    } else {
      phone.tickEvery(Duration.ofMillis(beats.element().millis() / (hurried ? 3 : 1)));
    }
  }

  private void then(int millis, Runnable action) {
    beats.add(new Beat(millis, action));
  }

  private void beginTurn(boolean again) {
    hurried = false;
    Side side = board.turn();
    view.announceTurn(side, again);
    view.point(pitWithBeans(side.firstPit, 1));
    if (again) {
      phone.play(AGAIN);
    }
    if (side == Side.FAR && !twoPeople) {
      int choice = opponent.choose(board);
      for (int pit = view.hand() + 1; pit <= choice; pit++) {
        int passed = pit;
        then(90, () -> view.point(passed));
      }
      then(600, () -> sow(choice));
    }
  }

  /** Returns the first pit with beans from this one on, going round the row of the side in turn. */
  private int pitWithBeans(int from, int step) {
    int first = board.turn().firstPit;
    int pit = first + Math.floorMod(from - first, Side.PITS);
    return board.beans(pit) > 0 ? pit : pitWithBeans(pit + step, step);
  }

  private void sow(int pit) {
    Side mover = board.turn();
    board = board.after(pit, this::actOut);
    then(360, board.isOver() ? this::end : () -> beginTurn(board.turn() == mover));
  }

  private void actOut(Deed deed, int hole, int change) {
    int millis = deed == Deed.CAPTURE ? 210 : 120;
    then(millis, () -> view.reach(deed, hole));
    then(millis, () -> moveBeans(deed, hole, change));
  }

  private void moveBeans(Deed deed, int hole, int change) {
    view.move(change);
    if (hole != Side.of(hole).store) {
      phone.play(change < 0 ? LIFT : DROP);
      return;
    }
    phone.play(deed == Deed.CAPTURE ? CAPTURE : STORE);
    phone.score(Math.max(view.stored(Side.NEAR), twoPeople ? view.stored(Side.FAR) : 0));
  }

  private void end() {
    hurried = false;
    int lead = board.lead(Side.NEAR);
    view.announceResult(lead);
    phone.play(lead == 0 ? DRAWN : lead > 0 || twoPeople ? WON : LOST);
    then(3000, () -> phone.finish(view.caption()));
  }
}
