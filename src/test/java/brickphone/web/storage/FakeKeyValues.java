package brickphone.web.storage;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A browser's storage, in memory. */
public final class FakeKeyValues implements KeyValues {
  final Map<String, String> items = new TreeMap<>();

  /** While it is set, only changes that take no more room work. */
  boolean full;

  @Override
  public @Nullable String get(String key) {
    return items.get(key);
  }

  @Override
  public boolean set(String key, @Nullable String value) {
    if (value != null && full && value.length() >= items.getOrDefault(key, "").length()) {
      return false;
    }
    items.compute(key, (unused, old) -> value);
    return true;
  }

  @Override
  public List<String> keys() {
    return List.copyOf(items.keySet());
  }
}
