package brickphone.shell.composer;

import brickphone.ringtone.Ringtone;
import java.util.List;
import java.util.Optional;

/** Where the user's tunes are kept. Nothing here fails: a shelf tells the user of its troubles. */
public interface TuneShelf {
  /** Returns the named tunes, oldest first. */
  List<Ringtone> tunes();

  void add(Ringtone tune);

  void remove(Ringtone tune);

  /** Returns what is in the Composer, named or not. */
  Optional<Ringtone> draft();

  void keepDraft(Ringtone draft);
}
