package brickphone.store;

import brickphone.core.Memory;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.Choices;
import brickphone.replay.Replay;
import brickphone.shell.Setting;
import brickphone.shell.Settings;
import brickphone.shell.Storage;
import brickphone.shell.TopScore;
import brickphone.shell.composer.TuneShelf;
import brickphone.text.BadInput;
import brickphone.text.Spelling;
import java.nio.file.Path;
import java.util.Collections;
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
public final class Store implements Storage {
  private static final String MEMORY_PREFIX = "memory.";

  private final Home home;
  private final Disk disk;
  private final TextFile settingsFile;
  private final Map<String, String> settings;
  private final ScoreBook scores;
  private final PausedGames paused;
  private final Map<String, Map<String, String>> memories = new HashMap<>();
  private @Nullable TuneBook tunes;

  /** Reads the settings. The user is told of each trouble once, on any thread. */
  public Store(Home home, Consumer<String> user) {
    this.home = home;
    disk = new Disk(home.data(), user);
    settingsFile = new TextFile(disk, home.settingsFile(), "Brickphone's settings.", "");
    settings = settingsFile.read();
    scores = new ScoreBook(disk, home.data());
    paused = new PausedGames(disk, home.data().resolve("paused"), scores);
  }

  /** Looks for trouble that the user should know of before playing. */
  public void check(List<Program> programs) {
    for (Setting setting : Setting.values()) {
      String typed = settings.get(setting.key());
      if (typed != null && setting.understand(typed) == null) {
        String fault = Spelling.unknown(setting.key(), typed, setting.choices);
        disk.tell(home.settingsFile() + ": " + fault + " For now it is " + setting.byDefault + ".");
      }
    }
    for (Program program : programs) {
      settings.forEach((key, typed) -> checkOption(program, key, typed));
    }
    // Taking the lock shows whether the folder can be written.
    disk.later(() -> scores.of(""));
  }

  private void checkOption(Program program, String key, String typed) {
    String prefix = Settings.key(program, "");
    if (key.startsWith(prefix)) {
      Setup usual = Setup.of(program);
      String option = key.substring(prefix.length());
      try {
        if (usual.options().containsKey(option)) {
          Choices.set(usual, option, typed);
        }
      } catch (BadInput fault) {
        disk.tell(home.settingsFile() + ": " + key + " is ignored: " + fault.getMessage());
      }
    }
  }

  /** Waits until everything is on the disk. */
  public void flush() {
    disk.flush();
  }

  @Override
  public Map<String, String> settings() {
    return Collections.unmodifiableMap(settings);
  }

  @Override
  public void set(String key, String value) {
    if (!value.equals(settings.put(key, value))) {
      disk.later(() -> settingsFile.update(all -> all.put(key, value)));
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
  public Optional<Replay> paused(Program program) {
    return paused.get(program);
  }

  @Override
  public void keepPaused(Replay game) {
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
        disk.tell(appId + " starts without " + line.getKey() + ": " + e.getMessage() + ".");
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
    disk.later(() -> memoryFile(appId).update(change));
  }

  private TextFile memoryFile(String appId) {
    Path file = home.data().resolve("memory").resolve(Home.fileName(appId + ".txt"));
    return new TextFile(disk, file, "What " + appId + " remembers between games.", "");
  }

  @Override
  public TuneShelf tuneShelf() {
    if (tunes == null) {
      tunes = new TuneBook(disk, home.data().resolve("tunes.txt"));
    }
    return tunes;
  }
}
