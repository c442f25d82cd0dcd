package brickphone.shell.storage;

import brickphone.ringtone.Ringtone;
import java.util.List;
import java.util.Optional;

/** Stores the user's tunes. No call throws: the storage reports its own errors. */
public interface TuneStorage {
  /** Returns the named tunes, oldest first. */
  List<Ringtone> tunes();

  void add(Ringtone tune);

  void remove(Ringtone tune);

  /** Returns what is in the Composer, named or not. */
  Optional<Ringtone> draft();

  void keepDraft(Ringtone draft);
}
