package brickphone.capture;

import brickphone.capture.gif.GifTimeline;
import brickphone.capture.style.CaptureStyle;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.io.Errors;
import brickphone.io.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records live scenes on a thread of its own. The file is a whole GIF at every instant, and less
 * than a second behind. One thread at a time may call it, and is never held up.
 */
public final class GifRecorder implements SceneTrack.Viewer {
  /** If the disk stalls for so many scenes, the newest replace each other, and time is kept. */
  private static final int BACKLOG = 8192;

  private static final long PATIENCE_NANOS = 200 * Game.MILLI;

  /** A longer silence is a sleeping laptop, for which the phone's clock stops too. */
  private static final long LONGEST_SILENCE = 2000 * Game.MILLI;

  /** A scene, or without one the end. */
  private record Event(long nanos, @Nullable Scene scene) {}

  /** Chooses the recording's file, and has it made there. */
  public interface Destination {
    Path create(Function<Path, Path> maker);
  }

  private final Destination destination;
  private final Supplier<CaptureStyle> style;
  private final BlockingDeque<Event> backlog = new LinkedBlockingDeque<>(BACKLOG + 1);
  private final CompletableFuture<Optional<Capture>> result = new CompletableFuture<>();
  private boolean begun;
  private long origin;
  private boolean stopped;

  /** Prepares a recording, which begins with the first scene. Only its thread uses the disk. */
  public GifRecorder(Destination destination, Supplier<CaptureStyle> style) {
    this.destination = destination;
    this.style = style;
  }

  /** Starts the recorder's thread, on which it reports why it has stopped, if it does by itself. */
  public GifRecorder start(Consumer<String> onError) {
    Workers.start("recorder", () -> run(onError));
    return this;
  }

  @Override
  public void scene(long nanos, Scene scene) {
    if (stopped || result.isDone()) {
      return;
    }
    origin = begun ? origin : nanos;
    begun = true;
    if (backlog.size() >= BACKLOG) {
      backlog.pollLast();
    }
    backlog.add(new Event(nanos - origin, scene));
  }

  /** Ends the recording. The result comes once it is written, and is what was kept, if anything. */
  public CompletableFuture<Optional<Capture>> stop(long nanos) {
    if (!stopped) {
      stopped = true;
      backlog.add(new Event(begun ? nanos - origin : 0, null));
    }
    return result;
  }

  private void run(Consumer<String> onError) {
    GifFile gif = new GifFile(destination);
    GifTimeline timeline = null;
    try (gif) {
      CaptureStyle looks = style.get();
      timeline = new GifTimeline(looks, gif, false);
      follow(timeline, looks);
    } catch (IOException | InterruptedException | RuntimeException | OutOfMemoryError e) {
      onError.accept(Errors.describe(e));
    } finally {
      Path file = gif.file();
      result.complete(
          timeline == null || file == null
              ? Optional.empty()
              : Optional.of(new Capture(file, timeline.millis(), gif.size())));
    }
  }

  private void follow(GifTimeline timeline, CaptureStyle looks) throws InterruptedException {
    Event event = backlog.take();
    while (event.scene != null) {
      Scene shown = event.scene;
      timeline.scene(event.nanos, shown);
      long guess = event.nanos;
      long wall = System.nanoTime();
      while ((event = nextChange(shown, looks)) == null) {
        long silence = System.nanoTime() - wall;
        wall += silence;
        guess += Math.min(silence, LONGEST_SILENCE);
        timeline.catchUp(guess);
      }
    }
    timeline.finish(event.nanos);
  }

  /** Waits a moment for a scene that looks different, or for the end. */
  private @Nullable Event nextChange(Scene shown, CaptureStyle looks) throws InterruptedException {
    long due = System.nanoTime() + PATIENCE_NANOS;
    while (true) {
      Event event = backlog.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS);
      if (event == null
          || event.scene == null
          || !looks.visible(event.scene).equals(looks.visible(shown))) {
        return event;
      }
    }
  }
}
