package brickphone.capture;

import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.text.BadInput;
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
public final class Recorder implements SceneTrack.Viewer {
  /** If the disk stalls for so many scenes, the newest replace each other, and time is kept. */
  private static final int BACKLOG = 8192;

  private static final long PATIENCE_MILLIS = 200;

  /** A longer silence is a sleeping laptop, for which the phone's clock stops too. */
  private static final long LONGEST_SILENCE = 2000 * Game.MILLI;

  /** A scene, or without one the end. */
  private record Event(long nanos, @Nullable Scene scene) {}

  private final Path file;
  private final Framing framing;
  private final Consumer<String> trouble;
  private final BlockingDeque<Event> backlog = new LinkedBlockingDeque<>(BACKLOG + 1);
  private final CompletableFuture<Capture> result = new CompletableFuture<>();
  private @Nullable Scene newest;
  private long origin;
  private boolean stopped;

  private Recorder(Path file, Framing framing, Consumer<String> trouble) {
    this.file = file;
    this.framing = framing;
    this.trouble = trouble;
  }

  /**
   * Replaces a file by a recording, which begins with the first scene.
   *
   * @param trouble is told, on the recorder's thread, why it has stopped by itself
   * @throws BadInput if the file can't be written
   */
  public static Recorder start(Path file, Framing framing, Consumer<String> trouble) {
    try {
      GifFile gif = new GifFile(file);
      Recorder recorder = new Recorder(file, framing, trouble);
      Thread thread = new Thread(() -> recorder.run(gif), "recorder");
      thread.setDaemon(true);
      thread.start();
      return recorder;
    } catch (IOException e) {
      throw BadInput.cannot("write", file, e);
    }
  }

  @Override
  public void scene(long nanos, Scene scene) {
    Scene visible = framing.visible(scene);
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

  /**
   * Ends the recording. The result comes once it is written, and after trouble is what was kept.
   */
  public CompletableFuture<Capture> stop(long nanos) {
    if (!stopped) {
      stopped = true;
      backlog.add(new Event(newest == null ? 0 : nanos - origin, null));
    }
    return result;
  }

  private void run(GifFile gif) {
    Shutter shutter = null;
    try (gif) {
      shutter = new Shutter(framing, gif, false);
      follow(shutter);
    } catch (IOException | InterruptedException | RuntimeException | OutOfMemoryError e) {
      String reason = reason(e).replaceFirst("\\.?$", ".");
      trouble.accept(
          shutter == null && file.toFile().delete()
              ? "The recording could not start: " + reason
              : "The recording has stopped: " + reason + " What was written is kept.");
    } finally {
      result.complete(new Capture(file, shutter == null ? 0 : shutter.millis(), gif.size()));
    }
  }

  private void follow(Shutter shutter) throws InterruptedException {
    Event event = backlog.take();
    while (event.scene != null) {
      shutter.scene(event.nanos, event.scene);
      long guess = event.nanos;
      long wall = System.nanoTime();
      while ((event = backlog.poll(PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) == null) {
        long silence = System.nanoTime() - wall;
        wall += silence;
        guess += Math.min(silence, LONGEST_SILENCE);
        shutter.catchUp(guess);
      }
    }
    shutter.finish(event.nanos);
  }

  private String reason(Throwable fault) {
    Throwable cause = fault instanceof UncheckedIOException ? fault.getCause() : fault;
    if (cause instanceof IOException io) {
      return BadInput.cannot("write", file, io).getMessage();
    }
    return fault instanceof BadInput bad ? bad.getMessage() : fault.toString();
  }
}
