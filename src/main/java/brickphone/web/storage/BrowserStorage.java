package brickphone.web.storage;

import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.shell.settings.Setting;
import brickphone.shell.storage.Draft;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.shell.storage.TuneStorage;
import brickphone.text.BadInputException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Keeps what the phone remembers in the browser. docs/web.md lists the items. */
public final class BrowserStorage implements Storage {
  final Items items;
  private final Scores scores;
  private final TuneStorage tunes = new TuneStorage(this);
  private final Supplier<LocalDate> today;

  /** Each paused game as this tab last saw it. One that differs is another tab's. */
  private final Map<String, String> ours = new HashMap<>();

  /** Pages of different names share nothing. */
  public BrowserStorage(
      KeyValues store, String pageName, Supplier<LocalDate> today, Consumer<String> problems) {
    items = new Items(store, pageName, problems);
    scores = new Scores(items);
    this.today = today;
  }

  @Override
  public Map<String, String> settings() {
    return items.under("setting/");
  }

  @Override
  public void set(String key, String value) {
    items.put("setting/" + key, value);
  }

  @Override
  public List<TopScore> topScores(String appId) {
    return scores.best(appId);
  }

  @Override
  public boolean offer(TopScore score, Replay game) {
    return scores.offer(score, game);
  }

  @Override
  public Optional<Replay> recordGame(Program program, TopScore score) {
    return scores.replay(score).flatMap(text -> parse(text, program));
  }

  @Override
  public boolean hasPaused(String slot) {
    return items.get("paused/" + slot).isPresent();
  }

  @Override
  public Optional<PausedGame> paused(Slot slot) {
    Optional<String> text = items.get("paused/" + slot.name());
    Optional<PausedGame> game = text.flatMap(found -> parsePaused(found, slot.program()));
    game.ifPresent(readable -> ours.put(slot.name(), text.orElseThrow()));
    return game;
  }

  @Override
  public void keepPaused(PausedGame game) {
    Slot slot = game.slot();
    items
        .get("paused/" + slot.name())
        .filter(text -> !text.equals(ours.get(slot.name())))
        .ifPresent(
            text ->
                parsePaused(text, slot.program())
                    .ifPresentOrElse(
                        other -> rescue(other, today.get()),
                        () -> items.put("unreadable/" + slot.name(), text)));
    String text = game.toText();
    ours.put(slot.name(), text);
    items.put("paused/" + slot.name(), text);
  }

  @Override
  public void dropPaused(String slot) {
    String known = ours.remove(slot);
    if (items.get("paused/" + slot).filter(text -> text.equals(known)).isPresent()) {
      items.remove("paused/" + slot);
    }
  }

  @Override
  public Map<String, String> memory(String appId) {
    return pairs(items.list("memory/" + appId));
  }

  /** Reads keys and values in turn. */
  static Map<String, String> pairs(List<String> texts) {
    Map<String, String> memory = new TreeMap<>();
    for (int i = 1; i < texts.size(); i += 2) {
      memory.put(texts.get(i - 1), texts.get(i));
    }
    return memory;
  }

  @Override
  public void keepMemory(String appId, Map<String, String> memory) {
    List<String> texts = new ArrayList<>();
    memory.forEach((key, value) -> texts.addAll(List.of(key, value)));
    items.putList("memory/" + appId, texts);
  }

  @Override
  public TuneStorage tuneStorage() {
    return tunes;
  }

  @Override
  public List<String> texts(TextList list) {
    return items.list(key(list));
  }

  @Override
  public void addText(TextList list, String text) {
    items.editList(key(list), texts -> texts.add(text));
  }

  @Override
  public void removeText(TextList list, String text, int copy) {
    items.editList(
        key(list),
        texts ->
            IntStream.range(0, texts.size())
                .filter(i -> texts.get(i).equals(text))
                .skip(copy)
                .findFirst()
                .ifPresent(texts::remove));
  }

  @Override
  public boolean isSaved(TextList list) {
    return items.isStored(key(list));
  }

  @Override
  public String draft(Draft draft) {
    return items.get(key(draft)).orElse("");
  }

  @Override
  public void keepDraft(Draft draft, String text) {
    items.put(key(draft), text);
  }

  static String key(Draft draft) {
    return draft == Draft.TUNE ? "draft" : "setting/" + Setting.MESSAGE_DRAFT.key;
  }

  static String key(TextList list) {
    return list.name().toLowerCase(Locale.ROOT);
  }

  private static Optional<Replay> parse(String text, Program program) {
    try {
      return Optional.of(Replay.parse(text, "the stored game", List.of(program)));
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }

  static Optional<PausedGame> parsePaused(String text, Program program) {
    try {
      return Optional.of(PausedGame.parse(text, "the stored game", program));
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }
}
