package brickphone.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.Key;
import brickphone.core.Program;
import brickphone.replay.Notes;
import brickphone.replay.Replay;
import brickphone.replay.Step;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;

/**
 * The bytes of a {@code #game=} link. Keys repeat, a key is held for much the same time, and only
 * the waits between keys vary widely. So each is deflated apart, which halves a link.
 * docs/challenges.md gives the format.
 */
final class PackedReplay {
  // Below these, an event is a key's number plus its kind.
  private static final int PRESS = 0;
  private static final int RELEASE = 16;
  private static final int TAP = 32;

  /** The key that was pressed last comes up, as nearly every released key is. */
  private static final int LIFT = 48;

  private static final int EXPECT = 49;
  private static final int END = 50;

  // The runs of bytes. A number's first byte is in one of the middle two, and any others in the
  // last.
  private static final int EVENTS = 0;
  private static final int HOLDS = 1;
  private static final int WAITS = 2;
  private static final int HIGH_BYTES = 3;
  private static final int RUNS = 4;

  private PackedReplay() {}

  /**
   * Returns what a link holds of a game: its keys, its last score, and its notes but for the rival.
   */
  static Replay essence(Replay game) {
    List<Step> steps = new ArrayList<>();
    Step lastScore =
        game.steps().stream()
            .filter(Step.ExpectScore.class::isInstance)
            .reduce(new Step.Wait(0), (earlier, later) -> later);
    int lastScoreAt = game.steps().lastIndexOf(lastScore);
    for (int i = 0; i < game.steps().size(); i++) {
      Step step = game.steps().get(i);
      boolean check =
          step instanceof Step.ExpectScore
              || step instanceof Step.ExpectScreen
              || step instanceof Step.ExpectMemory;
      if (!check || i == lastScoreAt) {
        steps.add(step);
      }
    }
    return new Replay(
        game.setup(),
        game.rewound(),
        steps,
        new Notes(game.notes().by(), null, game.notes().counted()));
  }

  static byte[] pack(Replay game) {
    List<ByteArrayOutputStream> runs =
        Stream.generate(ByteArrayOutputStream::new).limit(RUNS).toList();
    Replay header = new Replay(game.setup(), game.rewound(), List.of(), game.notes());
    runs.get(EVENTS).writeBytes((header.toText() + "\0").getBytes(UTF_8));
    long waited = 0;
    Key pressed = Key.ZERO;
    for (Step step : game.steps()) {
      if (step instanceof Step.Wait wait) {
        waited += wait.millis();
        continue;
      } else if (step instanceof Step.Press press) {
        pressed = press.key();
        write(runs, PRESS + pressed.ordinal(), waited);
      } else if (step instanceof Step.Release release) {
        write(runs, release.key() == pressed ? LIFT : RELEASE + release.key().ordinal(), waited);
      } else if (step instanceof Step.Tap tap) {
        write(runs, TAP + tap.key().ordinal(), waited);
      } else if (step instanceof Step.ExpectScore check) {
        write(runs, EXPECT, waited);
        writeNumber(runs.get(WAITS), runs.get(HIGH_BYTES), check.score() & 0xFFFFFFFFL);
      }
      waited = 0;
    }
    write(runs, END, waited);

    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (ByteArrayOutputStream run : runs) {
      byte[] deflated = deflate(run.toByteArray());
      writeNumber(packed, packed, deflated.length);
      packed.writeBytes(deflated);
    }
    return packed.toByteArray();
  }

  private static void write(List<ByteArrayOutputStream> runs, int event, long waitBefore) {
    runs.get(EVENTS).write(event);
    writeNumber(runs.get(event == LIFT ? HOLDS : WAITS), runs.get(HIGH_BYTES), waitBefore);
  }

  /** Reads a game, and passes over anything after it. Damaged bytes are an IOException. */
  static Replay unpack(byte[] bytes, List<Program> programs) throws IOException {
    InputStream packed = new ByteArrayInputStream(bytes);
    List<InputStream> runs = new ArrayList<>();
    while (runs.size() < RUNS) {
      byte[] run = new byte[(int) Math.min(bytes.length, readNumber(packed, packed))];
      // In a page, readNBytes would not move on past what it has read.
      int length = Math.max(0, packed.read(run));
      runs.add(new ByteArrayInputStream(Links.inflate(Arrays.copyOf(run, length))));
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (int next; (next = runs.get(EVENTS).read()) > 0; ) {
      text.write(next);
    }
    Replay header = Replay.parse(new String(text.toByteArray(), UTF_8), "the link", programs);
    List<Step> steps = new ArrayList<>();
    Key pressed = Key.ZERO;
    for (int event = -1; event != END; ) {
      event = runs.get(EVENTS).read();
      long waited = readNumber(runs.get(event == LIFT ? HOLDS : WAITS), runs.get(HIGH_BYTES));
      if (waited > 0) {
        steps.add(new Step.Wait(waited));
      }
      Key key = Key.values()[event & 15];
      if (event < 0 || event > END) {
        throw new IOException("no such event");
      } else if (event < RELEASE) {
        pressed = key;
        steps.add(new Step.Press(key));
      } else if (event < TAP || event == LIFT) {
        steps.add(new Step.Release(event == LIFT ? pressed : key));
      } else if (event < LIFT) {
        steps.add(new Step.Tap(key));
      } else if (event == EXPECT) {
        steps.add(new Step.ExpectScore((int) readNumber(runs.get(WAITS), runs.get(HIGH_BYTES)), 0));
      }
    }
    return new Replay(header.setup(), header.rewound(), steps, header.notes());
  }

  private static byte[] deflate(byte[] bytes) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  /** Writes seven bits to a byte, the lowest first. The top bit says that more follow. */
  private static void writeNumber(
      ByteArrayOutputStream first, ByteArrayOutputStream others, long number) {
    first.write((int) (number & 127) | (number >= 128 ? 128 : 0));
    if (number >= 128) {
      writeNumber(others, others, number >> 7);
    }
  }

  private static long readNumber(InputStream first, InputStream others) throws IOException {
    long number = 0;
    for (int shift = 0, next;
        shift < 35 && (next = (shift == 0 ? first : others).read()) >= 0;
        shift += 7) {
      number |= (long) (next & 127) << shift;
      if (next < 128) {
        return number;
      }
    }
    throw new IOException("no whole number");
  }
}
