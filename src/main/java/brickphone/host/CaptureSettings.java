package brickphone.host;

import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.Framing;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.phone.Handset;
import brickphone.render.skin.BackgroundColour;
import brickphone.render.skin.LoadedSkin;
import brickphone.render.skin.SkinLoader;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.text.BadInputException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns the settings into the style of a capture. It reads the skin, so it is for worker threads.
 *
 * @param problems hears of each setting that makes no sense, for which the default stands in
 */
public record CaptureSettings(Settings settings, SkinLoader skins, Consumer<String> problems) {
  /** A larger drawing would push the window's own out of the skin cache. */
  private static final int TALLEST_CACHED = 2000;

  /** Returns the style of {@code --record}, which scripts rely on: the picture and nothing else. */
  CaptureStyle bare() {
    return style(settings, Framing.NONE);
  }

  /** Returns the style of a key's or the share panel's capture. */
  public CaptureStyle framed() {
    Map<String, String> own = new HashMap<>();
    Setting.CAPTURE_OVERRIDES.forEach(
        (ofCaptures, ofWindow) -> {
          if (!settings.get(ofCaptures).equals(Setting.AUTO)) {
            own.put(ofWindow.key, settings.get(ofCaptures));
          }
        });
    Double shape = chosen(Setting.CAPTURE_SHAPE, Framing::parseShape);
    Integer background = chosen(Setting.CAPTURE_BACKGROUND, BackgroundColour::parse);
    if (background == null && settings.get(Setting.CAPTURE) == Setting.Picture.PHONE) {
      background = Framing.TRANSPARENT;
    }
    int margin = Framing.slimMargin(settings.get(Setting.CAPTURE_SCALE));
    return style(
        settings.with(own),
        new Framing(margin, shape == null ? Framing.OWN_SHAPE : shape, background));
  }

  private <T> @Nullable T chosen(Setting<String> setting, Function<String, T> parser) {
    String typed = settings.get(setting);
    try {
      return typed.equalsIgnoreCase(Setting.AUTO) ? null : parser.apply(typed);
    } catch (BadInputException error) {
      problems.accept("The setting " + setting.key + " is ignored: " + error.getMessage());
      return null;
    }
  }

  /** Captures leave out ghosting, which multiplies a GIF's size. */
  private CaptureStyle style(Settings looks, Framing framing) {
    LcdStyle lcd = looks.lcdStyle().withGhosting(false);
    boolean whole = looks.get(Setting.CAPTURE) == Setting.Picture.PHONE;
    return new CaptureStyle(
        lcd, looks.get(Setting.CAPTURE_SCALE), whole ? handset(looks) : null, framing);
  }

  private Handset handset(Settings looks) {
    LoadedSkin phone = skins.load(looks.get(Setting.SKIN), looks.get(Setting.COVER), problems);
    return new Handset(
        phone.geometry(),
        height ->
            height <= TALLEST_CACHED
                ? skins.draw(phone, height)
                : phone.skin().rasterise(phone.cover(), height));
  }
}
