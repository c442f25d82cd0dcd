package brickphone.web.storage;

import brickphone.text.BadInputException;
import brickphone.text.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * One page's items in the browser's storage. It caches nothing, since other tabs share them. A
 * change that can't be stored holds in memory, and is tried again with each later one.
 */
final class Items {
  /** A later format gets the next number, so that no page overwrites what it can't read. */
  private static final int FORMAT = 1;

  /** The items that scores, memories, tunes and messages come from. */
  private static final List<String> SOURCES = List.of("paused/", "draft", "setting/message-draft");

  private final KeyValues store;
  private final String prefix;
  private final Consumer<String> problems;

  /** An empty value is a removal. */
  private final Map<String, Optional<String>> unsaved = new LinkedHashMap<>();

  Items(KeyValues store, String pageName, Consumer<String> problems) {
    this.store = store;
    this.prefix = pageName + "/" + FORMAT + "/";
    this.problems = problems;
  }

  Optional<String> get(String key) {
    return unsaved.getOrDefault(prefix + key, Optional.ofNullable(store.get(prefix + key)));
  }

  boolean isStored(String key) {
    return !unsaved.containsKey(prefix + key);
  }

  /** Returns the items whose keys start with a folder, by the rest of their keys. */
  SortedMap<String, String> under(String folder) {
    List<String> keys = new ArrayList<>(store.keys());
    keys.addAll(unsaved.keySet());
    SortedMap<String, String> items = new TreeMap<>();
    for (String key : keys) {
      if (key.startsWith(prefix + folder)) {
        String name = key.substring(prefix.length() + folder.length());
        get(folder + name).ifPresent(value -> items.put(name, value));
      }
    }
    return items;
  }

  void put(String key, String value) {
    change(key, Optional.of(value));
  }

  void remove(String key) {
    change(key, Optional.empty());
  }

  boolean allStored() {
    return unsaved.isEmpty();
  }

  List<String> list(String key) {
    return strings(get(key).orElse(""));
  }

  /** Reads a value that has a JSON string on each line, and passes over any other line. */
  static List<String> strings(String value) {
    List<String> texts = new ArrayList<>();
    for (String line : value.split("\n", -1)) {
      try {
        texts.add(Json.unquote(line));
      } catch (BadInputException notAString) {
        // The other lines are still good.
      }
    }
    return texts;
  }

  void putList(String key, List<String> texts) {
    put(key, texts.stream().map(Json::quote).collect(Collectors.joining("\n")));
  }

  void editList(String key, Consumer<List<String>> edit) {
    List<String> texts = list(key);
    edit.accept(texts);
    putList(key, texts);
  }

  private void change(String key, Optional<String> value) {
    boolean wasFailing = !unsaved.isEmpty();
    unsaved.put(prefix + key, value);
    flush(name -> !givesWay(name));
    // A record's replay may fit only once the paused game that it came from has gone.
    if (unsaved.keySet().stream()
        .allMatch(name -> givesWay(name) || name.startsWith(prefix + "record/"))) {
      flush(this::givesWay);
      flush(name -> true);
    }
    if (!unsaved.isEmpty() && !wasFailing) {
      problems.accept(
          "The browser's storage is blocked or full. What is new lasts only until this tab"
              + " closes, unless you use Back up.");
    }
  }

  /** Returns whether a change discards something that another change may be replacing. */
  private boolean givesWay(String name) {
    return unsaved.getOrDefault(name, Optional.empty()).isEmpty()
        || SOURCES.stream().anyMatch(source -> name.startsWith(prefix + source));
  }

  private void flush(Predicate<String> chosen) {
    for (String name : List.copyOf(unsaved.keySet())) {
      if (chosen.test(name)
          && store.set(name, unsaved.getOrDefault(name, Optional.empty()).orElse(null))) {
        unsaved.remove(name);
      }
    }
  }
}
