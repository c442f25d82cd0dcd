package brickphone.session;

import brickphone.core.Scene;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.ShellFiles;

/**
 * Saves what a {@link Session} shows and makes. No call may wait, and each implementation reports
 * its own results. A subject is an app's id or "phone", for the file's name.
 */
public interface Captures extends ShellFiles {
  /** A recording that is under way. */
  interface Recording {
    /** Takes each scene, for a front end that can write a file as it goes. */
    default void scene(long nanos, Scene scene) {}

    /** Ends it, and hands over the last minutes of it, which the session has kept. */
    void stop(long nanos, ClipSource kept);
  }

  /** Saves a still as a PNG, and any other clip as a GIF. */
  void save(ClipSource source, Settings looks);

  default Recording record(String subject, Settings looks) {
    return (nanos, kept) -> save(kept, looks);
  }
}
