package brickphone.capture;

import brickphone.capture.gif.GifTimeline;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.io.Errors;
import brickphone.io.Workers;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Records live scenes on a thread of its own. The file is a whole GIF at every instant, and less
 * than a second behind. One thread at a time may call it, and is never held up.
 */
public final class GifRecorder implements SceneTrack.Viewer {
  /** If the disk stalls for so many scenes, the newest replace each other, and time is kept. */
  private static final int BACKLOG = 8192;

  private static final long PATIENCE_MILLIS = 200;

  /** A longer silence is a sleeping laptop, for which the phone's clock stops too. */
  private static final long LONGEST_SILENCE = 2000 * Game.MILLI;

  /** A scene, or without one the end. */
  private record Event(long nanos, @Nullable Scene scene) {}

  private final Path file;
  private final CaptureStyle captureStyle;
  private final GifFile gif;
  private final BlockingDeque<Event> backlog = new LinkedBlockingDeque<>(BACKLOG + 1);
  private final CompletableFuture<Capture> result = new CompletableFuture<>();
  private @Nullable Scene newest;
  private long origin;
  private boolean stopped;

  /**
   * Replaces a file by a recording, which begins with the first scene.
   *
   * @throws BadInputException if the file can't be written
   */
  public GifRecorder(Path file, CaptureStyle captureStyle) {
    this.file = file;
    this.captureStyle = captureStyle;
    try {
      gif = new GifFile(file);
    } catch (IOException e) {
      throw Errors.cannot("write", file, e);
    }
  }

  /** Starts the recorder's thread, on which it reports why it has stopped, if it does by itself. */
  public GifRecorder start(Consumer<String> onError) {
    Workers.start("recorder", () -> run(onError));
    return this;
  }

  @Override
  public void scene(long nanos, Scene scene) {
    Scene visible = captureStyle.visible(scene);
    if (stopped || result.isDone() || visible.equals(newest)) {
      return;
    }
    origin = newest == null ? nanos : origin;
    newest = visible;
    if (backlog.size() >= BACKLOG) {
      backlog.pollLast();
    }
    backlog.add(new Event(nanos - origin, visible));
  }

  /** Ends the recording. The result comes once it is written, and after error is what was kept. */
  public CompletableFuture<Capture> stop(long nanos) {
    if (!stopped) {
      stopped = true;
      backlog.add(new Event(newest == null ? 0 : nanos - origin, null));
    }
    return result;
  }

  private void run(Consumer<String> onError) {
    GifTimeline timeline = null;
    try (gif) {
      timeline = new GifTimeline(captureStyle, gif, false);
      follow(timeline);
    } catch (IOException | InterruptedException | RuntimeException | OutOfMemoryError e) {
      String reason = reason(e).replaceFirst("\\.?$", ".");
      onError.accept(
          timeline == null && file.toFile().delete()
              ? "The recording could not start: " + reason
              : "The recording has stopped: " + reason + " What was written is kept.");
    } finally {
      result.complete(new Capture(file, timeline == null ? 0 : timeline.millis(), gif.size()));
    }
  }

  private void follow(GifTimeline timeline) throws InterruptedException {
    Event event = backlog.take();
    while (event.scene != null) {
      timeline.scene(event.nanos, event.scene);
      long guess = event.nanos;
      long wall = System.nanoTime();
      while ((event = backlog.poll(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) == null) {
        long silence = System.nanoTime() - wall;
        wall += silence;
        guess += Math.min(silence, LONGEST_SILENCE);
        timeline.catchUp(guess);
      }
    }
    timeline.finish(event.nanos);
  }

  private String reason(Throwable error) {
    Throwable cause = error instanceof UncheckedIOException ? error.getCause() : error;
    if (cause instanceof IOException io) {
      return Errors.cannot("write", file, io).getMessage();
    }
    return Errors.describe(error);
  }
}
