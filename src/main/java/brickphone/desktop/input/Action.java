package brickphone.desktop.input;

import brickphone.api.Key;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** What a key of the computer's keyboard can be bound to. */
public sealed interface Action {
  Press UP = new Press(Key.TWO, Key.SCROLL_UP);
  Press DOWN = new Press(Key.EIGHT, Key.SCROLL_DOWN);
  Press LEFT = new Press(Key.FOUR, Key.C);
  Press RIGHT = new Press(Key.SIX, Key.NAVI);
  Press FIRE = new Press(Key.FIVE, Key.NAVI);

  /** Holds a key of the handset down. */
  record Press(Key inGame, Key inMenus) implements Action {
    public static Press of(Key key) {
      return new Press(key, key);
    }
  }

  /** Works the emulator, not the handset. */
  enum Tool implements Action {
    RECORD,
    CLIP,
    GAME_GIF,
    PICTURE,
    MUTE,
    REWIND,
    STEP,
    PASTE,
    ZOOM_IN,
    ZOOM_OUT,
    FULL_SCREEN,
    HELP,
    QUIT,
    NOTHING
  }

  /** Returns every action by its name in the settings file. */
  static Map<String, Action> byName() {
    Map<String, Action> actions = new LinkedHashMap<>();
    for (Key key : Key.values()) {
      actions.put(key.word(), Press.of(key));
    }
    actions.put("up", UP);
    actions.put("down", DOWN);
    actions.put("left", LEFT);
    actions.put("right", RIGHT);
    actions.put("fire", FIRE);
    for (Tool tool : Tool.values()) {
      actions.put(tool.name().toLowerCase(Locale.ROOT).replace('_', '-'), tool);
    }
    return actions;
  }
}
