package brickphone.desktop.gamepad;

import brickphone.io.Workers;
import brickphone.session.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lets gamepads work the phone, from a thread of their own. Each call but {@link #close} returns at
 * once, on any thread. Where SDL can't run, there are simply no pads.
 */
public final class GamepadPoller implements AutoCloseable {
  private static final Duration PLAYING = Duration.ofMillis(8);

  /** Polling costs CPU, so it is slow while there is no pad, or the window is not in front. */
  private static final Duration WAITING = Duration.ofMillis(500);

  private final Consumer<Input> session;
  private final AtomicReference<@Nullable Duration> rumble = new AtomicReference<>();
  private volatile @Nullable Thread thread;
  private volatile boolean focused = true;
  private volatile boolean closed;

  public GamepadPoller(Consumer<Input> session) {
    this.session = session;
  }

  /** Loads JNA and SDL. That is slow enough to delay a launch, so call it after the first frame. */
  public void start(Path cacheFolder) {
    thread = Workers.start("gamepads", () -> run(cacheFolder));
  }

  /** Tells whether the window is in front. While it is not, the pads belong to other programs. */
  public void focused(boolean inFront) {
    focused = inFront;
    LockSupport.unpark(thread);
  }

  /** Runs the pads' motors for a time. Zero stops them. */
  public void rumble(Duration length) {
    rumble.set(length);
    LockSupport.unpark(thread);
  }

  /** Stops the motors and lets go of the pads. Waits for that a moment at most. */
  @Override
  public void close() {
    closed = true;
    Thread poller = thread;
    if (poller != null) {
      LockSupport.unpark(poller);
      try {
        poller.join(300);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void run(Path cacheFolder) {
    try (ConnectedGamepads pads = new ConnectedGamepads(SdlLoader.load(cacheFolder), session)) {
      boolean wasInFront = focused;
      while (!closed) {
        boolean inFront = focused;
        // The first look after a return only notes what another program left held.
        pads.poll(inFront && wasInFront);
        wasInFront = inFront;
        Duration length = rumble.getAndSet(null);
        if (length != null && inFront) {
          pads.rumble(length);
        }
        LockSupport.parkNanos((inFront && !pads.isEmpty() ? PLAYING : WAITING).toNanos());
      }
    } catch (IOException | LinkageError e) {
      // The keyboard and the mouse still work.
    }
  }
}
