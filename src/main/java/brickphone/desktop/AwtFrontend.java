package brickphone.desktop;

import static java.util.Objects.requireNonNull;

import brickphone.api.Tune;
import brickphone.core.Scene;
import brickphone.desktop.audio.Speaker;
import brickphone.desktop.gamepad.GamepadPoller;
import brickphone.desktop.input.ClipboardAndDrop;
import brickphone.desktop.overlay.Theme;
import brickphone.desktop.window.AppIcon;
import brickphone.desktop.window.PhoneWindow;
import brickphone.desktop.window.WindowEvents;
import brickphone.host.Controls;
import brickphone.host.Frontend;
import brickphone.host.Frontend.Status;
import brickphone.host.Preferences;
import brickphone.io.Workers;
import java.awt.EventQueue;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The desktop's front end: the window, speaker, clipboard and gamepads. The first frame needs only
 * a window and a picture of the skin, so the rest starts after it.
 */
public final class AwtFrontend implements Frontend {
  private final Controls controls;
  private final Speaker speaker = new Speaker();
  private final GamepadPoller gamepads;
  private volatile @Nullable ClipboardAndDrop clipboardAndDrop;
  private volatile @Nullable Preferences preferences;

  /** Belongs to the event thread. */
  private @Nullable PhoneWindow window;

  public AwtFrontend(Controls controls) {
    this.controls = controls;
    gamepads = new GamepadPoller(controls);
  }

  /**
   * Checks that a window can be opened.
   *
   * @throws BadInput if not, saying what to install or set
   */
  public static void requireDisplay() {
    DisplayCheck.require();
  }

  @Override
  public void configure(Preferences next) {
    preferences = next;
    speaker.volume(next.volume());
    EventQueue.invokeLater(() -> window().configure(next));
  }

  @Override
  public void show(Scene scene) {
    EventQueue.invokeLater(
        () -> {
          window().canvas.phoneLayer.show(scene);
          window().canvas.run();
        });
  }

  @Override
  public void recording(boolean on) {
    EventQueue.invokeLater(() -> window().recording(on));
  }

  @Override
  public void report(Status status) {
    EventQueue.invokeLater(() -> window().report(status));
  }

  @Override
  public void play(Tune tune) {
    speaker.play(tune);
  }

  @Override
  public void vibrate(Duration length) {
    gamepads.rumble(length);
    EventQueue.invokeLater(
        () -> {
          window().canvas.phoneLayer.shakeUntil(System.nanoTime() + length.toNanos());
          window().canvas.run();
        });
  }

  @Override
  public void copy(Path file) {
    Optional.ofNullable(clipboardAndDrop).ifPresent(clipboard -> clipboard.copy(file));
  }

  @Override
  public void copy(String text) {
    Optional.ofNullable(clipboardAndDrop).ifPresent(clipboard -> clipboard.copy(text));
  }

  @Override
  public void close() {
    gamepads.close();
  }

  private PhoneWindow window() {
    if (window == null) {
      window = new PhoneWindow(controls, this::painted);
      WindowEvents.attach(window, gamepads);
    }
    return window;
  }

  private void painted() {
    PhoneWindow shown = window();
    ClipboardAndDrop ready = new ClipboardAndDrop(controls, this::report);
    clipboardAndDrop = ready;
    shown.complete(ready);
    controls.painted();
    Workers.start("desktop", () -> startTheRest(shown, ready));
  }

  private void startTheRest(PhoneWindow shown, ClipboardAndDrop ready) {
    speaker.start();
    if (Theme.load()) {
      EventQueue.invokeLater(shown::addOverlay);
    } else {
      System.err.println(
          "brickphone: the window has no buttons or messages, since Java finds no fonts."
              + " Install fontconfig and a font, such as DejaVu.");
    }
    AppIcon.install(shown.frame());
    ready.acceptDrops(shown.canvas);
    gamepads.start(requireNonNull(preferences).cacheFolder());
  }
}
