package brickphone.core;

import static java.util.Objects.requireNonNull;

import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One game of one app. It owns no clock: the caller says how much time has passed.
 *
 * <p>Each call that reaches the app may throw {@link AppCrashException}.
 */
public final class Game {
  /** Nanoseconds in a millisecond. */
  public static final long MILLI = 1_000_000;

  /** The deadline of something that is not going to happen. */
  public static final long NEVER = Long.MAX_VALUE;

  private enum Call {
    START,
    TICK,
    KEY_DOWN,
    KEY_UP
  }

  private final Program program;
  private final GamePhone phone;
  private final Output output;
  private final Canvas canvas = new Canvas();
  private @Nullable App app;
  private @Nullable Frame frame;
  private int toldScore;

  /** Prepares a game. None of the app's code runs before {@link #start}. */
  public Game(Setup setup, Output output) {
    this.program = setup.program();
    this.phone = new GamePhone(setup);
    this.output = output;
  }

  /** Rounds a time up to whole milliseconds. {@link #NEVER} stays as it is. */
  public static long millisUp(long nanos) {
    return nanos == NEVER ? NEVER : (nanos + MILLI - 1) / MILLI;
  }

  public void start() {
    supervised(Call.START, Key.ZERO);
  }

  /** Runs every tick up to and including that instant. Time stops where the app finishes. */
  public void advanceTo(long nanos) {
    if (deadline() <= nanos) {
      program.supervise(() -> tickUpTo(nanos));
    }
    if (!phone.finished) {
      tellMusicUpTo(nanos);
      phone.now = Math.max(phone.now, nanos);
    }
  }

  public void press(Key key) {
    if (!phone.finished) {
      output.key(phone.now, key, true);
      if (reachesApps(key)) {
        phone.held.add(key);
        supervised(Call.KEY_DOWN, key);
      }
    }
  }

  public void release(Key key) {
    if (!phone.finished) {
      output.key(phone.now, key, false);
      if (phone.held.remove(key)) {
        supervised(Call.KEY_UP, key);
      }
    }
  }

  /** Navi and C belong to the phone. */
  public static boolean reachesApps(Key key) {
    return key != Key.NAVI && key != Key.C;
  }

  private void supervised(Call call, Key key) {
    program.supervise(() -> run(call, key));
  }

  private void tickUpTo(long nanos) {
    while (deadline() <= nanos) {
      tellMusicUpTo(phone.deadline - 1);
      phone.now = phone.deadline;
      phone.deadline += phone.period;
      run(Call.TICK, Key.ZERO);
    }
  }

  private void tellMusicUpTo(long nanos) {
    while (phone.voice.due() <= nanos) {
      phone.voice.tell(phone.voice.due(), output);
    }
  }

  private void run(Call call, Key key) {
    try {
      if (app == null) {
        app = program.newApp();
      }
      switch (call) {
        case START -> app.start(phone);
        case TICK -> app.tick();
        case KEY_DOWN -> app.keyDown(key);
        case KEY_UP -> app.keyUp(key);
      }
      canvas.clear(0, 0, Screen.WIDTH, Screen.HEIGHT);
      app.draw(canvas);
    } catch (Throwable thrown) {
      throw crash(thrown);
    }
    tell(canvas.toFrame());
  }

  private AppCrashException crash(Throwable thrown) {
    app = unused -> {}; // The one that crashed may be holding all the memory.
    return thrown instanceof AppCrashException crash ? crash : new AppCrashException(thrown);
  }

  /** Returns the app's own advice for this moment, or "". */
  public String hint() {
    return ask(App::hint, "");
  }

  /** Returns the keys that a tap on a pixel stands for. It presses none of them. */
  public List<Key> tap(int x, int y) {
    return ask(asked -> asked.tap(x, y).stream().filter(Game::reachesApps).toList(), List.of());
  }

  /** Asks the app a question, if its game has started and not finished. */
  private <T> T ask(Function<App, T> question, T otherwise) {
    App asked = app;
    if (asked == null || phone.finished) {
      return otherwise;
    }
    List<T> answer = new ArrayList<>();
    program.supervise(
        () -> {
          try {
            answer.add(requireNonNull(question.apply(asked), "the answer is null"));
          } catch (Throwable thrown) {
            throw crash(thrown);
          }
        });
    return answer.get(0);
  }

  private void tell(Frame next) {
    if (!next.equals(frame)) {
      frame = next;
      output.frame(phone.now, next);
    }
    if (phone.finished) {
      phone.voice.muteMusic(phone.now, true);
    }
    phone.voice.tell(phone.now, output);
    if (phone.vibration != null) {
      output.vibrate(phone.now, phone.vibration);
      phone.vibration = null;
    }
    if (phone.score != toldScore) {
      toldScore = phone.score;
      output.score(phone.now, toldScore);
    }
  }

  /** Returns the time of the next tick, or {@link #NEVER}. */
  public long deadline() {
    return phone.finished ? NEVER : phone.deadline;
  }

  /** Returns the time between two ticks, as the app last set it. */
  public long period() {
    return phone.period;
  }

  /** Returns the latest time, up to the given one, at which the player was not dying or doomed. */
  public long safeAt(long nanos) {
    return phone.deaths.safeAt(nanos);
  }

  /** Returns when the music next needs time to pass, apart from any tick, or {@link #NEVER}. */
  public long musicDeadline() {
    return phone.voice.due();
  }

  /**
   * Mutes the app's looping music, or plays it from where it has got to. A game that ran unheard,
   * or whose buzzer was silenced for a pause, needs the latter as it runs on.
   */
  public void playMusic(boolean on) {
    phone.voice.muteMusic(phone.now, !on || phone.finished);
    phone.voice.tell(phone.now, output);
  }

  public long now() {
    return phone.now;
  }

  public Frame frame() {
    return frame == null ? Frame.BLANK : frame;
  }

  public int score() {
    return phone.score;
  }

  /** Returns the highest score so far, which is the game's result. */
  public int best() {
    return phone.best;
  }

  /** Returns whether the app has ever set a score, even one of 0. */
  public boolean hasScored() {
    return phone.scored;
  }

  /** Returns the words that the app finished with, or "". */
  public String ending() {
    return phone.ending;
  }

  public boolean finished() {
    return phone.finished;
  }

  /** Returns whether the app has split the keypad between two players. */
  public boolean split() {
    return phone.split;
  }

  public List<Key> held() {
    return List.copyOf(phone.held);
  }

  /** Returns the keys of the memory that the game began with, as far as the app has read them. */
  public Set<String> recalled() {
    return Set.copyOf(phone.recalled);
  }

  public Map<String, String> memory() {
    return phone.memory.toMap();
  }
}
