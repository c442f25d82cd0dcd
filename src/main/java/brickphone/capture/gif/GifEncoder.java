package brickphone.capture.gif;

import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.IndexedRenderer;
import brickphone.core.Scene;
import brickphone.render.lcd.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Turns scenes and their delays into a GIF's images. Its memory does not grow with their number.
 */
final class GifEncoder {
  /** A delay holds 65,535. The rest is room for {@link #linger}. */
  private static final int LONGEST_DELAY = 60_000;

  static final int LONGEST_LINGER = 5_000;

  private final IndexedRenderer renderer;
  private final GifSink sink;
  private final boolean compact;
  private final int[] palette;
  private final FrameDiff diff;
  private final ImageCoder coder;
  private long now;
  private int delay;
  private boolean lingering;

  GifEncoder(CaptureStyle style, GifSink sink, boolean compact) {
    renderer = style.renderer();
    this.sink = sink;
    this.compact = compact;
    palette = renderer.palette();
    diff = new FrameDiff(renderer.pixels(), renderer.layout().width());
    coder = new ImageCoder(diff, renderer.pixels().length, style);
    sink.header(GifBlocks.header(renderer.layout().width(), renderer.layout().height(), palette));
  }

  /** Shows a scene for so many hundredths of a second: at least 2, unless it has settled before. */
  void show(Scene scene, long centis) {
    if (lingering) {
      linger(0);
    }
    long end = now + centis;
    do {
      Rect changed = diff.bounds(renderer.paint(now * GifTimeline.CENTI, scene));
      boolean last = renderer.settled() || end - now < 2 * GifTimeline.SHORTEST;
      long until = last ? end : now + GifTimeline.SHORTEST;
      if (now == 0) {
        // Some viewers take a GIF's size from its first image, so that has the margins too.
        add(new Rect(0, 0, renderer.layout().width(), renderer.layout().height()));
      } else if (compact) {
        addInParts(changed, (until - now) / GifTimeline.SHORTEST);
      } else if (!changed.isEmpty()) {
        add(changed);
      }
      holdUntil(until);
    } while (now < end);
  }

  /** Shows a scene until it has settled. */
  void settle(Scene scene) {
    do {
      show(scene, GifTimeline.SHORTEST);
    } while (!renderer.settled());
  }

  /** Adds to the last delay, but only until more is shown. */
  void linger(int centis) {
    sink.delay(delay + centis);
    lingering = centis > 0;
  }

  /** What darkens goes first, as on the real screen: a snake's head before its tail. */
  private void addInParts(Rect changed, long most) {
    List<Rect> regions = new ArrayList<>(DirtyRegions.of(diff, changed, most));
    regions.sort(Comparator.comparingLong(region -> diff.lightening(region, palette)));
    for (Rect region : regions) {
      Rect rest = diff.bounds(region);
      if (!rest.isEmpty()) {
        add(rest);
      }
    }
  }

  private void add(Rect area) {
    sink.image(coder.code(area));
    delay = GifTimeline.SHORTEST;
    now += delay;
  }

  /** Keeps the picture until an instant, with blank images where one delay can't hold that. */
  private void holdUntil(long end) {
    long total = delay + end - now;
    while (total > LONGEST_DELAY) {
      int part = (int) Math.min(LONGEST_DELAY, total - GifTimeline.SHORTEST);
      sink.delay(part);
      sink.image(ImageCoder.blank());
      total -= part;
    }
    delay = (int) total;
    sink.delay(delay);
    now = end;
  }

  /** Returns the length so far, in hundredths of a second. */
  long length() {
    return now;
  }
}
