package brickphone.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.core.AppCrashException;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.text.Json;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One game, finished or not. Playing it again gives the same frames, tones and score. */
public record Replay(Setup setup, boolean rewound, List<Step> steps, Notes notes) {
  public static final int FORMAT = 1;
  public static final int LIMIT_MEGABYTES = 32;
  public static final long LONGEST_MILLIS = 24 * 3_600_000L;

  public Replay {
    steps = List.copyOf(steps);
  }

  public Replay(Setup setup, boolean rewound, List<Step> steps) {
    this(setup, rewound, steps, Notes.NONE);
  }

  public Replay withNotes(Notes others) {
    return new Replay(setup, rewound, steps, others);
  }

  /** Returns whether a file's name is that of a replay, or of a GIF that may carry one. */
  public static boolean isNamedAsOne(String file) {
    return file.matches("(?is).*\\.(replay|gif)");
  }

  /** Reads a replay of one of the programs. The name is for messages. */
  public static Replay read(InputStream in, String name, List<Program> programs) {
    ReplayReader reader = new ReplayReader(in, name, programs);
    List<Step> steps = new ArrayList<>();
    for (Step step = reader.next(); step != null; step = reader.next()) {
      steps.add(step);
    }
    return new Replay(reader.setup(), reader.rewound(), steps, reader.notes());
  }

  public static Replay parse(String text, String name, List<Program> programs) {
    return read(new ByteArrayInputStream(text.getBytes(UTF_8)), name, programs);
  }

  /** Returns the sum of the waits. The app may finish sooner. */
  public long millis() {
    long millis = 0;
    for (Step step : steps) {
      millis += step instanceof Step.Wait wait ? wait.millis() : 0;
    }
    return millis;
  }

  /** Returns the best score that it notes, which in a game that was played live is its result. */
  public int bestExpected() {
    int best = 0;
    for (Step step : steps) {
      best = Math.max(best, step instanceof Step.ExpectScore expect ? expect.score() : 0);
    }
    return best;
  }

  /** Returns the game up to and including an instant. */
  public Replay upTo(long millis) {
    List<Step> kept = new ArrayList<>();
    long left = millis;
    for (Step step : steps) {
      if (step instanceof Step.Wait wait && (left -= wait.millis()) < 0) {
        kept.add(new Step.Wait(left + wait.millis()));
        break;
      }
      kept.add(step);
    }
    return new Replay(setup, rewound, kept, notes);
  }

  /**
   * Returns the game as a stranger may have it: with only the memory that its app reads. It plays
   * the game to find that out, so it throws {@link AppCrashException} if the app does.
   */
  public Replay toShare() {
    return setup.memory().isEmpty()
        ? this
        : withMemoryOf(Playback.of(this, Output.NONE).game().recalled());
  }

  /** Returns the same game without the rest of its memory, and without any checks of that rest. */
  Replay withMemoryOf(Set<String> keys) {
    Map<String, String> kept = new TreeMap<>(setup.memory());
    kept.keySet().retainAll(keys);
    List<Step> rest = new ArrayList<>(steps);
    rest.removeIf(
        step ->
            step instanceof Step.ExpectMemory check
                && setup.memory().containsKey(check.key())
                && !kept.containsKey(check.key()));
    return new Replay(setup.withMemory(kept), rewound, rest, notes);
  }

  /** Returns the text of a {@code .replay} file. */
  public String toText() {
    StringBuilder text = new StringBuilder("brickphone " + FORMAT + "\n");
    text.append(notes.toText());
    text.append("app ").append(setup.program().id()).append('\n');
    text.append("revision ").append(setup.revision()).append('\n');
    text.append("seed ").append(setup.seed()).append('\n');
    setup.options().forEach((key, value) -> text.append("set " + key + " " + value + "\n"));
    setup
        .memory()
        .forEach((key, kept) -> text.append("memory " + key + " " + Json.quote(kept) + "\n"));
    text.append(rewound ? "rewound\n" : "");
    for (Step step : steps) {
      text.append(line(step)).append('\n');
    }
    return text.toString();
  }

  private static String line(Step step) {
    if (step instanceof Step.Wait wait) {
      return "wait " + wait.millis();
    } else if (step instanceof Step.Press press) {
      return "press " + press.key().word();
    } else if (step instanceof Step.Release release) {
      return "release " + release.key().word();
    } else if (step instanceof Step.Tap tap) {
      return "tap " + tap.key().word();
    } else if (step instanceof Step.ExpectScore expect) {
      return "expect score " + expect.score();
    } else if (step instanceof Step.ExpectMemory expect) {
      return "expect memory " + expect.key() + " " + Json.quote(expect.text());
    }
    Frame frame = ((Step.ExpectScreen) step).frame();
    return frame == null ? "expect screen" : Expectations.block(frame);
  }
}
