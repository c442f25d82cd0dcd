package brickphone.desktop.window;

import brickphone.io.Errors;
import brickphone.io.Workers;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Cover;
import brickphone.render.skin.LoadedSkin;
import brickphone.render.skin.PhonePainter;
import brickphone.render.skin.SkinGeometry;
import brickphone.render.skin.SkinImage;
import brickphone.render.skin.SkinLoader;
import brickphone.render.skin.Skins;
import brickphone.text.BadInputException;
import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Loads and draws skins off the event thread. Each order cancels the one before it. Whatever is
 * quick, such as a cached picture or a sketch, has its own thread and never waits for a drawing.
 */
final class SkinWorker {
  /** Is called on the event thread, and only for the latest order. */
  interface Listener {
    /** A skin has to be measured before it loads. The default skin's geometry may stand in. */
    void measuring(SkinGeometry standIn);

    void skinLoaded(LoadedSkin loadedSkin);

    void show(PhonePicture picture);
  }

  private record Drawn(LoadedSkin skin, SkinImage image) {}

  private final ExecutorService quick = Workers.queue("skins");
  private final ExecutorService slow = Workers.queue("skin drawing");
  private final CountDownLatch firstFrame = new CountDownLatch(1);
  private final SkinLoader loader;
  private final Listener listener;
  private final Consumer<String> problems;
  private volatile @Nullable Drawn lastDrawn;

  // These belong to the event thread.
  private Order latest = new Order();
  private List<String> reported = List.of();

  SkinWorker(SkinLoader loader, Listener listener, Consumer<String> problems) {
    this.loader = loader;
    this.listener = listener;
    this.problems = problems;
  }

  /** Lets the slow work start, which would otherwise hold up the window's first frame. */
  void windowIsPainted() {
    firstFrame.countDown();
  }

  void load(String skin, String cover) {
    Order order = next();
    Runnable load =
        () -> {
          List<String> found = new ArrayList<>();
          LoadedSkin loaded = loader.load(skin, cover, found::add);
          loaded.warning().ifPresent(found::add);
          deliver(order, loaded, found);
        };
    order.run(
        quick,
        () -> {
          if (loader.mustMeasure(skin)) {
            SkinGeometry standIn = loader.loadDefault(Cover.ORIGINAL).geometry();
            order.tell(() -> listener.measuring(standIn));
            order.runAfterFirstFrame(load);
          } else {
            load.run();
          }
        });
  }

  /**
   * Draws the phone.
   *
   * @param scale of the LCD, or 0 for the largest that fits
   * @param lcdFirst whether to show the LCD alone meanwhile, if the skin has no sketch
   */
  void draw(LoadedSkin skin, int height, LcdStyle style, int scale, boolean lcdFirst) {
    Order order = next();
    Consumer<SkinImage> show =
        image ->
            order.show(new PhonePicture.WholePhone(image, PhonePainter.of(image, style, scale)));
    Consumer<SkinImage> keepAndShow = image -> show.accept(keep(skin, image));
    Runnable showLcd =
        () ->
            order.show(
                PhonePicture.ScreenAlone.of(
                    style, SkinGeometry.largestScale(style, skin.geometry().lcdAt(height))));
    order.run(
        quick,
        () -> {
          try {
            Optional<SkinImage> ready = ready(skin, height);
            if (ready.isPresent()) {
              keepAndShow.accept(ready.get());
              return;
            }
            Optional<SkinImage> sketch = loader.sketch(skin, height);
            if (sketch.isPresent()) {
              show.accept(sketch.get());
            } else if (lcdFirst) {
              showLcd.run();
            }
          } catch (OutOfMemoryError e) {
            // The drawing will report it.
            showLcd.run();
          }
          order.runAfterFirstFrame(
              () -> {
                try {
                  keepAndShow.accept(loader.draw(skin, height));
                  // Drawing grows the heap by many times the picture's size. The sketch is garbage
                  // too, once the event thread has swapped it out.
                  order.tell(() -> order.run(slow, Heap::trim));
                } catch (BadInputException | OutOfMemoryError error) {
                  failed(order, skin, new BadInputException(Errors.describe(error)));
                }
              });
        });
  }

  /** Drops whatever is still to come. */
  void cancel() {
    latest.cancel();
  }

  private Order next() {
    cancel();
    latest = new Order();
    return latest;
  }

  private Optional<SkinImage> ready(LoadedSkin skin, int height) {
    Drawn last = lastDrawn;
    return last != null && last.skin().equals(skin) && last.image().height() == height
        ? Optional.of(last.image())
        : loader.cached(skin, height);
  }

  private SkinImage keep(LoadedSkin skin, SkinImage image) {
    lastDrawn = new Drawn(skin, image);
    return image;
  }

  /** The default skin stands in for any other. When it fails itself, its sketch stays. */
  private void failed(Order order, LoadedSkin skin, BadInputException error) {
    if (skin.skin().looksLike(Skins.builtIn(Skins.DEFAULT))) {
      order.tell(() -> report(List.of("The phone can't be drawn: " + error.getMessage())));
    } else {
      List<String> found = new ArrayList<>();
      deliver(order, loader.fallBack(error, skin.cover(), found::add), found);
    }
  }

  private void deliver(Order order, LoadedSkin loaded, List<String> found) {
    order.tell(
        () -> {
          report(found);
          listener.skinLoaded(loaded);
        });
  }

  /** Each step through the covers loads the skin again, which must not repeat its warning. */
  private void report(List<String> found) {
    if (!found.equals(reported)) {
      reported = found;
      found.forEach(problems);
    }
  }

  /** The jobs that make up one request. Cancelling it interrupts them, and drops their results. */
  private final class Order {
    private final List<Future<?>> jobs = new ArrayList<>();
    private volatile boolean cancelled;

    synchronized void run(ExecutorService thread, Runnable job) {
      if (!cancelled) {
        jobs.add(thread.submit(() -> attempt(job)));
      }
    }

    void runAfterFirstFrame(Runnable job) {
      run(
          slow,
          () -> {
            try {
              firstFrame.await();
              job.run();
            } catch (InterruptedException e) {
              // The order was cancelled.
            }
          });
    }

    private void attempt(Runnable job) {
      try {
        job.run();
      } catch (CancellationException e) {
        // A later order has taken over.
      } catch (RuntimeException | Error e) {
        tell(() -> problems.accept(Errors.describe(e)));
      }
    }

    void show(PhonePicture picture) {
      tell(() -> listener.show(picture));
    }

    void tell(Runnable news) {
      EventQueue.invokeLater(
          () -> {
            if (!cancelled) {
              news.run();
            }
          });
    }

    synchronized void cancel() {
      cancelled = true;
      jobs.forEach(job -> job.cancel(true));
    }
  }
}
