package brickphone.host;

import brickphone.render.skin.Cover;
import brickphone.render.skin.Skins;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.Environment;
import brickphone.store.UserDirectories;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Gives the shell this computer's clock, random seeds, and the user's skins. */
record SystemEnvironment(UserDirectories home) implements Environment {
  @Override
  public LocalDateTime clock() {
    return LocalDateTime.now(ZoneId.systemDefault());
  }

  @Override
  public long nanoTime() {
    return System.nanoTime();
  }

  /** Short enough to read out and type. */
  @Override
  public long newSeed() {
    return ThreadLocalRandom.current().nextInt(1_000_000_000);
  }

  @Override
  public List<String> choices(Setting<?> setting) {
    return setting.equals(Setting.SKIN) ? new Skins(home.skins()).names() : Cover.names();
  }
}
