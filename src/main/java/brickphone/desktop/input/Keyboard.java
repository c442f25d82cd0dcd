package brickphone.desktop.input;

import brickphone.desktop.input.Action.Press;
import brickphone.desktop.input.Action.Tool;
import brickphone.host.Controls;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Turns keystrokes into actions. Auto-repeat is no press, and each press gets one release. */
public final class Keyboard {
  private final Controls controls;
  private final Consumer<Tool> tools;
  private final Map<Integer, Action> held = new HashMap<>();

  public Keyboard(Controls controls, Consumer<Tool> tools) {
    this.controls = controls;
    this.tools = tools;
  }

  public boolean isDown(int sourceId) {
    return held.containsKey(sourceId);
  }

  public void press(int sourceId, Action action) {
    if (held.putIfAbsent(sourceId, action) != null) {
      return;
    }
    if (action instanceof Press press) {
      controls.press(sourceId, press.inGame(), press.inMenus());
    } else if (action == Tool.REWIND) {
      controls.rewind(true);
    } else if (action != Tool.FULL_SCREEN) {
      tools.accept((Tool) action);
    }
  }

  public void release(int sourceId) {
    Action action = held.remove(sourceId);
    if (action instanceof Press) {
      controls.release(sourceId);
    } else if (action == Tool.REWIND && !held.containsValue(Tool.REWIND)) {
      controls.rewind(false);
    } else if (action == Tool.FULL_SCREEN) {
      // Not on the press: the change may cost the focus, and then a repeat would undo it.
      tools.accept(Tool.FULL_SCREEN);
    }
  }

  /** Lets go of every key, since their releases will go to another window. */
  public void focusLost() {
    if (held.containsValue(Tool.REWIND)) {
      controls.rewind(false);
    }
    held.clear();
    controls.focusLost();
  }
}
