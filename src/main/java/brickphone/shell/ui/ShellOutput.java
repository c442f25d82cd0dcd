package brickphone.shell.ui;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.clip.SceneSequence;
import brickphone.core.AppCrashException;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.shell.settings.Settings;
import java.time.Duration;

/** All that the phone's screens do besides drawing. The session passes each call on. */
public interface ShellOutput {
  void settingsChanged(Settings settings);

  /** Starts a tune, and cuts off the one before it. */
  void play(Tune tune);

  void vibrate(Duration length);

  /** Shows a key of the handset going down or up, as it did in a replay. */
  void showKey(Key key, boolean down);

  /** Shows a message beside the phone, where it hides none of the screen. */
  void report(String text);

  void copy(String text);

  /** Tells a screen reader the result that the screen shows. */
  void announce(String result);

  void gameEnded(Replay game);

  /** An app has crashed, and the replay makes it do so again. */
  void crashed(AppCrashException crash, Replay replay);

  /** Saves a GIF of the whole phone, such as of a message being typed. */
  void saveAnimation(String subject, SceneSequence scenes);

  /** Writes a tune among the user's captures, as RTTTL or as a WAV file. */
  void saveTune(Ringtone tune, boolean asSound);
}
