package brickphone.shell.ui;

import brickphone.core.AppCrashException;
import brickphone.core.Output;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.shell.settings.Setting;
import java.time.LocalDateTime;
import java.util.List;

/** Gives the shell the clock, random seeds and captures. */
public interface Environment extends Output {
  LocalDateTime clock();

  long newSeed();

  /** Returns the values that a setting such as the skin can have on this computer. */
  List<String> choices(Setting setting);

  void light(long nanos, boolean on);

  void settingsChanged();

  /** Tells the player something beside the phone, where it hides none of the game. */
  void hint(String text);

  void gameOver(Replay game);

  /** An app has crashed, and the replay makes it do so again. */
  void crashed(AppCrashException crash, Replay replay);

  void copy(String text);

  /** Writes a tune among the user's captures, as RTTTL or as a WAV file, and tells where. */
  void saveTune(Ringtone tune, boolean asSound);
}
