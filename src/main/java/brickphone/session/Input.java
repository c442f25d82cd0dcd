package brickphone.session;

import brickphone.clip.CarriedGame;
import brickphone.controls.Action;
import brickphone.controls.GamepadButton;
import brickphone.controls.Keystroke;
import brickphone.core.Program;
import brickphone.share.OpenedFile;
import brickphone.shell.game.GameController;
import brickphone.shell.game.ReloadHandler;
import brickphone.shell.menu.WakePage;
import java.util.Map;
import java.util.OptionalLong;

/** All that can happen to a {@link Session}, apart from time passing. */
public sealed interface Input {
  /** A key, button or finger, which {@link Keypad} follows. */
  sealed interface OfKeypad extends Input {}

  /** What a launch, or a change to an app's files, asks of the games. */
  sealed interface Request extends Input {
    void applyTo(GameController games);
  }

  /**
   * A finger or the mouse has gone down on a key of the handset, or on a button.
   *
   * @param sourceId stands for it. Until its release, its presses are ignored
   */
  record Press(Object sourceId, Action action) implements OfKeypad {}

  /** A finger that is down has moved on to another key. Only a game follows it there. */
  record Slide(Object sourceId, Action.PhoneKey key) implements OfKeypad {}

  /** A key of the computer has gone down. A page that takes its character gets only a Type. */
  record KeyDown(Keystroke stroke) implements OfKeypad {}

  /**
   * A button has gone down on the gamepad of a number, from 0. This is its own source's id.
   *
   * @param player whose pad it is in a game for two
   */
  record PressButton(int pad, GamepadButton button, int player) implements OfKeypad {
    public PressButton(int pad, GamepadButton button) {
      this(pad, button, 2);
    }
  }

  /** The keyboard has typed a character. It follows the key's press, and repeats with the key. */
  record Type(char character) implements OfKeypad {}

  /**
   * Says whose keys the hints name from now on. There are no hints until a front end has said it.
   */
  record UseDevice(Hints.Device device) implements Input {}

  /** A tap or click on a pixel of the LCD. */
  record Click(int x, int y) implements Input {}

  record Release(Object sourceId) implements OfKeypad {}

  /** An action that nothing holds down, as from a toolbar or a wheel. */
  record Run(Action action) implements Input {}

  /** Releases everything, and pauses the game. */
  record FocusLost() implements Input {}

  /** A dialog or panel has closed, so a replay that it held still goes on. */
  record DialogClosed() implements Input {}

  record ChangeSetting(String key, String value) implements Input {}

  /** Settings that hold for this run only, until the player changes them. */
  record OverrideSettings(Map<String, String> values) implements Input {}

  /** Pasted or dropped text. Unless it is a link, the page on top may take it as typing. */
  record Paste(String text) implements Input {}

  record Open(OpenedFile file) implements Input {}

  /** Opens the menu of the game last played, after the wake if that is due. */
  record SwitchOn() implements Request {
    @Override
    public void applyTo(GameController games) {
      WakePage.switchOn(games);
    }
  }

  /** Makes the phone one game, whose menu stands in for the idle screen. */
  record OpenOnly(Program program) implements Request {
    @Override
    public void applyTo(GameController games) {
      games.menus.openOnly(program);
    }
  }

  record Play(Program program, OptionalLong seed) implements Request {
    @Override
    public void applyTo(GameController games) {
      games.start(program, seed);
    }
  }

  record PlayDaily() implements Request {
    @Override
    public void applyTo(GameController games) {
      games.challenges.startDaily();
    }
  }

  record Watch(CarriedGame game) implements Request {
    @Override
    public void applyTo(GameController games) {
      games.watch(game);
    }
  }

  /** Adds a user's app to the list of games. */
  record Install(Program program) implements Request {
    @Override
    public void applyTo(GameController games) {
      games.menus.install(program);
    }
  }

  /** An app's source has been saved and compiled. */
  record Reload(Program old, Program newer) implements Request {
    @Override
    public void applyTo(GameController games) {
      new ReloadHandler(games).reload(old, newer);
    }
  }

  record ReloadFailed(String title, String reason) implements Request {
    @Override
    public void applyTo(GameController games) {
      new ReloadHandler(games).reject(title, reason);
    }
  }
}
