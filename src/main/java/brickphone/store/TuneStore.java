package brickphone.store;

import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import brickphone.shell.storage.TuneStorage;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stores the user's tunes and the Composer's draft, each as a line of RTTTL in one file. */
final class TuneStore implements TuneStorage {
  private static final String DRAFT = "draft";

  /** A line in which the first = is RTTTL's own or a tempo's, or that has none. */
  private static final String BARE =
      "(?is)[^=]*|([^=]*[:,])?\\s*[a-z]\\s*=\\s*\\d+\\s*[,:].*"
          + "|[^=]*\\b(tempo|bpm)\\s*=\\s*\\d.*";

  private final KeyValueFile file;
  private final List<Ringtone> tunes = new ArrayList<>();
  private @Nullable Ringtone draft;

  TuneStore(Disk disk, WriteQueue writes, Path path) {
    String heading = "Brickphone's tunes: any key = a tune in RTTTL.";
    file = new KeyValueFile(disk, writes, path, heading, TuneStore::entry);
    for (Map.Entry<String, String> line : file.read().entrySet()) {
      try {
        Ringtones read = Ringtones.read(line.getValue());
        Ringtone tune = first(read);
        read.warnings()
            .forEach(text -> writes.report(path + ": in " + line.getKey() + ", " + text));
        if (line.getKey().equals(DRAFT)) {
          draft = tune;
        } else {
          tunes.add(tune.name().isEmpty() ? tune.withName("Tune") : tune);
        }
      } catch (BadInputException error) {
        writes.report(
            path
                + ": "
                + line.getKey()
                + " is left out until it is mended. In its tune, "
                + error.getMessage());
      }
    }
  }

  @Override
  public List<Ringtone> tunes() {
    return List.copyOf(tunes);
  }

  @Override
  public void add(Ringtone tune) {
    tunes.add(tune);
    file.change(all -> all.put(KeyValueFile.freeKey("tune.", all), tune.toRtttl()));
  }

  @Override
  public void remove(Ringtone tune) {
    tunes.remove(tune);
    // Found by its notes, since another window may have given its key to another tune.
    file.change(
        all ->
            all.entrySet().stream()
                .filter(line -> !line.getKey().equals(DRAFT) && holds(line.getValue(), tune))
                .findFirst()
                .ifPresent(line -> all.remove(line.getKey())));
  }

  @Override
  public Optional<Ringtone> draft() {
    return Optional.ofNullable(draft);
  }

  @Override
  public void keepDraft(Ringtone next) {
    Ringtone last = draft;
    draft = next;
    file.change(
        all -> {
          String found = all.remove(DRAFT);
          if (found != null && (last == null || !holds(found, last))) {
            // Another window's notes, or a line to be fixed: not ours to throw away.
            all.put(KeyValueFile.freeKey("tune.", all), found);
          }
          if (!next.notes().isEmpty()) {
            all.put(DRAFT, next.toRtttl());
          }
        });
  }

  private static @Nullable KeyValueLine entry(String line, Map<String, String> earlier) {
    String text = line.replaceFirst("\\s#\\s[^:]*$", "");
    return text.matches(BARE)
        ? KeyValueLine.listItem(text, /* bare= */ true, earlier)
        : KeyValueLine.listItem(line, /* bare= */ false, earlier);
  }

  private static boolean holds(String line, Ringtone tune) {
    try {
      Ringtone held = first(Ringtones.read(line));
      return held.equals(held.name().isEmpty() ? tune.withName("") : tune);
    } catch (BadInputException e) {
      return false;
    }
  }

  private static Ringtone first(Ringtones read) {
    Ringtone.checkLength(read.tunes());
    return read.tunes().get(0);
  }
}
