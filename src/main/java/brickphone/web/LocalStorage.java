package brickphone.web;

import brickphone.web.storage.KeyValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The browser's {@code localStorage}. */
record LocalStorage(Browser browser) implements KeyValues {
  @Override
  public @Nullable String get(String key) {
    return browser.getItem(key);
  }

  @Override
  public boolean set(String key, @Nullable String value) {
    if (key.contains("/paused/")) {
      // A reload must now offer the player's own game, and not the one in the link.
      browser.forgetLink();
    }
    return browser.setItem(key, value);
  }

  @Override
  public List<String> keys() {
    return List.of(browser.itemKeys());
  }
}
