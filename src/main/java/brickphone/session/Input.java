package brickphone.session;

import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.replay.Replay;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** All that can happen to a {@link Session}, apart from time passing. */
public sealed interface Input {
  /**
   * A key or button has gone down.
   *
   * @param sourceId stands for it, as a key code does. Until its release, its presses are ignored
   * @param character what the key types, or 0. A page that takes it gets no key, but a {@link Type}
   */
  record Press(Object sourceId, Action action, char character) implements Input {
    public Press(Object sourceId, Action action) {
      this(sourceId, action, '\0');
    }
  }

  record PressButton(Object sourceId, GamepadButton button) implements Input {}

  /** The keyboard has typed a character. It follows the key's press, and repeats with the key. */
  record Type(char character) implements Input {}

  /** The player has taken up another device, whose keys the hints name from now on. */
  record UseDevice(Hints.Device device) implements Input {}

  /** A tap or click on a pixel of the LCD. */
  record Click(int x, int y) implements Input {}

  record Release(Object sourceId) implements Input {}

  /** A command that no key holds down, as from a toolbar. */
  record Run(Command command) implements Input {}

  /** Releases everything, and pauses the game. */
  record FocusLost() implements Input {}

  /** A dialog or panel has closed, so a replay that it held still goes on. */
  record DialogClosed() implements Input {}

  record ChangeSetting(String key, String value) implements Input {}

  /** Settings that hold for this run only, until the player changes them. */
  record OverrideSettings(Map<String, String> values) implements Input {}

  /**
   * Pasted or dropped text, which is typed where a page takes text, and is otherwise a ringtone.
   */
  record Paste(String text) implements Input {}

  /**
   * A dropped replay or ringtone. The text of a GIF is the replay inside it.
   *
   * @param partStart as in {@link CarriedGame}
   */
  record Open(String fileName, String text, OptionalLong partStart) implements Input {
    public Open(String fileName, String text) {
      this(fileName, text, OptionalLong.empty());
    }

    public boolean isReplay() {
      return Replay.isNamedAsOne(fileName)
          || Pattern.compile("(?im)^[ \\t]*app[ \\t][^:\\n]*$").matcher(text).find();
    }
  }

  /** Opens the menu of the game last played. */
  record SwitchOn() implements Input {}

  record OpenMenu(Program program) implements Input {}

  /** Makes the phone one game, whose menu stands in for the idle screen. */
  record OpenOnly(Program program) implements Input {}

  record Play(Program program, OptionalLong seed) implements Input {}

  record Watch(CarriedGame game) implements Input {
    public Watch(Replay replay) {
      this(CarriedGame.whole(replay));
    }
  }

  /** Adds a user's app to the list of games. */
  record Install(Program program) implements Input {}

  /** An app's source has been saved and compiled. */
  record Reload(Program old, Program newer) implements Input {}

  record ReloadFailed(String title, String reason) implements Input {}
}
