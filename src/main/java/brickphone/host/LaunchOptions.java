package brickphone.host;

import brickphone.core.Program;
import brickphone.loader.AppFile;
import brickphone.replay.Replay;
import brickphone.store.UserDirectories;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What the command line asks of the live phone. */
public final class LaunchOptions {
  public final UserDirectories home;

  /** The apps to offer. The first one's menu opens, unless there is a game to play or watch. */
  public final List<Program> programs;

  /** Settings and options that hold for this run only, until the player changes them. */
  public final Map<String, String> overrides = new HashMap<>();

  /** The LCD's scale, or 0 for the largest that fits. */
  public int scale;

  public @Nullable Program play;
  public OptionalLong seed = OptionalLong.empty();

  /** The file of the app to play, which is reloaded whenever it is saved. */
  public @Nullable AppFile source;

  public @Nullable Replay watch;
  public @Nullable Path record;
  public @Nullable Path saveReplay;

  public LaunchOptions(UserDirectories home, List<Program> programs) {
    this.home = home;
    this.programs = new ArrayList<>(programs);
  }
}
