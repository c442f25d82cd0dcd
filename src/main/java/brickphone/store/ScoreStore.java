package brickphone.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.shell.storage.TopScore;
import brickphone.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Stores the top scores in one file, and each record's game in a replay file. */
final class ScoreStore {
  private final Disk disk;
  private final WriteQueue writes;
  private final Path records;
  private final KeyValueFile file;

  private final Map<Path, Replay> unsavedGames = new ConcurrentHashMap<>();

  ScoreStore(Disk disk, WriteQueue writes, Path folder) {
    this.disk = disk;
    this.writes = writes;
    this.records = folder.resolve("records");
    Path path = folder.resolve("scores.txt");
    String heading = "Brickphone's top scores: game and options = score and date.";
    this.file = new KeyValueFile(disk, writes, path, heading, ScoreLines::parse);
    disk.preload(path, KeyValueFile.LIMIT_MEGABYTES);
  }

  List<TopScore> all() {
    List<TopScore> scores = new ArrayList<>();
    new TreeMap<>(file.entries()).forEach((key, value) -> scores.add(ScoreLines.score(key, value)));
    return scores;
  }

  /** Reads each top score's game, so that it is at hand if the player asks to watch it. */
  void preloadGames() {
    all().forEach(score -> disk.preload(replayFile(score), Replay.LIMIT_MEGABYTES));
  }

  boolean offer(TopScore score, Replay game) {
    String key = ScoreLines.key(score);
    String value = ScoreLines.value(score);
    int best = ScoreLines.points(file.entries().getOrDefault(key, "0"));
    Path path = replayFile(score);
    if (score.score() > best) {
      unsavedGames.put(path, game);
      writes.later(path, () -> saveGame(path));
      file.change(all -> all.merge(key, value, ScoreLines::better));
    } else if (score.score() == best) {
      // The disk may have had room for the score last time, but not for its game.
      writes.later(path, () -> saveGameIfMissing(path, game));
    }
    return score.score() > best;
  }

  /** Writes all that is waiting. A job for the disk. */
  void save() throws IOException {
    for (Path path : unsavedGames.keySet()) {
      saveGame(path);
    }
    file.save();
  }

  private void saveGame(Path path) throws IOException {
    Replay game = unsavedGames.get(path);
    if (game != null) {
      disk.write(path, game.toText().getBytes(UTF_8));
      unsavedGames.remove(path);
    }
  }

  private void saveGameIfMissing(Path path, Replay game) throws IOException {
    if (disk.read(path, Replay.LIMIT_MEGABYTES).isEmpty()) {
      unsavedGames.putIfAbsent(path, game);
    }
    saveGame(path);
  }

  /** Looks soon for the records that other windows have set. */
  void refreshLater() {
    writes.later(
        records,
        () -> {
          try {
            file.refresh();
          } catch (IOException e) {
            // Whoever needs the file reports it.
          }
        });
  }

  Optional<Replay> game(Program program, TopScore score) {
    Path path = replayFile(score);
    Replay unsaved = unsavedGames.get(path);
    try {
      Optional<byte[]> bytes =
          unsaved == null
              ? disk.lastSeen(path, Replay.LIMIT_MEGABYTES)
              : Optional.of(unsaved.toText().getBytes(UTF_8));
      return bytes.map(
          text -> Replay.read(new ByteArrayInputStream(text), path.toString(), List.of(program)));
    } catch (IOException e) {
      writes.cannotRead(path, e);
    } catch (BadInputException error) {
      writes.report(error.getMessage());
    }
    return Optional.empty();
  }

  private Path replayFile(TopScore score) {
    String table = (score.appId() + " " + score.table()).strip();
    String stem = table.replace(' ', '_').replace(':', '-') + "_" + score.score();
    return FileNames.in(records, stem, ".replay", disk);
  }
}
