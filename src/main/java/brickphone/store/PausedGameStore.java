package brickphone.store;

import brickphone.core.Program;
import brickphone.io.InputFiles;
import brickphone.replay.Replay;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.TopScore;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Stores one unfinished game for each app, as a replay file. */
final class PausedGameStore {
  private final WriteQueue writes;
  private final Path folder;
  private final ScoreStore scores;

  /** What this window has paused or ended since the launch, saved or not. */
  private final Map<String, Optional<PausedGame>> fresh = new HashMap<>();

  /** Each file as this window last saw it. One that differs holds another window's game. */
  private final Map<String, String> ours = new ConcurrentHashMap<>();

  PausedGameStore(WriteQueue writes, Path folder, ScoreStore scores) {
    this.writes = writes;
    this.folder = folder;
    this.scores = scores;
  }

  boolean has(String appId) {
    Optional<PausedGame> known = fresh.get(appId);
    return known == null ? Files.exists(file(appId)) : known.isPresent();
  }

  Optional<PausedGame> get(Program program) {
    String id = program.id();
    Optional<PausedGame> known = fresh.get(id);
    if (known != null || !has(id)) {
      return known == null ? Optional.empty() : known.map(game -> game.forProgram(program));
    }
    try {
      String text = text(id);
      PausedGame game = PausedGame.parse(text, file(id).toString(), program);
      ours.put(id, text);
      return Optional.of(game);
    } catch (BadInputException error) {
      fresh.put(id, Optional.empty());
      writes.later(() -> makeRoom(program));
      return Optional.empty();
    }
  }

  void keep(PausedGame game) {
    Program program = game.replay().setup().program();
    String id = program.id();
    fresh.put(id, Optional.of(game));
    writes.later(
        () -> {
          if (makeRoom(program)) {
            String text = game.toText();
            WriteQueue.write(file(id), text);
            ours.put(id, text);
          }
        });
  }

  void drop(String appId) {
    fresh.put(appId, Optional.empty());
    writes.later(
        () -> {
          try {
            if (text(appId).equals(ours.remove(appId))) {
              Files.delete(file(appId));
            }
          } catch (BadInputException error) {
            // There is none, or it is not ours to delete.
          }
        });
  }

  /** Sees that nothing is lost by replacing the file. Returns false if it must stay. */
  private boolean makeRoom(Program program) throws IOException {
    Path file = file(program.id());
    try {
      String text = Files.exists(file) ? text(program.id()) : null;
      if (text != null && !text.equals(ours.get(program.id()))) {
        recordScore(PausedGame.parse(text, file.toString(), program));
      }
    } catch (BadInputException error) {
      if (error.isTooNew()) {
        writes.report(error.getMessage() + " The paused game is left alone.");
        return false;
      }
      writes.setAside(file, error.getMessage().lines().findFirst().orElse(""));
    }
    return true;
  }

  private void recordScore(PausedGame game) throws IOException {
    Optional<TopScore> score = game.result(LocalDate.now(ZoneId.systemDefault()));
    if (score.isPresent()) {
      scores.save(score.get(), game.replay());
    }
  }

  private String text(String appId) {
    return InputFiles.readText(file(appId), Replay.LIMIT_MEGABYTES);
  }

  private Path file(String appId) {
    return folder.resolve(FileNames.of(appId + ".replay"));
  }
}
