package brickphone.capture;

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
 * Gif.of(Film.of(replay).held(hold), framing).carrying(replay).write(file);
 * }</pre>
 */
public final class Gif {
  private final Film film;
  private final Framing framing;
  private final boolean compact;
  private final @Nullable Replay replay;

  private Gif(Film film, Framing framing, boolean compact, @Nullable Replay replay) {
    this.film = film;
    this.framing = framing;
    this.compact = compact;
    this.replay = replay;
  }

  public static Gif of(Film film, Framing framing) {
    return new Gif(film, framing, false, null);
  }

  /** Sends a frame's far-apart changes one after another, which shows part-frames for a moment. */
  public Gif compact(boolean on) {
    return new Gif(film, framing, on, replay);
  }

  /** Puts a replay inside, for {@link ReplayFile} to find. It is for a film of the whole game. */
  public Gif carrying(@Nullable Replay game) {
    return new Gif(film, framing, compact, game);
  }

  /** Replaces a file once the new one is whole. A fault is a {@link BadInput}. */
  public Capture write(Path file) {
    return Drafts.write(
        file,
        draft -> {
          try (OutputStream out = Drafts.open(draft)) {
            return writeTo(out);
          }
        });
  }

  /** Writes to a stream, and returns the GIF's length in milliseconds. */
  public long writeTo(OutputStream out) {
    GifStream stream = new GifStream(out);
    Shutter shutter = new Shutter(framing, stream, compact);
    shutter.finish(film.play(shutter));
    stream.finish(replay);
    return shutter.millis();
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
