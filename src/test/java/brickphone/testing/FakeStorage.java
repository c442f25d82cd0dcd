package brickphone.testing;

import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.shell.storage.Draft;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.shell.storage.TuneStorage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A storage that keeps everything in memory. Paused games go through their text, as on disk. */
public final class FakeStorage implements Storage {
  private final Map<String, String> settings = new HashMap<>();
  private final Map<TopScore, Replay> records = new LinkedHashMap<>();
  private final Map<String, String> paused = new HashMap<>();
  private final Map<String, Map<String, String>> memories = new HashMap<>();
  private final Map<TextList, List<String>> texts = new HashMap<>();
  private final TuneStorage tunes = new TuneStorage(this);
  private String tuneDraft = "";

  @Override
  public Map<String, String> settings() {
    return settings;
  }

  @Override
  public void set(String key, String value) {
    settings.put(key, value);
  }

  @Override
  public List<TopScore> topScores(String appId) {
    return records.keySet().stream().filter(score -> score.appId().equals(appId)).toList();
  }

  @Override
  public boolean offer(TopScore score, Replay game) {
    List<TopScore> rivals =
        topScores(score.appId()).stream().filter(old -> old.table().equals(score.table())).toList();
    if (rivals.stream().anyMatch(old -> old.score() >= score.score())) {
      return false;
    }
    rivals.forEach(records::remove);
    records.put(score, game);
    return true;
  }

  @Override
  public Optional<Replay> recordGame(Program program, TopScore score) {
    return Optional.ofNullable(records.get(score))
        .map(game -> Replay.parse(game.toText(), "record", List.of(program)));
  }

  @Override
  public boolean hasPaused(String appId) {
    return paused.containsKey(appId);
  }

  @Override
  public Optional<PausedGame> paused(Slot slot) {
    return Optional.ofNullable(paused.get(slot.name()))
        .map(text -> PausedGame.parse(text, "paused", slot.program()));
  }

  @Override
  public void keepPaused(PausedGame game) {
    paused.put(game.slot().name(), game.toText());
  }

  @Override
  public void dropPaused(String appId) {
    paused.remove(appId);
  }

  @Override
  public Map<String, String> memory(String appId) {
    return memories.getOrDefault(appId, Map.of());
  }

  @Override
  public void keepMemory(String appId, Map<String, String> memory) {
    memories.put(appId, Map.copyOf(memory));
  }

  @Override
  public List<String> texts(TextList list) {
    return List.copyOf(texts.getOrDefault(list, List.of()));
  }

  @Override
  public void addText(TextList list, String text) {
    texts.computeIfAbsent(list, unused -> new ArrayList<>()).add(text);
  }

  @Override
  public void removeText(TextList list, String text, int copy) {
    List<String> all = texts.getOrDefault(list, List.of());
    for (int i = 0, seen = 0; i < all.size(); i++) {
      if (all.get(i).equals(text) && seen++ == copy) {
        all.remove(i);
        return;
      }
    }
  }

  @Override
  public boolean isSaved(TextList list) {
    return true;
  }

  @Override
  public String draft(Draft draft) {
    return draft == Draft.TUNE ? tuneDraft : settings.getOrDefault("message-draft", "");
  }

  @Override
  public void keepDraft(Draft draft, String text) {
    if (draft == Draft.TUNE) {
      tuneDraft = text;
    } else {
      set("message-draft", text);
    }
  }

  @Override
  public TuneStorage tuneStorage() {
    return tunes;
  }
}
