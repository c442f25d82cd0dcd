package brickphone.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Storage;
import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Stores one unfinished game for each app and each challenge, as a replay file. A file is replaced
 * or deleted only once the scores, memory and challenges, which may have come from it, are on the
 * disk.
 */
final class PausedGameStore {
  private final Disk disk;
  private final WriteQueue writes;
  private final Path folder;
  private final ScoreStore scores;
  private final MemoryStore memories;
  private final KeyValueFile challenges;
  private final Storage storage;
  private final Map<String, PausedFile> files = new HashMap<>();

  PausedGameStore(
      Disk disk,
      WriteQueue writes,
      Path folder,
      ScoreStore scores,
      MemoryStore memories,
      KeyValueFile challenges,
      Storage storage) {
    this.disk = disk;
    this.writes = writes;
    this.folder = folder;
    this.scores = scores;
    this.memories = memories;
    this.challenges = challenges;
    this.storage = storage;
    disk.preloadFolder(folder, ".replay", Replay.LIMIT_MEGABYTES);
  }

  PausedFile of(String name) {
    return files.computeIfAbsent(name, PausedFile::new);
  }

  /** One paused game. An app's own has the app's id for its name. */
  final class PausedFile {
    private final String name;
    private final Path file;

    /** The file as it was at the launch, until it is parsed, replaced or dropped. */
    private Optional<byte[]> unparsed = Optional.empty();

    private volatile @Nullable PausedGame game;

    /** The file as this window took it or wrote it. One that differs is another window's. */
    private volatile byte[] ours = new byte[0];

    private PausedFile(String name) {
      this.name = name;
      this.file = FileNames.in(folder, name, ".replay", disk);
      try {
        unparsed = disk.lastSeen(file, Replay.LIMIT_MEGABYTES);
      } catch (IOException e) {
        writes.cannotRead(file, e);
      }
    }

    boolean isTaken() {
      return game != null || unparsed.isPresent();
    }

    Optional<PausedGame> get(Program program) {
      if (unparsed.isPresent()) {
        byte[] bytes = unparsed.get();
        unparsed = Optional.empty();
        try {
          game = parse(bytes, program);
          ours = bytes;
        } catch (BadInputException error) {
          writes.later(file, () -> makeRoom(program));
        }
      }
      return Optional.ofNullable(game).map(known -> known.forProgram(program));
    }

    void keep(PausedGame next) {
      unparsed = Optional.empty();
      game = next;
      writes.later(file, () -> write(next));
      scores.refreshLater();
    }

    void drop() {
      unparsed = Optional.empty();
      game = null;
      writes.later(file, this::delete);
    }

    private void write(PausedGame next) throws IOException {
      makeRoom(next.replay().setup().program());
      saveResults();
      byte[] bytes = next.toText().getBytes(UTF_8);
      disk.write(file, bytes);
      ours = bytes;
    }

    private void delete() throws IOException {
      saveResults();
      if (disk.read(file, Replay.LIMIT_MEGABYTES).filter(this::isOurs).isPresent()) {
        disk.delete(file);
      }
    }

    private void saveResults() throws IOException {
      scores.save();
      memories.save(name);
      challenges.save();
    }

    /** Sees that nothing is lost by replacing the file. */
    private void makeRoom(Program program) throws IOException {
      Optional<byte[]> found = disk.read(file, Replay.LIMIT_MEGABYTES);
      if (found.isEmpty() || isOurs(found.get())) {
        return;
      }
      try {
        storage.rescue(parse(found.get(), program), LocalDate.now(ZoneId.systemDefault()));
      } catch (BadInputException error) {
        if (error.isTooNew()) {
          writes.report(error.getMessage() + " The paused game is left alone.");
          throw new WriteQueue.LeftAloneException();
        }
        String why = error.getMessage().lines().findFirst().orElse("");
        writes.report(why + " " + disk.setAside(file, () -> disk.delete(file)));
      }
    }

    private boolean isOurs(byte[] bytes) {
      return bytes.length > 0 && Arrays.equals(bytes, ours);
    }

    private PausedGame parse(byte[] bytes, Program program) {
      String text = LineReader.read(new ByteArrayInputStream(bytes), file, Replay.LIMIT_MEGABYTES);
      return PausedGame.parse(text, file.toString(), program);
    }
  }
}
