package brickphone.web;

import brickphone.shell.settings.Setting;
import brickphone.shell.ui.Environment;
import brickphone.web.layout.WebSkin;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;

/** Gives the shell the browser's clock, random seeds, and the built-in skins. */
record WebEnvironment(Browser browser) implements Environment {
  @Override
  public LocalDateTime clock() {
    long millis = (long) browser.localTime();
    return LocalDateTime.ofEpochSecond(
        millis / 1000, (int) (millis % 1000) * 1_000_000, ZoneOffset.UTC);
  }

  @Override
  public long nanoTime() {
    return System.nanoTime();
  }

  @Override
  public long newSeed() {
    return (long) (Math.random() * 1_000_000_000);
  }

  @Override
  public List<String> choices(Setting<?> setting) {
    return setting.equals(Setting.SKIN) ? WebSkin.names() : WebSkin.covers();
  }
}
