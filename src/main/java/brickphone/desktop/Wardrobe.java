package brickphone.desktop;

import static java.util.Objects.requireNonNull;

import brickphone.host.Preferences;
import brickphone.look.Cover;
import brickphone.look.LcdStyle;
import brickphone.look.PhonePainter;
import brickphone.look.Proportions;
import brickphone.look.Skin;
import brickphone.look.SkinCache;
import brickphone.look.SkinImage;
import brickphone.look.Skins;
import brickphone.text.BadInput;
import java.awt.EventQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Finds and draws skins on a thread of its own, and hands them to the event thread. */
final class Wardrobe {
  record Outfit(Skin skin, Cover cover, Proportions shape, SkinCache cache) {}

  /** Is called on the event thread. */
  interface Wearer {
    void wear(Outfit outfit);

    void show(Picture picture);

    void complain(String problem);
  }

  private final Executor thread = Executors.newSingleThreadExecutor();
  private final AtomicInteger latestOrder = new AtomicInteger();
  private final Wearer wearer;

  // These belong to the thread.
  private @Nullable Preferences chosen;
  private @Nullable Outfit outfit;
  private @Nullable SkinImage image;

  Wardrobe(Wearer wearer) {
    this.wearer = wearer;
  }

  /** Finds the skin and cover, or the usual ones in place of bad ones. */
  void choose(Preferences preferences) {
    thread.execute(
        () -> {
          chosen = preferences;
          Cover cover = Cover.ORIGINAL;
          try {
            cover = Cover.parse(preferences.cover());
          } catch (BadInput fault) {
            complain("The cover stays as it was made: " + fault.getMessage());
          }
          try {
            dress(Skins.in(preferences.skinFolder()).find(preferences.skin()), cover);
          } catch (BadInput fault) {
            fallBack(fault, cover);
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
          Outfit worn = requireNonNull(outfit);
          try {
            if (order == latestOrder.get()) {
              SkinImage skin = imageOf(worn, height);
              Picture picture = new Picture.WholePhone(skin, PhonePainter.of(skin, style, scale));
              EventQueue.invokeLater(
                  () -> {
                    if (order == latestOrder.get()) {
                      wearer.show(picture);
                    }
                  });
            }
          } catch (BadInput fault) {
            fallBack(fault, worn.cover());
          }
        });
  }

  /** Drops any picture that is still to come. */
  void cancel() {
    latestOrder.incrementAndGet();
  }

  private SkinImage imageOf(Outfit worn, int height) {
    if (image == null || image.height() != height) {
      image = worn.cache().image(worn.skin(), worn.cover(), height);
    }
    return image;
  }

  private void dress(Skin skin, Cover cover) {
    SkinCache cache = SkinCache.in(requireNonNull(chosen).cacheFolder());
    Outfit next = new Outfit(skin, cover, cache.proportions(skin), cache);
    outfit = next;
    image = null;
    EventQueue.invokeLater(() -> wearer.wear(next));
  }

  private void fallBack(BadInput fault, Cover cover) {
    complain("The " + Skins.DEFAULT + " skin stands in: " + fault.getMessage());
    dress(Skins.builtIn(Skins.DEFAULT), cover);
  }

  private void complain(String problem) {
    EventQueue.invokeLater(() -> wearer.complain(problem));
  }
}
