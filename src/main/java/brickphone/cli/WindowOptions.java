package brickphone.cli;

import brickphone.host.LaunchOptions;
import brickphone.io.Errors;
import brickphone.render.skin.Cover;
import brickphone.shell.settings.Setting;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** The options of every command that opens the window. */
final class WindowOptions {
  @Mixin LookOptions looks = new LookOptions();

  @CommandLine.Option(
      names = "--record",
      paramLabel = "FILE.gif",
      description = "Record all that the screen shows, from the launch.")
  @Nullable Path record;

  @CommandLine.Option(
      names = "--save-replay",
      paramLabel = "FILE",
      description = "Keep the last game's replay.")
  @Nullable Path saveReplay;

  @CommandLine.Option(
      names = "--force",
      description = "Let --record and --save-replay replace a file.")
  boolean force;

  /** Takes these options into a launch, or says what is wrong with them. */
  LaunchOptions applyTo(LaunchOptions launch) {
    Map<String, String> overrides = new HashMap<>(launch.overrides());
    overrides.putAll(looks.settings());
    if (looks.scale != null) {
      overrides.put(Setting.CAPTURE_SCALE.key, looks.scale.toString());
    }
    if (looks.skin != null) {
      launch.skins().load(looks.skin, Cover.ORIGINAL);
      overrides.put(Setting.SKIN.key, looks.skin);
    }
    if (looks.mute) {
      overrides.put(Setting.SOUND.key, "off");
    }
    if (record != null && !record.toString().toLowerCase(Locale.ROOT).endsWith(".gif")) {
      throw new BadInputException("--record writes a GIF, so " + record + " must end in .gif.");
    }
    Path gif = record == null ? launch.record() : writable(record);
    Path replay = saveReplay == null ? launch.saveReplay() : writable(saveReplay);
    if (replay != null && replay.equals(gif)) {
      throw new BadInputException("--record and --save-replay need a file each.");
    }
    int scale = looks.scale == null ? launch.scale() : looks.scale;
    return new LaunchOptions(
        launch.home(),
        launch.title(),
        launch.opening(),
        launch.defaults(),
        Map.copyOf(overrides),
        scale,
        gif,
        replay);
  }

  /** It is better to hear of a bad file now than after the game. */
  private Path writable(Path name) {
    Path file = name.toAbsolutePath().normalize();
    Path folder = file.getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new BadInputException("can't write " + name + ": it is a folder.");
    } else if (Files.exists(file) && !force) {
      throw new BadInputException(name + " exists already. Choose another name, or add --force.");
    }
    try {
      Files.delete(Files.createTempFile(folder, ".brickphone-", ".part"));
    } catch (IOException e) {
      throw Errors.cannot("write", name, e);
    }
    return file;
  }
}
