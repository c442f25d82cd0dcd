package brickphone.replay;

import brickphone.api.Tune;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Setup;
import brickphone.text.Decimals;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Plays a replay twice, and finds the first thing that differs. */
public final class DeterminismCheck {
  /** The plays take turns, so that only this much of each is ever in memory. */
  private static final long TURN_MILLIS = 5_000;

  private static final int TURN_STEPS = 1_000;

  private record Event(long nanos, String what, Object value) {}

  private final Play first;
  private final Play second;
  private Frame agreed = Frame.BLANK;
  private Optional<String> difference = Optional.empty();

  private DeterminismCheck(Setup setup) {
    first = new Play(setup);
    second = new Play(setup);
  }

  /**
   * Returns when and how two plays differ, if they do. Throws {@link
   * brickphone.core.AppCrashException} if the app does.
   */
  public static Optional<String> check(Replay replay) {
    DeterminismCheck plays = new DeterminismCheck(replay.setup());
    replay.setup().program().supervise(() -> plays.playInTurns(replay.steps()));
    return plays.difference;
  }

  private void playInTurns(List<Step> steps) {
    List<Step> turn = new ArrayList<>();
    long room = TURN_MILLIS;
    for (Step step : steps) {
      if (step instanceof Step.Wait wait) {
        long rest = wait.millis();
        for (; rest > room; rest -= room, room = TURN_MILLIS) {
          turn.add(new Step.Wait(room));
          take(turn);
        }
        turn.add(new Step.Wait(rest));
        room -= rest;
      } else {
        turn.add(step);
      }
      if (turn.size() >= TURN_STEPS) {
        take(turn);
      }
    }
    take(turn);
  }

  private void take(List<Step> turn) {
    if (difference.isEmpty()) {
      difference = compare(first.eventsOf(turn), second.eventsOf(turn));
    }
    turn.clear();
  }

  /** Both lists close with the same kinds of event, so a difference comes before either ends. */
  private Optional<String> compare(List<Event> ones, List<Event> others) {
    for (int i = 0; i < ones.size(); i++) {
      if (!ones.get(i).equals(others.get(i))) {
        return Optional.of(describe(ones.get(i), others.get(i)));
      }
      agreed = ones.get(i).value() instanceof Frame frame ? frame : agreed;
    }
    return Optional.empty();
  }

  private String describe(Event one, Event other) {
    boolean paired = one.nanos() == other.nanos() && one.what().equals(other.what());
    boolean oneLeads =
        one.nanos() == other.nanos() ? rank(one) < rank(other) : one.nanos() < other.nanos();
    Event lead = paired || oneLeads ? one : other;
    String how;
    if (lead.value() instanceof Frame frame) {
      String picture = frame.differenceFrom(paired ? (Frame) other.value() : agreed);
      how =
          "the screens differed where + and - are:" + ("\n" + picture.strip()).replace("\n", "\n|");
    } else if (paired) {
      how = "the " + lead.what() + " was " + one.value() + ", and then " + other.value() + ".";
    } else {
      how = "only one play had the " + lead.what() + " " + lead.value() + ".";
    }
    String millis = Decimals.shifted(lead.nanos(), 6);
    return ("the app is not deterministic. In two plays of the same keys, at " + millis + " ms ")
        + how
        + "\nTake chance from phone.random and time from phone.now, and don't rely on the order of"
        + " a HashSet or Set.of.";
  }

  /** Within an instant, events come in this order. */
  private static int rank(Event event) {
    return List.of("screen", "tune", "vibration", "score", "game", "memory").indexOf(event.what());
  }

  private static final class Play implements Output {
    private final List<Event> events = new ArrayList<>();
    private final Playback playback;

    Play(Setup setup) {
      playback = new Playback(setup, this);
    }

    List<Event> eventsOf(List<Step> turn) {
      turn.forEach(playback::apply);
      Game game = playback.game();
      events.add(new Event(game.now(), "game", game.finished() ? "finished" : "still going"));
      events.add(new Event(game.now(), "memory", game.memory()));
      List<Event> told = List.copyOf(events);
      events.clear();
      return told;
    }

    @Override
    public void frame(long nanos, Frame frame) {
      events.add(new Event(nanos, "screen", frame));
    }

    @Override
    public void tune(long nanos, Tune tune) {
      StringJoiner notes = new StringJoiner(", ", "[", "]");
      tune.notes()
          .forEach(note -> notes.add(note.hz() + " Hz " + note.length().toMillis() + " ms"));
      events.add(new Event(nanos, "tune", notes.toString()));
    }

    @Override
    public void vibrate(long nanos, Duration length) {
      events.add(new Event(nanos, "vibration", length.toMillis() + " ms"));
    }

    @Override
    public void score(long nanos, int score) {
      events.add(new Event(nanos, "score", score));
    }
  }
}
