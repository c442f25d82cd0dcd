package brickphone.controls;

import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A command of the emulator, with its label, its default keys and, if it is in the toolbar, its
 * icon. A declaration here is all that the key map, both toolbars and the key sheet need.
 */
public enum Command implements Action {
  RECORD(Group.CAPTURE, "Record a GIF from now on", Icon.RECORD, "r") {
    @Override
    public Button button(State state) {
      return state.recording() ? new Button("Stop recording", Icon.STOP) : super.button(state);
    }
  },
  CLIP(Group.CAPTURE, "Save the last ", null, "g") {
    @Override
    public Button button(State state) {
      int seconds = state.settings().get(Setting.CLIP_SECONDS);
      String length = seconds == 60 ? "60 s" : Setting.CLIP_SECONDS.label(seconds);
      return new Button(super.button(state).label() + length, null);
    }
  },
  GAME_GIF(Group.CAPTURE, "Save the whole game", null, "shift+g"),
  PICTURE(Group.CAPTURE, "Take a picture", null, "p"),
  SHARE(Group.CAPTURE, "Share a GIF of your play", Icon.SHARE, "e"),
  LINK(Group.FILES, "Copy a link to the game", Icon.LINK, "k"),
  OPEN(Group.FILES, "Open a GIF, replay or other file", Icon.FOLDER, "ctrl+o"),
  BACK_UP(Group.FILES, "Back up", Icon.DOWNLOAD),
  REWIND(Group.PLAY, "Rewind, while held", Icon.REWIND, "z"),
  STEP(Group.PLAY, "Freeze, then step", null, "f"),
  MUTE(Group.PLAY, "Mute", Icon.SOUND, "m") {
    @Override
    public Button button(State state) {
      return state.settings().get(Setting.SOUND)
          ? super.button(state)
          : new Button("Turn the sound on", Icon.MUTED);
    }
  },
  PASTE(Group.PLAY, "Paste a link, ringtone or text", null, "ctrl+v"),
  LOOKS(Group.WINDOW, "Skins and colours", Icon.PALETTE, "l"),
  ZOOM_IN(Group.WINDOW, "Zoom in", null, "ctrl+plus", "ctrl+equals"),
  ZOOM_OUT(Group.WINDOW, "Zoom out", null, "ctrl+minus"),
  FULL_SCREEN(Group.WINDOW, "Full screen", Icon.EXPAND, "f11"),
  HELP(Group.WINDOW, "Show the keys", Icon.HELP, "f1"),
  QUIT(Group.WINDOW, "Quit", null, "ctrl+q", "ctrl+w");

  /** A heading of the key sheet. */
  public enum Group {
    CAPTURE,
    FILES,
    PLAY,
    WINDOW
  }

  /** What a command's label and icon may depend on. */
  public record State(Settings settings, boolean recording) {}

  public record Button(String label, @Nullable Icon icon) {}

  public final Group group;
  final List<String> defaultKeys;
  private final Button button;

  Command(Group group, String label, @Nullable Icon icon, String... defaultKeys) {
    this.group = group;
    this.button = new Button(label, icon);
    this.defaultKeys = List.of(defaultKeys);
  }

  public Button button(State state) {
    return button;
  }

  /** Returns its name in the settings file. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public boolean actsWhileHeld() {
    return this == REWIND;
  }
}
