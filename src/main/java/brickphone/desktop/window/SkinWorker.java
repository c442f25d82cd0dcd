package brickphone.desktop.window;

import static java.util.Objects.requireNonNull;

import brickphone.host.Preferences;
import brickphone.io.Workers;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Cover;
import brickphone.render.skin.PhonePainter;
import brickphone.render.skin.Skin;
import brickphone.render.skin.SkinCache;
import brickphone.render.skin.SkinGeometry;
import brickphone.render.skin.SkinImage;
import brickphone.render.skin.Skins;
import brickphone.text.BadInputException;
import java.awt.EventQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Loads and draws skins on a worker thread, and hands the results to the event thread. */
final class SkinWorker {
  record LoadedSkin(Skin skin, Cover cover, SkinGeometry shape, SkinCache cache) {}

  /** Is called on the event thread. */
  interface Listener {
    void skinLoaded(LoadedSkin loadedSkin);

    void show(PhonePicture picture);

    void reportError(String problem);
  }

  private final Executor thread = Workers.queue("skins");
  private final AtomicInteger latestOrder = new AtomicInteger();
  private final Listener listener;

  // These belong to the thread.
  private @Nullable Preferences chosen;
  private @Nullable LoadedSkin loadedSkin;
  private @Nullable SkinImage image;

  SkinWorker(Listener listener) {
    this.listener = listener;
  }

  /** Finds the skin and cover, or the usual ones in place of bad ones. */
  void choose(Preferences preferences) {
    thread.execute(
        () -> {
          chosen = preferences;
          Cover cover = Cover.ORIGINAL;
          try {
            cover = Cover.parse(preferences.cover());
          } catch (BadInputException error) {
            reportError("The cover stays as it was made: " + error.getMessage());
          }
          try {
            load(Skins.in(preferences.skinFolder()).find(preferences.skin()), cover);
          } catch (BadInputException error) {
            fallBack(error, cover);
          }
        });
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
            fallBack(error, loaded.cover());
          }
        });
  }

  /** Drops any picture that is still to come. */
  void cancel() {
    latestOrder.incrementAndGet();
  }

  private SkinImage imageOf(LoadedSkin loaded, int height) {
    if (image == null || image.height() != height) {
      image = loaded.cache().image(loaded.skin(), loaded.cover(), height);
    }
    return image;
  }

  private void load(Skin skin, Cover cover) {
    SkinCache cache = SkinCache.in(requireNonNull(chosen).cacheFolder());
    LoadedSkin next = new LoadedSkin(skin, cover, cache.proportions(skin), cache);
    loadedSkin = next;
    image = null;
    EventQueue.invokeLater(() -> listener.skinLoaded(next));
  }

  private void fallBack(BadInputException error, Cover cover) {
    reportError("The " + Skins.DEFAULT + " skin stands in: " + error.getMessage());
    load(Skins.builtIn(Skins.DEFAULT), cover);
  }

  private void reportError(String problem) {
    EventQueue.invokeLater(() -> listener.reportError(problem));
  }
}
