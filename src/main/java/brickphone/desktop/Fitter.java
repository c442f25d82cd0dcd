package brickphone.desktop;

import brickphone.desktop.Wardrobe.Outfit;
import brickphone.host.Desk.Status;
import brickphone.host.Preferences;
import brickphone.look.Proportions;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the window and the phone fitted to each other as skins, looks and sizes change. */
final class Fitter implements Wardrobe.Wearer {
  private final View view;
  private final Casement casement;
  private final Consumer<Status> status;
  private final Wardrobe wardrobe = new Wardrobe(this);
  private @Nullable Preferences preferences;
  private @Nullable Outfit outfit;

  /** The LCD's scale where the window's size does not decide it, or 0. */
  private int fixedScale;

  /** The height of the phone that is shown or on its way, or 0 if a new one is due. */
  private int ordered;

  private boolean showsOutfit;
  private boolean resizeIsDue;

  Fitter(View view, Casement casement, Consumer<Status> status) {
    this.view = view;
    this.casement = casement;
    this.status = status;
  }

  void configure(Preferences next) {
    Preferences last = preferences;
    preferences = next;
    if (last == null || last.scale() != next.scale()) {
      fixedScale = next.scale();
      resizeIsDue = true;
    }
    if (last == null || !last.skin().equals(next.skin()) || !last.cover().equals(next.cover())) {
      resizeIsDue |= last == null || !last.skin().equals(next.skin());
      outfit = null;
      wardrobe.choose(next);
    } else if (resizeIsDue || !last.style().equals(next.style())) {
      ordered = 0;
      fit();
    }
    if (last == null) {
      casement.recall(Placement.of(next.settings()));
    }
  }

  @Override
  public void wear(Outfit next) {
    outfit = next;
    showsOutfit = false;
    ordered = 0;
    fit();
    if (!casement.frame.isVisible()) {
      casement.frame.setVisible(true);
      view.requestFocusInWindow();
    }
  }

  @Override
  public void show(Picture picture) {
    showsOutfit = picture instanceof Picture.WholePhone;
    view.stage.set(picture, view.arrangement());
    view.run();
  }

  @Override
  public void complain(String problem) {
    status.accept(new Status(problem, true, null));
  }

  /** Lays the window out at the size that it has now. */
  void fit() {
    if (outfit == null || preferences == null) {
      return;
    }
    Sizes sizes = new Sizes(outfit.shape(), preferences.style());
    if (resizeIsDue && casement.isFree()) {
      resizeIsDue = false;
      limitScale(sizes);
      casement.resize(casement.sizeFor(outfit.skin().name(), sizes, fixedScale));
    }
    Monitor monitor = casement.monitor();
    Dimension size = monitor.toPixels(view.getSize());
    Layout layout = new Layout(size.width, size.height, monitor.unit(), casement.isFullScreen());
    view.arrange(layout);
    Rectangle room = layout.stage();
    if (layout.fullScreen()) {
      ordered = 0;
      wardrobe.cancel();
      show(Picture.ScreenAlone.fitting(sizes.style(), room));
      return;
    }
    int height = sizes.phoneHeight(fixedScale > 0 ? fixedScale : sizes.scaleIn(room));
    if (height != ordered) {
      ordered = height;
      wardrobe.draw(height, sizes.style(), fixedScale);
    }
    if (showsOutfit) {
      view.stage.stretch(height, layout);
    }
    view.run();
  }

  /** Changes the LCD's scale by a step, and returns whether the screen had room for that. */
  boolean zoom(int step) {
    if (outfit == null || preferences == null || casement.isFullScreen()) {
      return true;
    }
    Sizes sizes = new Sizes(outfit.shape(), preferences.style());
    Monitor monitor = casement.monitor();
    int now = fixedScale > 0 ? fixedScale : sizes.scaleIn(view.arrangement().stage());
    int scale = Math.max(1, now + step);
    if (step > 0 && scale > sizes.largestScaleWithin(monitor.room(), monitor.unit())) {
      return false;
    }
    Dimension window = sizes.window(scale, monitor.unit());
    // The smallest window may have room for more than the scale that is wanted.
    Layout least = new Layout(window.width, window.height, monitor.unit(), false);
    fixedScale = preferences.scale() > 0 || sizes.scaleIn(least.stage()) > scale ? scale : 0;
    casement.zoomTo(window);
    fit();
    return true;
  }

  private void limitScale(Sizes sizes) {
    Monitor monitor = casement.monitor();
    Layout largest = new Layout(monitor.room().width, monitor.room().height, monitor.unit(), false);
    int most = Proportions.largestScale(sizes.style(), largest.stage());
    if (fixedScale > most) {
      complain("Scale " + fixedScale + " is too large for this screen, so it is " + most + ".");
      fixedScale = most;
    } else if (fixedScale > sizes.largestScaleWithin(monitor.room(), monitor.unit())) {
      status.accept(
          new Status(
              "At scale " + fixedScale + " the phone is too large, so it is cropped.",
              false,
              null));
    }
  }
}
