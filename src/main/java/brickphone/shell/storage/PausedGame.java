package brickphone.shell.storage;

import brickphone.core.Memory;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.Notes;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import brickphone.text.Json;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An unfinished game, with what it had scored and remembered, which a later version of its app may
 * not reach by the same keys. Its text is a replay that has the rest in comments.
 *
 * @param table the {@link TopScore#table} that it was played for
 * @param snapshot is null in a game that release 1.0.0 paused
 */
public record PausedGame(
    Replay replay, String table, int score, @Nullable Snapshot snapshot, Purpose purpose) {
  /**
   * Where the keys had led.
   *
   * @param memory what the app's next game starts with, if this one is given up
   * @param storedHash tells whether the stored memory has changed since
   * @param checksum differs if the keys lead anywhere else
   */
  public record Snapshot(Map<String, String> memory, int storedHash, int checksum) {}

  private static final String NOTE = "# paused ";

  /** Returns a game of which only the replay is known. */
  public static PausedGame of(Replay replay) {
    return new PausedGame(
        replay, TopScore.table(replay.setup()), replay.bestExpected(), null, new Purpose.Own());
  }

  public Slot slot() {
    return new Slot(replay.setup().program(), purpose.challenge());
  }

  /** Returns the score to offer, unless the game has none that counts. */
  public Optional<TopScore> result(LocalDate today) {
    return score > 0 && !replay.rewound()
        ? Optional.of(new TopScore(replay.setup().program().id(), table, score, today))
        : Optional.empty();
  }

  /**
   * Returns the memory to store for this game. Whatever was stored after its pause stays: a later
   * game's, if this one could not be deleted, or another window's.
   */
  public Map<String, String> memoryOver(Map<String, String> stored) {
    if (snapshot == null || !purpose.keepsMemory()) {
      return stored;
    }
    boolean storedSince = stored.hashCode() != snapshot.storedHash();
    return storedSince
        ? Memory.merge(snapshot.memory(), replay.setup().memory(), stored)
        : snapshot.memory();
  }

  /** Returns the same game for this version of its app's code. */
  public PausedGame forProgram(Program program) {
    return program.equals(replay.setup().program()) ? this : parse(toText(), "", program);
  }

  public String toText() {
    String keys = replay.toText();
    int secondLine = keys.indexOf('\n') + 1;
    StringBuilder text = new StringBuilder(keys.substring(0, secondLine));
    if (purpose instanceof Purpose.Try attempt) {
      text.append(
          NOTE + (attempt.onItsDay() ? "today " : "try ") + Json.quote(attempt.challenge()) + "\n");
    }
    if (snapshot != null) {
      text.append(NOTE + "table " + Json.quote(table) + "\n");
      text.append(NOTE + "score " + score + "\n");
      new TreeMap<>(snapshot.memory())
          .forEach(
              (key, kept) -> text.append(NOTE + "memory " + key + " " + Json.quote(kept) + "\n"));
      text.append(NOTE + "basis " + snapshot.storedHash() + "\n");
      text.append(NOTE + "checksum " + snapshot.checksum() + "\n");
    }
    return text.append(keys, secondLine, keys.length()).toString();
  }

  /**
   * Reads a game, even if the app no longer has its options or its revision. The name is for
   * messages.
   */
  public static PausedGame parse(String text, String name, Program program) {
    StringBuilder rest = new StringBuilder();
    Map<String, String> options = new HashMap<>();
    List<String> notes = new ArrayList<>();
    int revision = program.about().revision();
    for (String line : text.split("\n", -1)) {
      String[] words = line.startsWith("set ") ? line.strip().split(" ", -1) : new String[0];
      if (words.length == 3) {
        options.put(words[1], words[2]);
      } else if (line.startsWith("revision ") && line.matches("revision [1-9]\\d{0,8}")) {
        revision = Math.min(revision, Integer.parseInt(line.substring("revision ".length())));
      } else if (line.startsWith(NOTE)) {
        notes.add(line.substring(NOTE.length()).strip());
      } else {
        rest.append(line);
      }
      rest.append('\n');
    }
    Replay keys = Replay.parse(rest.toString(), name, List.of(program));
    Setup setup = keys.setup().withOptions(options).withRevision(revision);
    PausedGame game = of(new Replay(setup, keys.rewound(), keys.steps(), keys.notes()));
    return game.withNotes(notes, TopScore.table(setup, options));
  }

  /** The checksum comes last, so notes that were cut short or spoilt count as none. */
  private PausedGame withNotes(List<String> notes, String playedTable) {
    String notedTable = playedTable;
    int notedScore = score;
    Purpose notedPurpose = new Purpose.Own();
    int storedHash = 0;
    Memory memory = new Memory();
    try {
      for (String note : notes) {
        String value = note.substring(note.indexOf(' ') + 1);
        if (note.startsWith("rival ")) {
          // Release 1.1.0 knew no more of a rival than their score.
          Notes.Rival rival = new Notes.Rival("", Integer.parseInt(value));
          notedPurpose = new Purpose.Try("", false, Notes.against(rival));
        } else if (note.startsWith("try ") || note.startsWith("today ")) {
          notedPurpose =
              new Purpose.Try(Json.unquote(value), note.startsWith("today "), replay.notes());
        } else if (note.startsWith("table ")) {
          notedTable = Json.unquote(value);
        } else if (note.startsWith("score ")) {
          notedScore = Integer.parseInt(value);
        } else if (note.startsWith("memory ")) {
          memory.put(value.split(" ", 2)[0], Json.unquote(value.substring(value.indexOf(' ') + 1)));
        } else if (note.startsWith("basis ")) {
          storedHash = Integer.parseInt(value);
        } else if (note.startsWith("checksum ")) {
          Snapshot noted = new Snapshot(memory.toMap(), storedHash, Integer.parseInt(value));
          return new PausedGame(replay, notedTable, notedScore, noted, notedPurpose);
        }
      }
    } catch (BadInputException | IllegalArgumentException spoilt) {
      // The keys are still good.
    }
    return new PausedGame(replay, playedTable, score, null, notedPurpose);
  }
}
