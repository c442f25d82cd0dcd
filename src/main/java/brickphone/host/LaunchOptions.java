package brickphone.host;

import brickphone.core.Program;
import brickphone.loader.AppFile;
import brickphone.render.skin.Cover;
import brickphone.render.skin.SkinLoader;
import brickphone.session.CaptureSettings;
import brickphone.session.Input;
import brickphone.store.UserDirectories;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the command line asks of the live phone.
 *
 * @param defaults settings that hold wherever the player has made no choice
 * @param overrides settings and options that hold for this run only, until the player changes them
 * @param scale the LCD's scale, or 0 for the largest that fits
 */
public record LaunchOptions(
    UserDirectories home,
    String title,
    Opening opening,
    Map<String, String> defaults,
    Map<String, String> overrides,
    int scale,
    @Nullable Path record,
    @Nullable Path saveReplay) {

  /**
   * The phone's apps, and what it does first.
   *
   * @param first opens a menu, starts a game or plays a replay
   * @param source the file of the app that is played, which is reloaded whenever it is saved
   * @param firstStart gives the inputs that start that app, if it did not compile at the launch
   */
  public record Opening(
      List<Program> programs,
      Input first,
      @Nullable AppFile source,
      Function<Program, List<Input>> firstStart) {
    public Opening(List<Program> programs, Input first) {
      this(programs, first, null, program -> List.of());
    }
  }

  public SkinLoader skins() {
    return new SkinLoader(home.skins(), home.cache());
  }

  /** Returns the styles of captures with this home's skins, which are for worker threads. */
  public CaptureSettings captureSettings(Consumer<String> problems) {
    return new CaptureSettings(
        (skin, cover) -> skins().handset(skin, cover, problems), Cover::parseBackground, problems);
  }
}
