package brickphone.shell.storage;

import brickphone.core.Program;
import brickphone.replay.Replay;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the phone keeps. Nothing here fails: a storage tells the user of its own errors. */
public interface Storage {
  /** Returns all settings, those that this release doesn't know included. */
  Map<String, String> settings();

  void set(String key, String value);

  List<TopScore> topScores(String appId);

  /** Keeps a score, with the game that made it, if it beats its table's. Returns whether it did. */
  boolean offer(TopScore score, Replay game);

  Optional<Replay> recordGame(Program program, TopScore score);

  /** Takes a {@link Slot#name}, as {@link #dropPaused} does. */
  boolean hasPaused(String slot);

  /** Returns the paused game, set up for this version of the app's code. */
  Optional<PausedGame> paused(Slot slot);

  void keepPaused(PausedGame game);

  void dropPaused(String slot);

  /** Stores the score and memory of another window's paused game, which is being replaced. */
  default void rescue(PausedGame game, LocalDate today) {
    String appId = game.replay().setup().program().id();
    game.result(today).ifPresent(score -> offer(score, game.replay()));
    keepMemory(appId, game.memoryOver(memory(appId)));
  }

  Map<String, String> memory(String appId);

  void keepMemory(String appId, Map<String, String> memory);

  TuneStorage tuneStorage();

  /** Returns the texts of a list, oldest first. */
  List<String> texts(TextList list);

  void addText(TextList list, String text);

  /** Removes one of the texts that are equal to this one. The oldest of them is copy 0. */
  void removeText(TextList list, String text, int copy);

  /** Returns whether a list's changes would outlast this run. It may wait a moment to know. */
  boolean isSaved(TextList list);

  /** Returns a draft as it is stored now, whichever window wrote it, or else an empty text. */
  String draft(Draft draft);

  void keepDraft(Draft draft, String text);

  /**
   * Stores a draft in place of the last that this window knew. If another window has stored its own
   * since, that one joins the draft's list, and the result is true.
   */
  default boolean replaceDraft(Draft draft, String last, String next) {
    String found = draft(draft);
    boolean foreign = !found.isBlank() && !found.equals(last) && !found.equals(next);
    if (foreign) {
      addText(draft.list, found);
    }
    keepDraft(draft, next);
    return foreign;
  }
}
