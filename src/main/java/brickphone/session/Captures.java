package brickphone.session;

import brickphone.clip.SceneSequence;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.replay.Replay;
import brickphone.ringtone.Ringtone;
import brickphone.shell.settings.Settings;

/**
 * Saves what a {@link Session} shows and makes. Only {@link #close} may wait, and each
 * implementation reports its own results. A subject is an app's id or "phone", for the file's name.
 */
public interface Captures extends SceneTrack.Viewer {
  /** Comes first, and again whenever a setting changes. */
  void configure(Settings settings);

  /** Starts or stops a recording, and returns whether one runs now. */
  boolean toggleRecording(String subject, long nanos, Scene scene);

  /** Saves a GIF. */
  void saveClip(ClipSource source);

  void savePicture(String subject, Scene scene);

  /** Saves a GIF of the whole phone, whatever the settings say of the screen alone. */
  void saveAnimation(String subject, SceneSequence scenes);

  void saveCrash(Replay replay);

  void saveTune(Ringtone tune, boolean asSound);

  /** A game is over, or the phone is being switched off after it. */
  void gameEnded(Replay game);

  /** Finishes the recording, and waits for every file. */
  void close(long nanos);
}
