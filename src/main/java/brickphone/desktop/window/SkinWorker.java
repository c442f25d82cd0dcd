package brickphone.desktop.window;

import static java.util.Objects.requireNonNull;

import brickphone.io.Workers;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.LoadedSkin;
import brickphone.render.skin.PhonePainter;
import brickphone.render.skin.SkinImage;
import brickphone.render.skin.SkinLoader;
import brickphone.text.BadInputException;
import java.awt.EventQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Loads and draws skins on a worker thread, and hands the results to the event thread. */
final class SkinWorker {

  /** Is called on the event thread. */
  interface Listener {
    void skinLoaded(LoadedSkin loadedSkin);

    void show(PhonePicture picture);
  }

  private final Executor thread = Workers.queue("skins");
  private final AtomicInteger latestOrder = new AtomicInteger();
  private final SkinLoader loader;
  private final Listener listener;
  private final Consumer<String> problems;

  // These belong to the thread.

  private @Nullable LoadedSkin loadedSkin;
  private @Nullable SkinImage image;

  SkinWorker(SkinLoader loader, Listener listener, Consumer<String> problems) {
    this.loader = loader;
    this.listener = listener;
    this.problems = problems;
  }

  void load(String skin, String cover) {
    thread.execute(() -> use(loader.load(skin, cover, problems)));
  }

  /**
   * Draws the phone, unless another order overtakes this one.
   *
   * @param scale of the LCD, or 0 for the largest that fits
   */
  void draw(int height, LcdStyle style, int scale) {
    int order = latestOrder.incrementAndGet();
    thread.execute(
        () -> {
          LoadedSkin loaded = requireNonNull(loadedSkin);
          try {
            if (order == latestOrder.get()) {
              SkinImage skin = imageOf(loaded, height);
              PhonePicture picture =
                  new PhonePicture.WholePhone(skin, PhonePainter.of(skin, style, scale));
              EventQueue.invokeLater(
                  () -> {
                    if (order == latestOrder.get()) {
                      listener.show(picture);
                    }
                  });
            }
          } catch (BadInputException error) {
            use(loader.fallBack(error, loaded.cover(), problems));
          }
        });
  }

  /** Drops any picture that is still to come. */
  void cancel() {
    latestOrder.incrementAndGet();
  }

  private SkinImage imageOf(LoadedSkin loaded, int height) {
    if (image == null || image.height() != height) {
      image = loader.draw(loaded, height);
    }
    return image;
  }

  private void use(LoadedSkin next) {
    loadedSkin = next;
    image = null;
    EventQueue.invokeLater(() -> listener.skinLoaded(next));
  }
}
