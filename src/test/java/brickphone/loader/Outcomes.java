package brickphone.loader;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Collects how each load of an app went. */
final class Outcomes {
  private final BlockingQueue<Object> told = new LinkedBlockingQueue<>();

  static AppLoadException errorOf(Path file) {
    Outcomes outcomes = new Outcomes();
    outcomes.load(AppFile.at(file));
    return outcomes.next(AppLoadException.class);
  }

  /** Plays events, with semicolons between them, and returns the game. */
  static Game play(Program program, String events) {
    return play(program, events, Output.NONE);
  }

  static Game play(Program program, String events, Output output) {
    String text = "app " + program.id() + "\n" + events.replace(';', '\n');
    return Playback.of(Replay.parse(text, "test", List.of(program)), output).game();
  }

  /** Returns what stops the watching. */
  Runnable watch(AppFile file) {
    return file.watch(() -> load(file));
  }

  private void load(AppFile file) {
    try {
      told.add(file.loadOrExplain());
    } catch (AppLoadException error) {
      told.add(error);
    }
  }

  <T> T next(Class<T> type) {
    try {
      Object outcome = told.poll(1, TimeUnit.MINUTES);
      assertThat(outcome).isInstanceOf(type);
      return type.cast(outcome);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
