package brickphone.desktop.window;

import brickphone.desktop.jobs.LatestJob;
import brickphone.io.Errors;
import brickphone.io.Workers;
import brickphone.render.phone.PhonePainter;
import brickphone.render.phone.SkinImage;
import brickphone.render.skin.Cover;
import brickphone.render.skin.LoadedSkin;
import brickphone.render.skin.SkinLoader;
import brickphone.render.skin.Skins;
import brickphone.text.BadInputException;
import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * Loads and draws skins off the event thread, where it is asked and where it answers. Whatever is
 * quick, such as a cached picture or a sketch, has its own thread and never waits for a drawing.
 */
final class SkinWorker {

  /** What can be shown at once. */
  private record First(Optional<PhonePainter> picture, boolean isSharp) {}

  private final ExecutorService quick = Workers.queue("skins");
  private final ExecutorService slow = Workers.queue("skin drawing");
  private final CompletableFuture<Boolean> firstFrame = new CompletableFuture<>();
  private final SkinLoader loader;
  private final Consumer<String> problems;
  private final LatestJob loading;
  private final LatestJob drawing;
  private List<String> reported = List.of();

  SkinWorker(SkinLoader loader, Consumer<String> problems) {
    this.loader = loader;
    this.problems = problems;
    DoubleConsumer unseen = part -> {};
    loading = new LatestJob(unseen, problems);
    drawing = new LatestJob(unseen, problems);
    slow.execute(firstFrame::join);
  }

  /** Lets the slow work start, which would otherwise hold up the window's first frame. */
  void windowIsPainted() {
    firstFrame.complete(true);
  }

  /** Loads a skin. If it must be measured first, the default one is offered as a stand-in. */
  void load(String skin, String cover, Consumer<LoadedSkin> standIn, Consumer<LoadedSkin> loaded) {
    drawing.cancel();
    Runnable measure =
        () -> {
          standIn.accept(loader.loadDefault(Cover.ORIGINAL));
          loading.start(slow, unused -> read(skin, cover, loaded), Runnable::run);
        };
    loading.start(
        quick,
        unused -> loader.mustMeasure(skin) ? measure : read(skin, cover, loaded),
        Runnable::run);
  }

  /** Loads the skin, and returns what the event thread is to do about it. */
  private Runnable read(String skin, String cover, Consumer<LoadedSkin> loaded) {
    List<String> found = new ArrayList<>();
    LoadedSkin phone = loader.load(skin, cover, found::add);
    phone.warning().ifPresent(found::add);
    return () -> {
      report(found);
      loaded.accept(phone);
    };
  }

  /**
   * Draws the phone. Unless that is cached, a sketch of it comes first, or nothing if it has none.
   *
   * @param fallBack takes the default skin, if this one can't be drawn
   */
  void draw(
      LoadedSkin skin,
      int height,
      Function<SkinImage, PhonePainter> painter,
      Consumer<Optional<PhonePainter>> show,
      Consumer<LoadedSkin> fallBack) {
    drawing.start(
        quick,
        unused -> first(skin, height, painter),
        first -> {
          if (!first.isSharp()) {
            drawing.start(
                slow, unused -> sharp(skin, height, painter, show, fallBack), Runnable::run);
          }
          show.accept(first.picture());
        });
  }

  private First first(LoadedSkin skin, int height, Function<SkinImage, PhonePainter> painter) {
    try {
      Optional<SkinImage> cached = loader.cached(skin, height);
      return cached.isPresent()
          ? new First(cached.map(painter), true)
          : new First(loader.sketch(skin, height).map(painter), false);
    } catch (OutOfMemoryError e) {
      return new First(Optional.empty(), false); // The drawing will report it.
    }
  }

  /** Draws the skin, and returns what the event thread is to do about it. */
  private Runnable sharp(
      LoadedSkin skin,
      int height,
      Function<SkinImage, PhonePainter> painter,
      Consumer<Optional<PhonePainter>> show,
      Consumer<LoadedSkin> fallBack) {
    try {
      PhonePainter picture = painter.apply(loader.draw(skin, height));
      return () -> {
        show.accept(Optional.of(picture));
        // Drawing grows the heap by many times the picture's size, and now the sketch can go too.
        slow.execute(SkinWorker::trimHeap);
      };
    } catch (BadInputException | OutOfMemoryError error) {
      String reason = Errors.describe(error);
      if (skin.skin().looksLike(Skins.builtIn(Skins.DEFAULT))) {
        return () -> report(List.of("The phone can't be drawn: " + reason));
      }
      return () ->
          fallBack.accept(loader.fallBack(reason, skin.cover(), text -> report(List.of(text))));
    }
  }

  /** Drops the picture that is on its way. */
  void cancelDrawing() {
    drawing.cancel();
  }

  /** Each step through the covers loads the skin again, which must not repeat its warning. */
  private void report(List<String> found) {
    if (!found.equals(reported)) {
      reported = found;
      found.forEach(problems);
    }
  }

  /** Hands memory back. Left to itself, a quiet JVM keeps over three times what is in use. */
  private static void trimHeap() {
    try {
      HotSpotDiagnosticMXBean jvm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      jvm.setVMOption("MinHeapFreeRatio", "10");
      jvm.setVMOption("MaxHeapFreeRatio", "30");
    } catch (RuntimeException | LinkageError e) {
      // Another make of JVM, or a runtime without that module, hands back what it sees fit.
    }
    System.gc();
  }
}
