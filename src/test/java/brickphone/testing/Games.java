package brickphone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.App;
import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Plays replays of the built-in apps. */
public final class Games {
  private Games() {}

  /** Returns a program whose code is trusted not to hang, and that has no files. */
  public static Program program(Supplier<App> factory) {
    return factory::get;
  }

  /** Reads a replay in which a semicolon also ends a line: "app snake; wait 1s; tap 2". */
  public static Replay replay(String script) {
    return Replay.parse(script.replace(';', '\n'), "test.replay", BuiltInApps.builtIn());
  }

  /** Plays a script to its end, and asserts that its expect lines hold. */
  public static Game play(String script) {
    Playback playback = Playback.of(replay(script), Output.NONE);
    assertThat(playback.failures()).isEmpty();
    return playback.game();
  }

  /** Returns each picture of a game in turn. */
  public static List<Frame> frames(Replay replay) {
    List<Frame> frames = new ArrayList<>();
    Playback.of(
        replay,
        new Output() {
          @Override
          public void frame(long nanos, Frame frame) {
            frames.add(frame);
          }
        });
    return frames;
  }

  /** Reads one of the three benchmark games: maze, typical or full-board. */
  public static Replay workload(String name) {
    return ReplayFile.read(workloadFile(name), BuiltInApps.builtIn()).replay();
  }

  public static Path workloadFile(String name) {
    return Path.of("src/test/resources/workloads", name + ".replay").toAbsolutePath();
  }
}
