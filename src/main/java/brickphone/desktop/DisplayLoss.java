package brickphone.desktop;

import brickphone.io.Platform;
import brickphone.io.Workers;
import com.sun.jna.Callback;
import com.sun.jna.Function;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Ends the program in good order when the X server goes, as it does at a logout. Left to itself,
 * Xlib ends the process at once, and neither the game nor a replay is saved.
 *
 * <p>The thread that notices must be held, since Xlib exits once it returns. If it is copying
 * pixels just then, a JDK before 22 can't collect garbage, and has only a little memory to give. So
 * the game is saved first, while the captures wait.
 */
final class DisplayLoss {
  /** Xlib's {@code XIOErrorHandler}, after which it ends the process. */
  public interface Handler extends Callback {
    int invoke(Pointer display);
  }

  private static final int PATIENCE_SECONDS = 20;

  private final CompletableFuture<Boolean> saved = new CompletableFuture<>();

  /** Is kept here, since JNA frees a callback that nothing refers to. */
  private final Handler handler = display -> holdUntilSaved();

  private final Runnable quit;

  DisplayLoss(Runnable quit) {
    this.quit = quit;
  }

  /** Says that the phone has saved all that it is going to. */
  void switchedOff() {
    saved.complete(true);
  }

  /** The exit runs our shutdown hooks, but never ends: AWT's hook waits for this thread's lock. */
  private int holdUntilSaved() {
    quit.run();
    System.err.println("brickphone: the display has gone, so the phone is switching off.");
    Workers.start("exit", () -> System.exit(1));
    saved.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    return 0;
  }

  /** Loads JNA, which is slow, so call it after the first frame. */
  void watch(Path cacheFolder) {
    if (!Platform.X11) {
      return;
    }
    try {
      // JNA unpacks a library of its own, and would otherwise do it outside the user's chosen home.
      Path folder = Files.createDirectories(cacheFolder.resolve("native"));
      if (Files.isWritable(folder)) {
        System.getProperties().putIfAbsent("jna.tmpdir", folder.toAbsolutePath().toString());
      }
      Function.getFunction("libX11.so.6", "XSetIOErrorHandler").invokeVoid(new Object[] {handler});
    } catch (IOException | LinkageError e) {
      // A running game is still saved every few seconds.
    }
  }
}
