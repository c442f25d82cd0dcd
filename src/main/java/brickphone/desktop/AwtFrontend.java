package brickphone.desktop;

import brickphone.api.Tune;
import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.core.Scene;
import brickphone.desktop.audio.Speaker;
import brickphone.desktop.gamepad.GamepadPoller;
import brickphone.desktop.input.ClipboardAndDrop;
import brickphone.desktop.overlay.Theme;
import brickphone.desktop.share.ShareContext;
import brickphone.desktop.share.SharePanel;
import brickphone.desktop.window.AppIcon;
import brickphone.desktop.window.PhoneCanvas;
import brickphone.desktop.window.PhoneWindow;
import brickphone.host.DesktopFrontend;
import brickphone.host.DroppedFile;
import brickphone.host.LaunchOptions;
import brickphone.host.RealTimeLoop;
import brickphone.io.Platform;
import brickphone.io.Workers;
import brickphone.session.ClipSource;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import java.awt.Desktop;
import java.awt.EventQueue;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The desktop's front end: the window, speaker, clipboard and gamepads. The first frame needs only
 * a window and a picture of the skin, so the rest starts after it.
 */
public final class AwtFrontend implements DesktopFrontend, AutoCloseable {
  private final LaunchOptions launch;
  private final RealTimeLoop loop;
  private final Speaker speaker = new Speaker();
  private final GamepadPoller gamepads;
  private final DisplayLoss displayLoss;
  private volatile @Nullable ClipboardAndDrop clipboardAndDrop;

  private Settings settings = new Settings(Map.of());

  /** Belongs to the event thread. */
  private @Nullable PhoneWindow window;

  public AwtFrontend(LaunchOptions launch, RealTimeLoop loop) {
    this.launch = launch;
    this.loop = loop;
    displayLoss = new DisplayLoss(loop::quitUrgently);
    gamepads = new GamepadPoller(loop::send);
    if (Platform.MAC) {
      openDoubleClickedFiles();
    }
    // AWT starts on another core while this thread builds the session.
    Workers.start("window", () -> EventQueue.invokeLater(this::window));
  }

  @Override
  public void configure(Settings next) {
    settings = next;
    speaker.volume(next.get(Setting.SOUND) ? next.get(Setting.VOLUME) : 0);
    EventQueue.invokeLater(() -> window().configure(next));
  }

  /** A window's saves are in a folder, which is backed up like any other. */
  @Override
  public Set<Command> lacking() {
    return Set.of(Command.BACK_UP);
  }

  @Override
  public void label(CommandLabels labels) {
    change(canvas -> canvas.overlay.label(labels));
  }

  @Override
  public void show(Scene scene) {
    change(canvas -> canvas.phoneLayer.show(scene));
  }

  @Override
  public boolean isMac() {
    return Platform.MAC;
  }

  @Override
  public void hint(String hint) {
    change(canvas -> canvas.overlay.hint(hint));
  }

  @Override
  public void typing(boolean on) {
    // Dead keys need an input method, but in a game one would swallow the keys.
    change(canvas -> canvas.enableInputMethods(on));
  }

  @Override
  public void run(Command command) {
    EventQueue.invokeLater(() -> window().run(command));
  }

  @Override
  public void share(List<ClipSource> sources) {
    ShareContext context = new ShareContext(launch, settings, loop::send, this::report, this::copy);
    EventQueue.invokeLater(() -> SharePanel.open(window().frame(), context, sources));
  }

  @Override
  public void report(Status status) {
    if (status.isProblem()) {
      System.err.println("brickphone: " + status.text());
    }
    change(canvas -> canvas.overlay.report(status.headline()));
  }

  @Override
  public void play(Tune tune) {
    speaker.play(tune);
  }

  @Override
  public void vibrate(Duration length) {
    gamepads.rumble(length);
    change(canvas -> canvas.phoneLayer.shake(length));
  }

  @Override
  public void copy(Path file, Consumer<Boolean> copied) {
    Optional.ofNullable(clipboardAndDrop)
        .ifPresentOrElse(clipboard -> clipboard.copy(file, copied), () -> copied.accept(false));
  }

  @Override
  public void copyText(String text) {
    Optional.ofNullable(clipboardAndDrop).ifPresent(clipboard -> clipboard.copy(text));
  }

  /** Stops the gamepads' motors. */
  @Override
  public void close() {
    gamepads.close();
    displayLoss.switchedOff();
  }

  /** Changes what the window shows, on the event thread, and paints the change. */
  private void change(Consumer<PhoneCanvas> change) {
    EventQueue.invokeLater(
        () -> {
          change.accept(window().canvas);
          window().canvas.run();
        });
  }

  /** macOS tells of a double-clicked file by an event, which the JDK keeps until this is called. */
  private void openDoubleClickedFiles() {
    Desktop.getDesktop()
        .setOpenFileHandler(
            event -> {
              Path file = event.getFiles().get(0).toPath();
              Workers.start("open file", () -> loop.send(DroppedFile.read(file)));
            });
  }

  private PhoneWindow window() {
    if (window == null) {
      window = new PhoneWindow(launch, loop::send, this::report, gamepads, this::painted);
    }
    return window;
  }

  private void painted() {
    PhoneWindow shown = window();
    ClipboardAndDrop ready = new ClipboardAndDrop(loop::send, this::report);
    ready.acceptDrops(shown.canvas);
    clipboardAndDrop = ready;
    shown.complete(ready);
    loop.painted();
    Workers.start("desktop", () -> startTheRest(shown));
  }

  private void startTheRest(PhoneWindow shown) {
    speaker.start();
    if (Theme.load()) {
      change(canvas -> canvas.overlay.appear());
    } else {
      System.err.println(
          "brickphone: the window has no buttons or messages, since Java finds no fonts."
              + " Install fontconfig and a font, such as DejaVu.");
    }
    AppIcon.install(shown.frame());
    gamepads.start(launch.home().cache());
    displayLoss.watch(launch.home().cache());
  }
}
