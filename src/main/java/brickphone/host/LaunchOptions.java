package brickphone.host;

import brickphone.core.Program;
import brickphone.loader.AppFile;
import brickphone.render.skin.SkinLoader;
import brickphone.session.Input;
import brickphone.store.UserDirectories;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the command line asks of the live phone. */
public final class LaunchOptions {
  public final UserDirectories home;

  public final SkinLoader skins;
  public final List<Program> programs;

  /** Settings and options that hold for this run only, until the player changes them. */
  public final Map<String, String> overrides = new HashMap<>();

  /** Settings that hold wherever the player has made no choice. */
  public final Map<String, String> defaults = new HashMap<>();

  public String title = "Brickphone";

  /** The LCD's scale, or 0 for the largest that fits. */
  public int scale;

  /** Opens a menu, starts a game or plays a replay. */
  public Input firstInput = new Input.SwitchOn();

  /** The file of the app that is played, which is reloaded whenever it is saved. */
  public @Nullable AppFile source;

  /** Gives the inputs that start the source's app, where it did not compile at the launch. */
  public Function<Program, List<Input>> firstStart = program -> List.of();

  public @Nullable Path record;
  public @Nullable Path saveReplay;

  public LaunchOptions(UserDirectories home, List<Program> programs) {
    this.home = home;
    skins = new SkinLoader(home.skins(), home.cache());
    this.programs = new ArrayList<>(programs);
  }
}
