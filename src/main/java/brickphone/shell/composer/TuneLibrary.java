package brickphone.shell.composer;

import brickphone.ringtone.Note;
import brickphone.ringtone.Ringtone;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TuneStorage;
import brickphone.shell.ui.Shell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules for keeping tunes: how many, how long, and that none takes another's place unasked. */
final class TuneLibrary {
  static final int MOST_NOTES = 500;
  static final int MOST_TUNES = 200;

  private static final int LONGEST_NAME = 100;
  private static final Ringtone BLANK = new Ringtone("", 125, List.of());

  private final Shell shell;
  private final TuneStorage storage;

  TuneLibrary(Shell shell) {
    this.shell = shell;
    storage = shell.storage().tuneStorage();
  }

  /** Tunes that are alike stand together, so that erasing any of them looks the same. */
  List<Ringtone> tunes() {
    return storage.tunes().stream()
        .sorted(
            Comparator.comparing(Ringtone::name, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(Ringtone::toRtttl))
        .toList();
  }

  Optional<Ringtone> named(String name) {
    return storage.tunes().stream().filter(tune -> tune.name().equalsIgnoreCase(name)).findFirst();
  }

  boolean isFull() {
    return storage.tunes().size() >= MOST_TUNES;
  }

  /** Keeps a tune in place of any with its name. */
  void put(Ringtone tune) {
    named(tune.name()).ifPresentOrElse(old -> replace(old, tune), () -> storage.add(tune));
  }

  void replace(Ringtone old, Ringtone tune) {
    // The new one first, so that a power cut between the two loses neither.
    storage.add(tune);
    storage.remove(old);
  }

  void erase(Ringtone tune) {
    storage.remove(tune);
  }

  Ringtone draft() {
    return storage.draft().orElse(BLANK);
  }

  void keepDraft(Ringtone draft) {
    if (storage.keepDraft(draft)) {
      shell.output().report("The notes from your other window are now in My tunes.");
    }
  }

  void reloadDraft() {
    storage.reloadDraft();
  }

  /** Shows news of a tune that was kept, or else that it will be gone after this run. */
  void confirm(String news) {
    boolean saved = shell.storage().isSaved(TextList.TUNES);
    shell.notice(saved ? news : "Not saved. Use Copy as text to keep it");
  }

  /** Tells whether the Composer holds notes that are nowhere else. */
  boolean draftIsUnsaved() {
    Ringtone draft = draft();
    return !draft.notes().isEmpty()
        && Stream.concat(storage.tunes().stream(), ClassicTunes.ALL.stream())
            .noneMatch(tune -> soundsLike(tune, draft));
  }

  /** Keeps a tune under its name, with a number after it if that is taken. Returns it as kept. */
  Ringtone add(Ringtone tune) {
    String name = tune.name().isEmpty() ? "Tune" : tune.name();
    int length = Math.min(LONGEST_NAME, name.codePointCount(0, name.length()));
    String stem = name.substring(0, name.offsetByCodePoints(0, length));
    for (int number = 1; ; number++) {
      Ringtone renamed = tune.withName(number == 1 ? stem : stem + " " + number);
      Optional<Ringtone> rival = named(renamed.name());
      if (rival.isEmpty()) {
        storage.add(renamed);
        return renamed;
      } else if (soundsLike(rival.get(), tune)) {
        return rival.get();
      }
    }
  }

  /** Returns a tune in parts that the Composer can hold: nearly always just one. */
  static List<Ringtone> parts(Ringtone tune) {
    List<Note> notes = tune.notes();
    if (notes.size() <= MOST_NOTES) {
      return List.of(tune);
    }
    List<Ringtone> parts = new ArrayList<>();
    for (int from = 0; from < notes.size(); from += MOST_NOTES) {
      parts.add(
          tune.withName(tune.name() + " (" + (parts.size() + 1) + ")")
              .withNotes(notes.subList(from, Math.min(notes.size(), from + MOST_NOTES))));
    }
    return parts;
  }

  private static boolean soundsLike(Ringtone one, Ringtone other) {
    return one.tempo() == other.tempo() && one.notes().equals(other.notes());
  }
}
