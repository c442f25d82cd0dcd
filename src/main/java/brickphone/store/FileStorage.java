package brickphone.store;

import static java.util.Objects.requireNonNull;

import brickphone.core.Program;
import brickphone.io.TemporaryFiles;
import brickphone.replay.Replay;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.Draft;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.shell.storage.TuneStorage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The phone's storage, in the home folder. The files are read at the launch. What is kept counts at
 * once and is written soon after, so a slow or full disk never holds up a game. Use it from one
 * thread.
 */
public final class FileStorage implements Storage {
  private static final Duration SAVE_PATIENCE = Duration.ofSeconds(2);

  private final UserDirectories home;
  private final Disk disk = new Disk();
  private final WriteQueue writes;
  private final KeyValueFile settingsFile;
  private final ScoreStore scores;
  private final MemoryStore memories;
  private final PausedGameStore paused;
  private final Map<TextList, TextListStore> textLists = new EnumMap<>(TextList.class);
  private final TuneStorage tunes = new TuneStorage(this);

  /** Reads the home's files. The user is told of each error once, on any thread. */
  public FileStorage(UserDirectories home, Consumer<String> user) {
    this(home, WriteQueue.PAUSE, user);
  }

  FileStorage(UserDirectories home, Duration pause, Consumer<String> user) {
    this.home = home;
    Path data = home.data();
    writes = new WriteQueue(data, pause, user);
    scores = new ScoreStore(disk, writes, data);
    memories = new MemoryStore(disk, writes, data.resolve("memory"));

    for (TextList list : TextList.values()) {
      textLists.put(list, new TextListStore(disk, writes, data, list));
    }
    KeyValueFile challenges = textList(TextList.CHALLENGES).file;
    paused =
        new PausedGameStore(
            disk, writes, data.resolve("paused"), scores, memories, challenges, this);
    String heading = "Brickphone's settings.";
    settingsFile = new KeyValueFile(disk, writes, home.settingsFile(), heading, KeyValueFile.PLAIN);
    // A message that is sent leaves the draft, which is a setting, for the Outbox.
    settingsFile.saveAfter(textList(TextList.OUTBOX).file);
    settingsFile.entries();
  }

  /** Looks for errors that the user should know of before playing. */
  public void check(List<Program> programs) {
    new Settings(settings())
        .check(programs, this::knows, error -> writes.report(home.settingsFile() + ": " + error));
    // Taking the lock for this shows whether the folder can be written.
    scores.refreshLater();
  }

  private boolean knows(String appId) {
    return appId.equals(settings().get(Setting.LAST_GAME.key))
        || hasPaused(appId)
        || !topScores(appId).isEmpty();
  }

  /** Reads ahead, and removes the temporary files of runs that were killed. For another thread. */
  public void tidy() {
    scores.preloadGames();
    for (Path folder : List.of(home.config(), home.data(), home.cache(), home.captures())) {
      TemporaryFiles.sweep(folder);
    }
  }

  /** Waits until everything is on the disk. Returns false if something could not be saved. */
  public boolean flush() {
    return writes.flush();
  }

  @Override
  public Map<String, String> settings() {
    return settingsFile.entries();
  }

  @Override
  public void set(String key, String value) {
    if (!value.equals(settings().get(key))) {
      settingsFile.change(all -> all.put(key, value));
    }
  }

  @Override
  public List<TopScore> topScores(String appId) {
    return scores.all().stream().filter(score -> score.appId().equals(appId)).toList();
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
  public boolean hasPaused(String slot) {
    return paused.of(slot).isTaken();
  }

  @Override
  public Optional<PausedGame> paused(Slot slot) {
    return paused.of(slot.name()).get(slot.program());
  }

  @Override
  public void keepPaused(PausedGame game) {
    paused.of(game.slot().name()).keep(game);
  }

  @Override
  public void dropPaused(String slot) {
    paused.of(slot).drop();
  }

  @Override
  public Map<String, String> memory(String appId) {
    return Collections.unmodifiableMap(memories.get(appId));
  }

  @Override
  public void keepMemory(String appId, Map<String, String> memory) {
    memories.keep(appId, memory);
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
  public void removeText(TextList list, String text, int copy) {
    textList(list).remove(text, copy);
  }

  @Override
  public boolean isSaved(TextList list) {
    return writes.saveNow(SAVE_PATIENCE) || textList(list).file.isSaved();
  }

  @Override
  public String draft(Draft draft) {
    return fileOf(draft).readAgain(keyOf(draft));
  }

  @Override
  public void keepDraft(Draft draft, String text) {
    String key = keyOf(draft);
    String known = fileOf(draft).entries().getOrDefault(key, "");
    fileOf(draft)
        .change(
            all -> {
              String found = all.getOrDefault(key, "");
              if (!found.isBlank() && !found.equals(known) && !found.equals(text)) {
                // Another window's, which reached the disk while this change waited.
                textList(draft.list).addOnce(found);
              }
              all.compute(
                  key, (unused, old) -> draft == Draft.TUNE && text.isEmpty() ? null : text);
            });
  }

  private KeyValueFile fileOf(Draft draft) {
    return draft == Draft.TUNE ? textList(TextList.TUNES).file : settingsFile;
  }

  private static String keyOf(Draft draft) {
    return draft == Draft.TUNE ? TextListStore.DRAFT : Setting.MESSAGE_DRAFT.key;
  }

  private TextListStore textList(TextList list) {
    return requireNonNull(textLists.get(list));
  }

  @Override
  public TuneStorage tuneStorage() {
    return tunes;
  }
}
