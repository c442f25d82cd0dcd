package brickphone.replay;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import brickphone.text.Spelling;
import brickphone.text.Times;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a replay step by step, as its lines arrive. An error names the file and the line. */
public final class ReplayReader {
  private static final List<String> EVENTS = List.of("wait", "press", "release", "tap", "expect");

  private final String name;
  private final LineReader lines;
  private final ReplayHeader header = new ReplayHeader();
  private final Setup setup;
  private final Map<String, Step> keySteps = new HashMap<>();
  private @Nullable Step first;
  private @Nullable ReplayLine peeked;
  private Notes notes = Notes.NONE;
  private boolean inHeader = true;
  private long millis;

  /** Reads up to and including the first event. The caller closes the stream. */
  public ReplayReader(InputStream in, String name, List<Program> programs) {
    this.name = name;
    try {
      this.lines = new LineReader(in, Replay.LIMIT_MEGABYTES);
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    }
    this.first = read();
    this.inHeader = false;
    try {
      this.setup = header.toSetup(programs);
    } catch (BadInputException error) {
      throw at(header.errorLine(), error);
    }
  }

  public Setup setup() {
    return setup;
  }

  Notes notes() {
    return notes;
  }

  public boolean rewound() {
    return header.rewound();
  }

  /** Returns the next step, or null after the last. */
  public @Nullable Step next() {
    Step step = first == null ? read() : first;
    first = null;
    return step;
  }

  private @Nullable Step read() {
    try {
      for (ReplayLine line = nextLine(); line != null; line = nextLine()) {
        String word = line.word();
        Step step = EVENTS.contains(word) ? event(word, line) : null;
        if (step == null) {
          headerLine(word, line);
        }
        line.end();
        if (step != null) {
          return step;
        }
      }
      return null;
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    } catch (BadInputException error) {
      throw at(lines.number(), error);
    }
  }

  private @Nullable ReplayLine nextLine() throws IOException {
    if (peeked != null) {
      ReplayLine line = peeked;
      peeked = null;
      return line;
    }
    for (String text = lines.next(); text != null; text = lines.next()) {
      if (text.indexOf(0) >= 0) {
        throw new BadInputException(
            "this is not text, so it is not a replay. Save a replay as UTF-8.");
      }
      ReplayLine line = new ReplayLine(text);
      if (!line.isEmpty()) {
        return line;
      } else if (inHeader && text.startsWith("# ")) {
        notes = notes.with(text);
      }
    }
    return null;
  }

  private void headerLine(String word, ReplayLine line) {
    if (!ReplayHeader.WORDS.contains(word)) {
      List<String> valid = Stream.concat(EVENTS.stream(), ReplayHeader.WORDS.stream()).toList();
      throw new BadInputException(Spelling.unknown("word", word, valid));
    }
    if (!inHeader) {
      throw new BadInputException(
          "move \"" + word + "\" up, before the first wait, key or expect.");
    }
    header.read(word, line, lines.number());
  }

  private Step event(String word, ReplayLine line) throws IOException {
    return switch (word) {
      case "wait" -> waitFor(Times.parseMillis(line.rest("a time, such as 250ms,")));
      case "expect" -> expectation(line);
      default -> keyStep(word, key(line.keyWord()));
    };
  }

  private Step waitFor(long more) {
    millis += more;
    if (millis > Replay.LONGEST_MILLIS) {
      throw new BadInputException("the replay passes the limit of 24 hours here. Shorten it.");
    }
    return new Step.Wait(more);
  }

  /** There are only 48 such steps, so a long replay shares them. */
  private Step keyStep(String word, Key key) {
    return keySteps.computeIfAbsent(
        word + key.ordinal(),
        unused ->
            switch (word) {
              case "press" -> new Step.Press(key);
              case "release" -> new Step.Release(key);
              default -> new Step.Tap(key);
            });
  }

  private static Key key(String typed) {
    String word = typed.equals("*") ? "star" : typed.equals("#") ? "hash" : typed.replace('_', '-');
    for (Key key : Key.values()) {
      if (key.word().equals(word)) {
        return key;
      }
    }
    int arrow = List.of("up", "left", "right", "down").indexOf(word);
    if (arrow >= 0) {
      throw new BadInputException(
          "the phone has no key \"" + word + "\". Write " + (2 + 2 * arrow) + ".");
    }
    throw new BadInputException(
        Spelling.unknown("key", word, Stream.of(Key.values()).map(Key::word).toList()));
  }

  private Step expectation(ReplayLine line) throws IOException {
    int number = lines.number();
    String what = line.word("\"score\", \"screen\" or \"memory\"");
    if (what.equals("score")) {
      long score = line.number("the score", Integer.MIN_VALUE, Integer.MAX_VALUE);
      return new Step.ExpectScore((int) score, number);
    } else if (what.equals("screen")) {
      line.end();
      return new Step.ExpectScreen(picture(), number);
    } else if (what.equals("memory")) {
      return new Step.ExpectMemory(line.word("a memory key"), line.jsonString(), number);
    }
    throw new BadInputException(
        Spelling.unknown("check", what, List.of("score", "screen", "memory")));
  }

  /** Returns null where no rows follow. */
  private @Nullable Frame picture() throws IOException {
    peeked = nextLine();
    if (peeked == null || !peeked.startsPictureRow()) {
      return null;
    }
    StringBuilder art = new StringBuilder();
    for (int y = 1; y <= Screen.HEIGHT; y++) {
      ReplayLine line = nextLine();
      String row = line == null ? null : line.pictureRow();
      if (line == null || row == null || row.length() != Screen.WIDTH || !line.isEmpty()) {
        throw new BadInputException(
            "row " + y + " of the screen's 48 must be a | and then 84 of # and .");
      }
      art.append(row).append('\n');
    }
    return Frame.of(art.toString());
  }

  private BadInputException at(int line, BadInputException error) {
    return error.at(name + (line > 0 ? ", line " + line : ""));
  }
}
