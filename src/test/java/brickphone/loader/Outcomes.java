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

/** Collects what a listener is told. */
final class Outcomes implements AppFile.Listener {
  private final BlockingQueue<Object> told = new LinkedBlockingQueue<>();

  static AppLoadException errorOf(Path file) {
    Outcomes outcomes = new Outcomes();
    AppFile.at(file).load(outcomes);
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

  @Override
  public void loaded(Program program) {
    told.add(program);
  }

  @Override
  public void failed(AppLoadException error) {
    told.add(error);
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
