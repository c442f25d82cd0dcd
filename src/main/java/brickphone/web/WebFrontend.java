package brickphone.web;

import static java.util.Objects.requireNonNull;

import brickphone.api.Tune;
import brickphone.capture.style.Caption;
import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.controls.Icon;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.session.ClipSource;
import brickphone.session.Frontend;
import brickphone.session.Hints;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import brickphone.sound.Buzzer;
import brickphone.web.layout.Viewport;
import brickphone.web.share.ShareChoices;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Shows and plays a session in the page. */
final class WebFrontend implements Frontend {
  /** The script asks for the next piece of sound while this much is still to play. */
  private static final int PIECE_SAMPLES = Buzzer.RATE / 2;

  private final Browser browser;
  private final Consumer<Command> commands;
  private final Buzzer buzzer = new Buzzer();
  private final byte[] piece = new byte[PIECE_SAMPLES * Buzzer.SAMPLE_BYTES];
  private Settings settings = new Settings(Map.of());
  private @Nullable CommandLabels labels;
  private Viewport viewport;
  private @Nullable PhoneView view;
  private Scene scene = Scene.of(Frame.BLANK);
  private @Nullable ShareChoices choices;

  WebFrontend(Browser browser, Viewport viewport, Consumer<Command> commands) {
    this.commands = commands;
    this.browser = browser;
    this.viewport = viewport;
  }

  CommandLabels labels() {
    return requireNonNull(labels);
  }

  @Override
  public void hint(String hint) {
    browser.setHint(hint, Hints.SEPARATOR);
  }

  void resize(Viewport room) {
    viewport = room;
    paint();
  }

  /** Returns the view, which it lays out again if the look or the window has changed. */
  PhoneView view() {
    PhoneView.Look look = PhoneView.Look.of(settings, viewport);
    if (view == null || !view.look.equals(look)) {
      view = new PhoneView(browser, look);
    }
    return view;
  }

  void paint() {
    if (!view().paint(scene)) {
      browser.requestPaint();
    }
  }

  /** Returns the next piece of sound, which is empty once the tune is over. */
  Int8Array samples() {
    if (buzzer.finished()) {
      return new Int8Array(0);
    }
    buzzer.render(piece, PIECE_SAMPLES);
    return Transfer.of(piece);
  }

  @Override
  public void configure(Settings next) {
    settings = next;
    buzzer.volume(next.get(Setting.VOLUME));
    if (!next.get(Setting.SOUND)) {
      play(Tune.SILENCE);
    }

    browser.requestPaint();
  }

  @Override
  public void show(Scene next) {
    scene = next;
    browser.requestPaint();
  }

  @Override
  public void announce(String result) {
    browser.announce(result);
  }

  @Override
  public boolean isMac() {
    return browser.isMac();
  }

  @Override
  public void typing(boolean on) {}

  @Override
  public void run(Command command) {
    commands.accept(command);
  }

  @Override
  public void share(List<ClipSource> sources) {
    choices = new ShareChoices(sources, scene, settings);
    browser.showShare(
        choices.clips().stream().map(ClipSource::title).toArray(String[]::new),
        choices.first(settings),
        Setting.CAPTURE.format(settings.get(Setting.CAPTURE)),
        choices.hasGame());
  }

  /** Returns the order for one of the clips that the share dialog offers. */
  JSObject order(int clip, Caption caption) {
    return new WebCaptures(browser).order(choices().clips().get(clip), settings, caption);
  }

  ShareChoices choices() {
    return requireNonNull(choices);
  }

  @Override
  public void play(Tune tune) {
    buzzer.play(settings.get(Setting.SOUND) ? tune : Tune.SILENCE);
    browser.restartSound();
  }

  @Override
  public void vibrate(Duration length) {
    browser.vibrate((int) length.toMillis());
  }

  @Override
  public void report(Status status) {
    browser.report(status.headline().text(), status.isProblem());
  }

  @Override
  public Optional<String> pageAddress() {
    return Optional.ofNullable(browser.address());
  }

  @Override
  public void shareText(String text) {
    browser.shareText(text);
  }

  @Override
  public void copyText(String text) {
    browser.copyText(text);
  }

  /** A browser has its own keys for these. */
  @Override
  public Set<Command> lacking() {
    return Set.of(Command.PASTE, Command.ZOOM_IN, Command.ZOOM_OUT, Command.QUIT);
  }

  @Override
  public void label(CommandLabels next) {
    labels = next;
    for (Command command : next.toolbar()) {
      Icon icon = requireNonNull(command.button(next.state()).icon());
      browser.setButton(
          command.word(),
          next.title(command),
          new String[] {icon.outline, icon.solid},
          command.actsWhileHeld());
    }
    browser.setClass("command-record", "recording", next.state().recording());
    browser.setKeySheet(
        next.sheet().stream()
            .map(row -> (row.title() + "\t" + String.join("\t", row.keys())).strip())
            .collect(Collectors.joining("\n")));
  }
}
