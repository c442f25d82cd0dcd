package brickphone.web.storage;

import brickphone.core.Memory;
import brickphone.core.Program;
import brickphone.shell.challenge.Challenges;
import brickphone.shell.storage.Draft;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings a backup into this browser. The higher score stays, lists are joined, and of any other
 * item that both have, this browser's own wins. Only the player can choose between paused games.
 */
public final class BackupMerge {
  /** A place that has one paused game here, and another in the backup. */
  public record Conflict(Program program, PausedGame ours, PausedGame theirs) {}

  /** A draft that differs from this browser's own is kept in the list of its kind. */
  private static final Map<String, String> LIST_FOR_DRAFT =
      Stream.of(Draft.values())
          .collect(Collectors.toMap(BrowserStorage::key, draft -> BrowserStorage.key(draft.list)));

  private final BrowserStorage storage;
  private final Items items;
  private final Map<String, String> backup;
  private final List<Program> programs;

  public BackupMerge(BrowserStorage storage, Backup backup, List<Program> programs) {
    this.storage = storage;
    this.items = storage.items;
    this.backup = backup.items();
    this.programs = programs;
  }

  public List<Conflict> conflicts() {
    List<Conflict> conflicts = new ArrayList<>();
    for (String key : backup.keySet()) {

      Program program =
          programs.stream()
              .filter(app -> (key + ".").startsWith("paused/" + app.id() + "."))
              .findFirst()
              .orElse(null);
      if (program == null) {
        continue;
      }
      Optional<PausedGame> ours = BrowserStorage.parsePaused(items.get(key).orElse(""), program);
      Optional<PausedGame> theirs =
          BrowserStorage.parsePaused(backup.getOrDefault(key, ""), program);
      if (ours.isPresent()
          && theirs.isPresent()
          && !ours.get().replay().toText().equals(theirs.get().replay().toText())) {
        conflicts.add(new Conflict(program, ours.get(), theirs.get()));
      }
    }
    return conflicts;
  }

  /**
   * Merges everything, and returns whether the browser has stored it all.
   *
   * @param chosen the places in conflict whose paused game is to be the backup's
   */
  public boolean merge(Set<Slot> chosen, LocalDate today) {
    List<Conflict> conflicts = conflicts();
    // The lists come before the drafts, which may join them.
    backup.keySet().stream()
        .sorted(Comparator.comparing(LIST_FOR_DRAFT::containsKey))
        .forEach(key -> mergeItem(key, backup.getOrDefault(key, "")));
    for (Conflict conflict : conflicts) {
      String id = conflict.program().id();
      boolean takesTheirs = chosen.contains(conflict.ours().slot());
      PausedGame ended = takesTheirs ? conflict.ours() : conflict.theirs();
      ended.result(today).ifPresent(score -> storage.offer(score, ended.replay()));
      new Challenges(storage).count(ended, false);
      if (takesTheirs) {
        storage.keepMemory(id, ended.memoryOver(storage.memory(id)));
        items.put("paused/" + conflict.theirs().slot().name(), conflict.theirs().toText());
      } else {
        addMemory(id, ended.memoryOver(Map.of()));
      }
    }
    return items.allStored();
  }

  private void mergeItem(String key, String theirs) {
    String ours = items.get(key).orElse("");
    if (key.startsWith("score/")) {
      String record = backup.get(key.replaceFirst("score/", "record/"));
      Scores.parse(key, theirs).ifPresent(score -> new Scores(items).offer(score, record));
    } else if (key.startsWith("record/") || theirs.isEmpty() || theirs.equals(ours)) {
      return; // A record comes with its score.
    } else if (key.startsWith("memory/")) {
      addMemory(key.substring("memory/".length()), BrowserStorage.pairs(Items.strings(theirs)));
    } else if (ours.isEmpty()) {
      items.put(key, theirs);
    } else if (LIST_FOR_DRAFT.containsKey(key)) {
      join(LIST_FOR_DRAFT.get(key), List.of(theirs));
    } else if (!key.contains("/") && Items.strings(theirs).size() == theirs.lines().count()) {
      join(key, Items.strings(theirs));
    }
  }

  /** Adds the texts that a list lacks. One that the backup has twice is there twice afterwards. */
  private void join(String list, List<String> theirs) {
    List<String> missing = new ArrayList<>(theirs);
    items.list(list).forEach(missing::remove);
    // The oldest rivals make way for new ones, and those must not be this browser's own.
    items.editList(
        list, texts -> texts.addAll(list.equals("challenges") ? 0 : texts.size(), missing));
  }

  /** Adds the keys that are neither in an app's memory here, nor in that of its paused game. */
  private void addMemory(String appId, Map<String, String> theirs) {
    Map<String, String> ours = storage.memory(appId);
    Map<String, String> missing = new HashMap<>(theirs);
    for (Program program : programs) {
      if (program.id().equals(appId)) {
        BrowserStorage.parsePaused(items.get("paused/" + appId).orElse(""), program)
            .ifPresent(game -> missing.keySet().removeAll(game.memoryOver(ours).keySet()));
      }
    }
    storage.keepMemory(appId, Memory.merge(missing, Map.of(), ours));
  }
}
