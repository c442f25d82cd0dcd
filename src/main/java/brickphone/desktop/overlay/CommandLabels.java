package brickphone.desktop.overlay;

import brickphone.api.Key;
import brickphone.desktop.input.Action;
import brickphone.desktop.input.Action.Press;
import brickphone.desktop.input.Action.Tool;
import brickphone.desktop.input.KeyMap;
import brickphone.desktop.input.KeyNames;
import java.util.StringJoiner;

/** The words for the controls, as things stand. */
public record CommandLabels(KeyMap keys, int clipSeconds, boolean muted, boolean recording) {
  String title(Tool tool) {
    return switch (tool) {
      case RECORD -> recording ? "Stop recording" : "Record a GIF";
      case CLIP -> "Save the last " + clipLength();
      case GAME_GIF -> "Save the whole game";
      case PICTURE -> "Take a picture";
      case MUTE -> muted ? "Turn the sound on" : "Mute";
      case REWIND -> "Rewind, while held";
      case STEP -> "Freeze, then step";
      case PASTE -> "Paste a ringtone";
      case ZOOM_IN -> "Zoom in";
      case ZOOM_OUT -> "Zoom out";
      case FULL_SCREEN -> "Full screen";
      case HELP -> "Show the keys";
      case QUIT -> "Quit";
      case NOTHING -> "Nothing";
    };
  }

  /** Returns what a newcomer needs, such as "Enter selects · arrows steer · F1 keys". */
  String hint() {
    StringJoiner hint = new StringJoiner("  ·  ");
    keys.labels(Press.of(Key.NAVI)).stream().limit(1).forEach(key -> hint.add(key + " selects"));
    if (keys.labels(Action.UP).contains(KeyNames.label("up"))) {
      hint.add("arrows steer");
    }
    keys.labels(Tool.HELP).stream().limit(1).forEach(key -> hint.add(key + " keys"));
    return hint.toString();
  }

  private String clipLength() {
    return clipSeconds > 60 && clipSeconds % 60 == 0
        ? clipSeconds / 60 + " min"
        : clipSeconds + " s";
  }
}
