package brickphone.testing;

import brickphone.ringtone.Ringtone;
import brickphone.shell.storage.TuneStorage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A storage that keeps its tunes in memory. */
final class FakeTuneStorage implements TuneStorage {
  private final List<Ringtone> tunes = new ArrayList<>();
  private Ringtone draft;

  @Override
  public List<Ringtone> tunes() {
    return List.copyOf(tunes);
  }

  @Override
  public void add(Ringtone tune) {
    tunes.add(tune);
  }

  @Override
  public void remove(Ringtone tune) {
    tunes.remove(tune);
  }

  @Override
  public Optional<Ringtone> draft() {
    return Optional.ofNullable(draft);
  }

  @Override
  public void keepDraft(Ringtone next) {
    draft = next;
  }
}
