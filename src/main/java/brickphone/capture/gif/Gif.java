package brickphone.capture.gif;

import brickphone.capture.style.CaptureStyle;
import brickphone.clip.CarriedGame;
import brickphone.clip.SceneSequence;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * A GIF that is yet to be written. It loops for ever.
 *
 * <pre>{@code
 * Gif.of(clip.scenes(progress), style).carrying(clip.carried()).writeTo(out);
 * }</pre>
 */
public record Gif(
    SceneSequence scenes, CaptureStyle style, boolean compact, @Nullable CarriedGame game) {
  public static Gif of(SceneSequence scenes, CaptureStyle style) {
    return new Gif(scenes, style, false, null);
  }

  /** Sends a frame's far-apart changes one after another, which shows part-frames for a moment. */
  public Gif compact(boolean on) {
    return new Gif(scenes, style, on, game);
  }

  /** Puts the game that the scenes show inside, for {@link ReplayBlock} to find. */
  public Gif carrying(@Nullable CarriedGame shown) {
    return new Gif(scenes, style, compact, shown);
  }

  /** Writes to a stream, and returns the GIF's length in milliseconds. */
  public long writeTo(OutputStream out) {
    GifStream stream = new GifStream(out);
    GifTimeline timeline = new GifTimeline(style, stream, compact);
    timeline.finish(scenes.play(timeline));
    stream.finish(game);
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
