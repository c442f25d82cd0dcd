package brickphone.desktop;

import static java.util.Objects.requireNonNull;

import brickphone.api.Tune;
import brickphone.core.Scene;
import brickphone.desktop.gamepad.Gamepads;
import brickphone.host.Controls;
import brickphone.host.Desk;
import brickphone.host.Desk.Status;
import brickphone.host.Preferences;
import java.awt.EventQueue;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The computer round the phone. The first frame needs only a window and a picture of the skin, so
 * fonts, sound, gamepads and the clipboard are all started after it.
 */
public final class Desktop implements Desk {
  private final Controls controls;
  private final Speaker speaker = new Speaker();
  private final Gamepads gamepads;
  private volatile @Nullable Transfers transfers;
  private volatile @Nullable Preferences preferences;

  /** Belongs to the event thread. */
  private @Nullable PhoneWindow window;

  public Desktop(Controls controls) {
    this.controls = controls;
    gamepads = new Gamepads(controls);
  }

  /**
   * Checks that a window can be opened.
   *
   * @throws BadInput if not, saying what to install or set
   */
  public static void requireDisplay() {
    Display.require();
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
          window().view.stage.show(scene);
          window().view.run();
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
          window().view.stage.shakeUntil(System.nanoTime() + length.toNanos());
          window().view.run();
        });
  }

  @Override
  public void copy(Path file) {
    Optional.ofNullable(transfers).ifPresent(clipboard -> clipboard.copy(file));
  }

  @Override
  public void copy(String text) {
    Optional.ofNullable(transfers).ifPresent(clipboard -> clipboard.copy(text));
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
    Transfers ready = new Transfers(controls, this::report);
    transfers = ready;
    shown.complete(ready);
    controls.painted();
    new Thread(() -> startTheRest(shown, ready), "desktop").start();
  }

  private void startTheRest(PhoneWindow shown, Transfers ready) {
    speaker.start();
    if (Theme.load()) {
      EventQueue.invokeLater(shown::addChrome);
    } else {
      System.err.println(
          "brickphone: the window has no buttons or messages, since Java finds no fonts."
              + " Install fontconfig and a font, such as DejaVu.");
    }
    AppIcon.install(shown.frame());
    ready.acceptDrops(shown.view);
    gamepads.start(requireNonNull(preferences).cacheFolder());
  }
}
