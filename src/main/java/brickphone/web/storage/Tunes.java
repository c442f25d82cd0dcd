package brickphone.web.storage;

import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import brickphone.shell.storage.TuneStorage;
import brickphone.text.BadInputException;
import java.util.List;
import java.util.Optional;

/** The user's tunes and the Composer's draft, in RTTTL. */
final class Tunes implements TuneStorage {
  private final Items items;
  private Optional<Ringtone> own = Optional.empty();

  Tunes(Items items) {
    this.items = items;
  }

  @Override
  public List<Ringtone> tunes() {
    return items.list("tunes").stream().flatMap(text -> parse(text).stream()).toList();
  }

  @Override
  public void add(Ringtone tune) {
    items.editList("tunes", tunes -> tunes.add(tune.toRtttl()));
  }

  @Override
  public void remove(Ringtone tune) {
    items.editList("tunes", tunes -> tunes.remove(tune.toRtttl()));
  }

  /** RTTTL can't hold a tune with no notes, so this tab remembers its own draft. */
  @Override
  public Optional<Ringtone> draft() {
    return own.or(() -> items.get("draft").flatMap(Tunes::parse));
  }

  @Override
  public void keepDraft(Ringtone draft) {
    own = Optional.of(draft);
    items.put("draft", draft.notes().isEmpty() ? "" : draft.toRtttl());
  }

  private static Optional<Ringtone> parse(String text) {
    try {
      return Optional.of(Ringtones.read(text).tunes().get(0));
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }
}
