package brickphone.web;

import brickphone.api.Tune;
import brickphone.core.Frame;
import brickphone.core.Scene;
import brickphone.session.ClipSource;
import brickphone.session.Command;
import brickphone.session.CommandLabels;
import brickphone.session.Frontend;
import brickphone.session.KeyMap;
import brickphone.session.Status;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.sound.Buzzer;
import brickphone.web.layout.Viewport;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** Shows and plays a session in the page. */
final class WebFrontend implements Frontend {
  /** The script asks for the next piece of sound while this much is still to play. */
  private static final int PIECE_SAMPLES = Buzzer.RATE / 2;

  private final Browser browser;
  private final Buzzer buzzer = new Buzzer();
  private final byte[] piece = new byte[PIECE_SAMPLES * Buzzer.SAMPLE_BYTES];
  private Settings settings = new Settings(Map.of());
  private KeyMap keys = new KeyMap(settings, false);
  private Viewport viewport;
  private @Nullable PhoneView view;
  private Scene scene = Scene.of(Frame.BLANK);

  private boolean recording;

  WebFrontend(Browser browser, Viewport viewport) {
    this.browser = browser;
    this.viewport = viewport;
  }

  KeyMap keys() {
    return keys;
  }

  @Override
  public void hint(String hint) {
    browser.setText("hint", hint);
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
    keys = new KeyMap(next, browser.isMac());
    buzzer.volume(next.get(Setting.VOLUME));
    if (!next.get(Setting.SOUND)) {
      play(Tune.SILENCE);
    }
    showLabels();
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
    if (command == Command.HELP) {
      browser.showDialog("help-dialog");
    } else if (command == Command.FULL_SCREEN) {
      browser.toggleFullScreen();
    }
  }

  /** The page has no editor, only a choice of the last seconds or the whole game. */
  @Override
  public void share(List<ClipSource> sources) {
    browser.showDialog("gif-dialog");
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
  public void recording(boolean on) {
    recording = on;
    browser.setClass("gif", "recording", on);
    showLabels();
  }

  @Override
  public void copyText(String text) {
    browser.copyText(text);
  }

  /** A page has no paths: its captures go straight to the browser. */
  @Override
  public void copyFile(String path) {}

  private void showLabels() {
    Labels.show(browser, new CommandLabels(keys, new Command.State(settings, recording)));
  }
}
