package brickphone.core;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The few texts that an app keeps between games. */
public final class Memory {
  public static final int CAPACITY = 16_384;

  private final Map<String, String> texts = new TreeMap<>();

  /** Keeps a text, or forgets the key for "". Throws IllegalArgumentException past the limits. */
  public void put(String anyCase, String text) {
    String key = anyCase.toLowerCase(Locale.ROOT);
    if (!key.matches("[\\p{L}\\d_-]{1,40}")) {
      throw new IllegalArgumentException(
          "a memory key is 1 to 40 letters, digits, hyphens or underscores");
    }
    long size = text.isEmpty() ? 0 : (long) key.length() + text.length();
    for (Map.Entry<String, String> other : texts.entrySet()) {
      size += other.getKey().equals(key) ? 0 : other.getKey().length() + other.getValue().length();
    }
    if (size > CAPACITY) {
      throw new IllegalArgumentException("an app's memory holds " + CAPACITY + " characters");
    }
    if (text.isEmpty()) {
      texts.remove(key);
    } else {
      texts.put(key, text);
    }
  }

  /**
   * Returns a stored memory with the changes from {@code before} to {@code after}, or just {@code
   * after} if there is no room for both.
   */
  public static Map<String, String> merge(
      Map<String, String> stored, Map<String, String> before, Map<String, String> after) {
    Map<String, String> merged = new TreeMap<>(stored);
    copyChanges(before, after, merged, "");
    int size = 0;
    for (Map.Entry<String, String> entry : merged.entrySet()) {
      size += entry.getKey().length() + entry.getValue().length();
    }
    return size <= CAPACITY ? merged : after;
  }

  /** Makes the changes from one memory to another in a map, whose keys have a prefix. */
  public static void copyChanges(
      Map<String, String> before,
      Map<String, String> after,
      Map<String, String> target,
      String prefix) {
    before.keySet().stream()
        .filter(key -> !after.containsKey(key))
        .forEach(key -> target.remove(prefix + key));
    after.keySet().stream()
        .filter(key -> !Objects.equals(after.get(key), before.get(key)))
        .forEach(key -> target.put(prefix + key, after.get(key)));
  }

  String get(String key) {
    return texts.getOrDefault(key.toLowerCase(Locale.ROOT), "");
  }

  public Map<String, String> toMap() {
    return new TreeMap<>(texts);
  }
}
