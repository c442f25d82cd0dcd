package brickphone.shell.storage;

import brickphone.core.Program;
import brickphone.replay.Replay;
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

  boolean hasPaused(String appId);

  /** Returns the paused game, set up for this version of the app's code. */
  Optional<PausedGame> paused(Program program);

  void keepPaused(PausedGame game);

  void dropPaused(String appId);

  Map<String, String> memory(String appId);

  void keepMemory(String appId, Map<String, String> memory);

  TuneStorage tuneStorage();

  /** Returns the texts of a list, oldest first. */
  List<String> texts(TextList list);

  void addText(TextList list, String text);

  /** Removes the oldest text that is equal to this one. */
  void removeText(TextList list, String text);
}
