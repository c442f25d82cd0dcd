package brickphone.capture;

import brickphone.api.Tune;
import brickphone.capture.gif.SceneSequence;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;

/** A stretch of a game, and a rest on its last picture. Times are nanoseconds. */
public record Excerpt(Replay replay, long from, long to, long hold) {
  public long length() {
    return to - from + hold;
  }

  /** Returns the pictures. As they are played, {@code progress} hears the part done, up to 1. */
  public SceneSequence scenes(DoubleConsumer progress) {
    SceneSequence watched =
        viewer ->
            SceneSequence.of(replay)
                .play(
                    (nanos, scene) -> {
                      viewer.scene(nanos, scene);
                      progress.accept(partDone(nanos));
                    });
    return watched.trimmed(from, to).held(hold);
  }

  /**
   * Writes the sound, and replaces a file once the new one is whole. Throws {@link
   * BadInputException}.
   */
  public Capture writeWav(Path file, boolean mute, DoubleConsumer progress) {
    return Capture.write(
        file,
        temporary -> {
          sound(temporary, mute, progress);
          return length() / Game.MILLI;
        });
  }

  /** A tune that has begun rings on into the rest. */
  void sound(Path file, boolean mute, DoubleConsumer progress) throws IOException {
    try (WavWriter wav = WavWriter.open(file, from, to + hold)) {
      Output tunes =
          new Output() {
            @Override
            public void tune(long nanos, Tune tune) {
              if (!mute && nanos <= to) {
                wav.tune(nanos, tune);
                progress.accept(partDone(nanos));
              }
            }
          };
      Playback.of(replay, tunes);
      wav.finish(to + hold);
    }
  }

  private double partDone(long nanos) {
    return (double) (nanos - from) / Math.max(1, to - from);
  }
}
