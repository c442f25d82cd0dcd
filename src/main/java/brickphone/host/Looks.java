package brickphone.host;

import brickphone.capture.CaptureStyle;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import brickphone.render.skin.SkinCache;
import brickphone.render.skin.Skins;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.text.BadInputException;
import java.util.List;
import java.util.Locale;

/** Reads the settings as the window and the captures need them. */
final class Looks {
  private final LaunchOptions launch;
  private final Settings settings;

  Looks(LaunchOptions launch, Settings settings) {
    this.launch = launch;
    this.settings = settings;
  }

  Preferences preferences() {
    return new Preferences(
        settings.get(Setting.SKIN),
        settings.get(Setting.COVER),
        style(),
        launch.scale,
        settings.isOn(Setting.SOUND) ? settings.number(Setting.VOLUME) : 0,
        settings.get(Setting.NUMBER_PAD).equals("literal"),
        settings.number(Setting.CLIP_SECONDS),
        settings.all(),
        launch.home.skins(),
        launch.home.cache());
  }

  /** Captures leave out ghosting, which multiplies a GIF's size. */
  CaptureStyle captureStyle() {
    CaptureStyle screen =
        CaptureStyle.screen(style().withGhosting(false), settings.number(Setting.CAPTURE_SCALE));
    return settings.get(Setting.CAPTURE).equals("screen")
        ? screen
        : new CaptureStyle(screen.style(), screen.scale(), skin(), cover());
  }

  /** A bad skin or cover has the same stand-in as in the window, which has told of it. */
  private Skin skin() {
    try {
      Skin skin = skins().find(settings.get(Setting.SKIN));
      SkinCache.in(launch.home.cache()).proportions(skin);
      return skin;
    } catch (BadInputException error) {
      return Skins.builtIn(Skins.DEFAULT);
    }
  }

  private Cover cover() {
    try {
      return Cover.parse(settings.get(Setting.COVER));
    } catch (BadInputException error) {
      return Cover.ORIGINAL;
    }
  }

  List<String> choices(Setting setting) {
    return setting == Setting.SKIN ? skins().names() : Cover.names();
  }

  private Skins skins() {
    return Skins.in(launch.home.skins());
  }

  private LcdStyle style() {
    boolean flat = settings.get(Setting.LOOK).equals("flat");
    return new LcdStyle(
        flat,
        LcdStyle.Palette.valueOf(settings.get(Setting.PALETTE).toUpperCase(Locale.ROOT)),
        settings.isOn(Setting.TALL_PIXELS),
        settings.isOn(Setting.GRID),
        settings.isOn(Setting.SHADOW),
        settings.isOn(Setting.GHOSTING) && !flat,
        settings.isOn(Setting.GLOW));
  }
}
