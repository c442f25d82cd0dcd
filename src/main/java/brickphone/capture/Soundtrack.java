package brickphone.capture;

import static java.util.Objects.requireNonNull;

import brickphone.api.Tune;
import brickphone.clip.Clip;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.replay.Playback;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;

/** Writes the sound of a game's clip as a WAV file. At any speed, its notes keep their pitch. */
final class Soundtrack {
  private Soundtrack() {}

  /** Returns the length in milliseconds. A tune that has begun rings on past the game's end. */
  static long write(Path file, Clip clip, boolean mute, DoubleConsumer progress)
      throws IOException {
    long start = -clip.timeOf(0);
    long end = start + clip.length();
    WavWriter.checkLength(WavWriter.sampleAt(clip.length()));
    try (WavWriter wav = WavWriter.open(file, start, end)) {
      Output tunes =
          new Output() {
            @Override
            public void tune(long nanos, Tune tune) {
              if (!mute && nanos <= clip.to()) {
                wav.tune(start + clip.timeOf(nanos), atSpeed(tune, clip.speed()));
                progress.accept(clip.partDone(nanos));
              }
            }
          };
      Playback.of(requireNonNull(clip.footage().game()).replay(), tunes);
      wav.finish(end);
    }
    return clip.length() / Game.MILLI;
  }

  /** Rounds the running time, and not each note, so that a long tune does not drift. */
  private static Tune atSpeed(Tune tune, double speed) {
    if (speed == 1) {
      return tune;
    }
    Tune faster = Tune.SILENCE;
    long nanos = 0;
    long written = 0;
    for (Tune.Note note : tune.notes()) {
      nanos += note.length().toNanos();
      long end = Math.round(nanos / speed / Game.MILLI);
      if (end > written) {
        faster = faster.then(note.hz(), (int) Math.min(Integer.MAX_VALUE, end - written));
        written = end;
      }
    }
    return faster;
  }
}
