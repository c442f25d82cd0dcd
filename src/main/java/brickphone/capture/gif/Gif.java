package brickphone.capture.gif;

import brickphone.replay.Replay;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * A GIF that is yet to be written. It loops for ever.
 *
 * <pre>{@code
 * Gif.of(SceneSequence.of(replay).held(hold), framing).carrying(replay).writeTo(out);
 * }</pre>
 */
public final class Gif {
  private final SceneSequence scenes;
  private final GifStyle style;
  private final boolean compact;
  private final @Nullable Replay replay;

  private Gif(SceneSequence scenes, GifStyle style, boolean compact, @Nullable Replay replay) {
    this.scenes = scenes;
    this.style = style;
    this.compact = compact;
    this.replay = replay;
  }

  public static Gif of(SceneSequence scenes, GifStyle style) {
    return new Gif(scenes, style, false, null);
  }

  /** Sends a frame's far-apart changes one after another, which shows part-frames for a moment. */
  public Gif compact(boolean on) {
    return new Gif(scenes, style, on, replay);
  }

  /**
   * Puts a replay inside, for {@link ReplayBlock} to find. It is for the scenes of the whole game.
   */
  public Gif carrying(@Nullable Replay game) {
    return new Gif(scenes, style, compact, game);
  }

  /** Writes to a stream, and returns the GIF's length in milliseconds. */
  public long writeTo(OutputStream out) {
    GifStream stream = new GifStream(out);
    GifTimeline timeline = new GifTimeline(style, stream, compact);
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
