package brickphone.shell.storage;

import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import brickphone.text.BadInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user's tunes and the Composer's draft, which a storage holds as lines of RTTTL. */
public final class TuneStorage {
  private final Storage storage;
  private final Map<String, Optional<Ringtone>> listed = new HashMap<>();

  /** RTTTL can't hold a tune with no notes, so the draft is kept here beside its line. */
  private Optional<Ringtone> draft = Optional.empty();

  private @Nullable String draftLine;

  public TuneStorage(Storage storage) {
    this.storage = storage;
  }

  /** Returns the tunes, oldest first. A line that is no tune stays stored, and is left out. */
  public List<Ringtone> tunes() {
    return storage.texts(TextList.TUNES).stream().flatMap(line -> listed(line).stream()).toList();
  }

  public void add(Ringtone tune) {
    storage.addText(TextList.TUNES, tune.toRtttl());
  }

  public void remove(Ringtone tune) {
    storage.texts(TextList.TUNES).stream()
        .filter(line -> listed(line).equals(Optional.of(tune)))
        .findFirst()
        .ifPresent(line -> storage.removeText(TextList.TUNES, line, 0));
  }

  /** Returns what is in this window's Composer, named or not. */
  public Optional<Ringtone> draft() {
    if (draftLine == null) {
      reloadDraft();
    }
    return draft;
  }

  /** Takes up the draft that is stored now, which may be another window's. */
  public void reloadDraft() {
    String stored = storage.draft(Draft.TUNE);
    if (!stored.equals(draftLine)) {
      draft = parse(stored);
      draftLine = draft.isPresent() ? stored : "";
    }
  }

  /** Returns whether another window's draft had to make way, and is now among the tunes. */
  public boolean keepDraft(Ringtone next) {
    String last = draftLine == null ? "" : draftLine;
    draft = Optional.of(next);
    draftLine = next.notes().isEmpty() ? "" : next.toRtttl();
    return storage.replaceDraft(Draft.TUNE, last, draftLine);
  }

  private Optional<Ringtone> listed(String line) {
    return listed.computeIfAbsent(
        line,
        text -> parse(text).map(tune -> tune.name().isEmpty() ? tune.withName("Tune") : tune));
  }

  private static Optional<Ringtone> parse(String line) {
    try {
      return Optional.of(Ringtones.readStored(line).tunes().get(0));
    } catch (BadInputException broken) {
      return Optional.empty();
    }
  }
}
