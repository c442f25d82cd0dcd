package brickphone.web.storage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Texts by their keys, which other tabs may change at any time. */
public interface KeyValues {
  @Nullable String get(String key);

  /** Stores a value, or removes it if it is null. Returns false if storage is blocked or full. */
  boolean set(String key, @Nullable String value);

  List<String> keys();
}
