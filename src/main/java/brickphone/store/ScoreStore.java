package brickphone.store;

import brickphone.core.Program;
import brickphone.io.InputFiles;
import brickphone.replay.Replay;
import brickphone.shell.storage.TopScore;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Stores the top scores in one file, and each record's game in a replay file. */
final class ScoreStore {
  private final WriteQueue writes;
  private final Path records;
  private final KeyValueFile file;

  /** Records set since the launch. They count even if they can't be saved. */
  private final Map<String, String> fresh = new ConcurrentHashMap<>();

  private final Map<Path, Replay> freshGames = new ConcurrentHashMap<>();

  ScoreStore(WriteQueue writes, Path folder) {
    this.writes = writes;
    this.records = folder.resolve("records");
    this.file =
        new KeyValueFile(
            writes,
            folder.resolve("scores.txt"),
            "Brickphone's top scores: game and options = score and date.",
            "\\d{1,10}\\s+\\d{4}-\\d\\d-\\d\\d");
  }

  List<TopScore> of(String appId) {
    Map<String, String> all = new TreeMap<>(file.read());
    fresh.forEach((key, value) -> all.merge(key, value, ScoreStore::better));
    List<TopScore> scores = new ArrayList<>();
    all.forEach(
        (key, value) -> {
          if ((key + " ").startsWith(appId + " ")) {
            scores.add(
                new TopScore(
                    appId, key.substring(appId.length()).strip(), points(value), date(value)));
          }
        });
    return scores;
  }

  boolean offer(TopScore score, Replay game) {
    for (TopScore other : of(score.appId())) {
      if (other.table().equals(score.table()) && other.score() >= score.score()) {
        return false;
      }
    }
    fresh.put(key(score), value(score));
    freshGames.put(replayFile(score), game);
    writes.later(() -> save(score, game));
    return true;
  }

  /** Writes a score if it is the best on the disk, its replay first. A job for the disk. */
  void save(TopScore score, Replay game) throws IOException {
    String key = key(score);
    if (score.score() > points(file.read().getOrDefault(key, "0"))) {
      WriteQueue.write(replayFile(score), game.toText());
      file.update(all -> all.merge(key, value(score), ScoreStore::better));
    }
  }

  Optional<Replay> game(Program program, TopScore score) {
    Path path = replayFile(score);
    try {
      return Optional.of(
          freshGames.containsKey(path)
              ? freshGames.get(path)
              : Replay.parse(
                  InputFiles.readText(path, Replay.LIMIT_MEGABYTES),
                  path.toString(),
                  List.of(program)));
    } catch (BadInputException error) {
      writes.report(error.getMessage());
      return Optional.empty();
    }
  }

  private Path replayFile(TopScore score) {
    return records.resolve(
        FileNames.of(
            key(score).replace(' ', '_').replace(':', '-') + "_" + score.score() + ".replay"));
  }

  private static String key(TopScore score) {
    return (score.appId() + " " + score.table()).strip();
  }

  private static String value(TopScore score) {
    return score.score() + " " + score.date();
  }

  private static String better(String old, String challenger) {
    return points(challenger) > points(old) ? challenger : old;
  }

  private static int points(String value) {
    return (int) Math.min(Integer.MAX_VALUE, Long.parseLong(value.split("\\s", 2)[0]));
  }

  private static LocalDate date(String value) {
    try {
      return LocalDate.parse(value.substring(value.length() - "2000-01-01".length()));
    } catch (DateTimeParseException e) {
      return LocalDate.EPOCH;
    }
  }
}
