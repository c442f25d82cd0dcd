package brickphone.store;

import brickphone.core.Memory;
import brickphone.core.Program;
import brickphone.io.TemporaryFiles;
import brickphone.replay.Replay;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.shell.storage.TuneStorage;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The phone's storage, in the home folder. What is kept counts at once and is written soon after,
 * so a slow or read-only disk never holds up a game. Use it from one thread.
 */
public final class FileStorage implements Storage {
  private static final String MEMORY_PREFIX = "memory.";

  private final UserDirectories home;
  private final WriteQueue writes;
  private final KeyValueFile settingsFile;
  private final Map<String, String> settings;
  private final ScoreStore scores;
  private final PausedGameStore paused;
  private final Map<String, Map<String, String>> memories = new HashMap<>();
  private final Map<TextList, TextListStore> textLists = new EnumMap<>(TextList.class);
  private @Nullable TuneStore tunes;

  /** Reads the settings. The user is told of each error once, on any thread. */
  public FileStorage(UserDirectories home, Consumer<String> user) {
    this.home = home;
    writes = new WriteQueue(home.data(), user);
    settingsFile = new KeyValueFile(writes, home.settingsFile(), "Brickphone's settings.", "");
    settings = settingsFile.read();
    scores = new ScoreStore(writes, home.data());
    paused = new PausedGameStore(writes, home.data().resolve("paused"), scores);
  }

  /** Looks for error that the user should know of before playing. */
  public void check(List<Program> programs) {
    new Settings(settings)
        .check(programs, error -> writes.report(home.settingsFile() + ": " + error));
    // Taking the lock shows whether the folder can be written.
    writes.later(() -> scores.of(""));
    writes.later(this::sweep);
  }

  private void sweep() {
    for (Path folder : List.of(home.config(), home.data(), home.cache(), home.captures())) {
      TemporaryFiles.sweep(folder);
    }
    for (String folder : List.of("paused", "records", "memory")) {
      TemporaryFiles.sweep(home.data().resolve(folder));
    }
  }

  /** Waits until everything is on the disk. */
  public void flush() {
    writes.flush();
  }

  @Override
  public Map<String, String> settings() {
    return Collections.unmodifiableMap(settings);
  }

  @Override
  public void set(String key, String value) {
    if (!value.equals(settings.put(key, value))) {
      writes.later(() -> settingsFile.update(all -> all.put(key, value)));
    }
  }

  @Override
  public List<TopScore> topScores(String appId) {
    return scores.of(appId);
  }

  @Override
  public boolean offer(TopScore score, Replay game) {
    return scores.offer(score, game);
  }

  @Override
  public Optional<Replay> recordGame(Program program, TopScore score) {
    return scores.game(program, score);
  }

  @Override
  public boolean hasPaused(String appId) {
    return paused.has(appId);
  }

  @Override
  public Optional<PausedGame> paused(Program program) {
    return paused.get(program);
  }

  @Override
  public void keepPaused(PausedGame game) {
    paused.keep(game);
  }

  @Override
  public void dropPaused(String appId) {
    paused.drop(appId);
  }

  @Override
  public Map<String, String> memory(String appId) {
    return memories.computeIfAbsent(appId, this::readMemory);
  }

  private Map<String, String> readMemory(String appId) {
    Memory memory = new Memory();
    for (Map.Entry<String, String> line : memoryFile(appId).read().entrySet()) {
      try {
        if (line.getKey().startsWith(MEMORY_PREFIX)) {
          memory.put(line.getKey().substring(MEMORY_PREFIX.length()), line.getValue());
        }
      } catch (IllegalArgumentException e) {
        writes.report(appId + " starts without " + line.getKey() + ": " + e.getMessage() + ".");
      }
    }
    return memory.toMap();
  }

  @Override
  public void keepMemory(String appId, Map<String, String> memory) {
    Map<String, String> before = memory(appId);
    if (before.equals(memory)) {
      return;
    }
    memories.put(appId, memory);
    Consumer<Map<String, String>> change =
        all -> {
          before.keySet().forEach(key -> all.remove(MEMORY_PREFIX + key));
          memory.forEach((key, text) -> all.put(MEMORY_PREFIX + key, text));
        };
    writes.later(() -> memoryFile(appId).update(change));
  }

  private KeyValueFile memoryFile(String appId) {
    Path file = home.data().resolve("memory").resolve(FileNames.of(appId + ".txt"));
    return new KeyValueFile(writes, file, "What " + appId + " remembers between games.", "");
  }

  @Override
  public List<String> texts(TextList list) {
    return textList(list).all();
  }

  @Override
  public void addText(TextList list, String text) {
    textList(list).add(text);
  }

  @Override
  public void removeText(TextList list, String text) {
    textList(list).remove(text);
  }

  private TextListStore textList(TextList list) {
    return textLists.computeIfAbsent(list, unused -> new TextListStore(writes, home.data(), list));
  }

  @Override
  public TuneStorage tuneStorage() {
    if (tunes == null) {
      tunes = new TuneStore(writes, home.data().resolve("tunes.txt"));
    }
    return tunes;
  }
}
