package brickphone.capture.gif;

import brickphone.capture.style.CaptureStyle;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import org.jspecify.annotations.Nullable;

/**
 * Gives the encoder each scene with its delay in hundredths of a second. It rounds the running
 * time, never a delay, so nothing drifts. Of scenes that come too fast for a GIF, the last is kept.
 */
public final class GifTimeline implements SceneTrack.Viewer {
  /** Nanoseconds in a hundredth of a second. */
  public static final long CENTI = 10 * Game.MILLI;

  /** Browsers play a shorter delay as a tenth of a second. */
  static final int SHORTEST = 2;

  private final CaptureStyle style;
  private final GifEncoder encoder;

  /** Held back, since a last scene that comes at the very end borrows its time from this one. */
  private @Nullable Scene previous;

  private Scene current = Scene.of(Frame.BLANK);
  private long start;

  public GifTimeline(CaptureStyle style, GifSink sink, boolean compact) {
    this.style = style;
    encoder = new GifEncoder(style, sink, compact);
  }

  public static long centis(long nanos) {
    return Math.floorDiv(nanos + CENTI / 2, CENTI);
  }

  @Override
  public void scene(long nanos, Scene scene) {
    Scene next = style.visible(scene);
    if (next.equals(current)) {
      return;
    }
    if (currentIsWritten() || centis(nanos) >= start + SHORTEST) {
      writePrevious();
      previous = current;
      start = Math.max(centis(nanos), encoder.length());
    }
    current = next;
  }

  /**
   * Writes all that is held back, as if the GIF ended at an instant. That is only a guess: the next
   * scene says what the time really is.
   */
  public void catchUp(long nanos) {
    writePrevious();
    if (!currentIsWritten()) {
      encoder.settle(current);
    }
    long unwritten = centis(nanos) - encoder.length();
    if (unwritten > GifEncoder.LONGEST_LINGER) {
      encoder.show(current, unwritten - GifEncoder.LONGEST_LINGER / 2);
    }
    encoder.linger((int) Math.max(0, centis(nanos) - encoder.length()));
  }

  /** Writes the rest, up to the GIF's end. */
  public void finish(long nanos) {
    long end = centis(nanos);
    start = Math.min(start, Math.max(end - SHORTEST, encoder.length() + SHORTEST));
    if (previous != null && start * CENTI > nanos && start == encoder.length() + SHORTEST) {
      previous = null; // It has no time to spare, and the GIF would run over.
      start = encoder.length();
    }
    writePrevious();
    encoder.show(current, Math.max(end - encoder.length(), currentIsWritten() ? 0 : SHORTEST));
  }

  /** Returns the length of what is written. */
  public long millis() {
    return encoder.length() * CENTI / Game.MILLI;
  }

  private boolean currentIsWritten() {
    return encoder.length() > start;
  }

  private void writePrevious() {
    if (previous != null) {
      encoder.show(previous, start - encoder.length());
      previous = null;
    }
  }
}
