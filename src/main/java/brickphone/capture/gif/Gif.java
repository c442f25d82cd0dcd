package brickphone.capture.gif;

import brickphone.capture.Capture;
import brickphone.capture.CaptureStyle;
import brickphone.capture.Drafts;
import brickphone.capture.ReplayFile;
import brickphone.replay.Replay;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A GIF that is yet to be written. It loops for ever.
 *
 * <pre>{@code
 * Gif.of(SceneSequence.of(replay).held(hold), framing).carrying(replay).write(file);
 * }</pre>
 */
public final class Gif {
  private final SceneSequence scenes;
  private final CaptureStyle captureStyle;
  private final boolean compact;
  private final @Nullable Replay replay;

  private Gif(
      SceneSequence scenes, CaptureStyle captureStyle, boolean compact, @Nullable Replay replay) {
    this.scenes = scenes;
    this.captureStyle = captureStyle;
    this.compact = compact;
    this.replay = replay;
  }

  public static Gif of(SceneSequence scenes, CaptureStyle captureStyle) {
    return new Gif(scenes, captureStyle, false, null);
  }

  /** Sends a frame's far-apart changes one after another, which shows part-frames for a moment. */
  public Gif compact(boolean on) {
    return new Gif(scenes, captureStyle, on, replay);
  }

  /** Puts a replay inside, for {@link ReplayFile} to find. It is for a film of the whole game. */
  public Gif carrying(@Nullable Replay game) {
    return new Gif(scenes, captureStyle, compact, game);
  }

  /** Replaces a file once the new one is whole. An error is a {@link BadInput}. */
  public Capture write(Path file) {
    return Drafts.write(
        file,
        temporary -> {
          try (OutputStream out = Drafts.open(temporary)) {
            return writeTo(out);
          }
        });
  }

  /** Writes to a stream, and returns the GIF's length in milliseconds. */
  public long writeTo(OutputStream out) {
    GifStream stream = new GifStream(out);
    GifTimeline timeline = new GifTimeline(captureStyle, stream, compact);
    timeline.finish(scenes.play(timeline));
    stream.finish(replay);
    return timeline.millis();
  }

  /** Returns whether the GIF takes at most so many bytes. It stops encoding once it takes more. */
  public boolean fits(long bytes) {
    try {
      writeTo(new Gauge(bytes));
      return true;
    } catch (UncheckedIOException tooBig) {
      return false;
    }
  }

  private static final class Gauge extends OutputStream {
    private long room;

    Gauge(long room) {
      this.room = room;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[1], 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      room -= length;
      if (room < 0) {
        throw new IOException("it does not fit");
      }
    }
  }
}
