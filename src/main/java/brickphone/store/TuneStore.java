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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stores the user's tunes and the Composer's draft, each as a line of RTTTL in one file. */
final class TuneStore implements TuneStorage {
  private static final String DRAFT = "draft";

  private final WriteQueue writes;
  private final KeyValueFile file;
  private final List<Ringtone> tunes = new ArrayList<>();
  private @Nullable Ringtone draft;

  TuneStore(WriteQueue writes, Path path) {
    this.writes = writes;
    file = new KeyValueFile(writes, path, "Brickphone's tunes: any key = a tune in RTTTL.", "");
    for (Map.Entry<String, String> line : file.read().entrySet()) {
      try {
        Ringtone tune = parse(line.getValue());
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
    change(all -> all.put(KeyValueFile.freeKey("tune.", all), tune.toRtttl()));
  }

  @Override
  public void remove(Ringtone tune) {
    tunes.remove(tune);
    // Found by its notes, since another window may have given its key to another tune.
    change(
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
    change(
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

  private void change(Consumer<Map<String, String>> change) {
    writes.later(() -> file.update(change));
  }

  private static boolean holds(String line, Ringtone tune) {
    try {
      Ringtone held = parse(line);
      return held.equals(held.name().isEmpty() ? tune.withName("") : tune);
    } catch (BadInputException e) {
      return false;
    }
  }

  private static Ringtone parse(String line) {
    List<Ringtone> read = Ringtones.read(line).tunes();
    Ringtone.checkLength(read);
    return read.get(0);
  }
}
