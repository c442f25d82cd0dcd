package brickphone.session;

import brickphone.capture.style.Caption;
import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.Framing;
import brickphone.render.phone.Handset;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.text.BadInputException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns the settings into the style of a capture, for the keys, the share panel and the page.
 *
 * @param handsets finds a skin in a cover by their names, or gives null where it can't be drawn
 * @param colours reads the name of a background, or gives null for the default
 * @param problems hears of each setting that makes no sense, for which the default stands in
 */
public record CaptureSettings(
    BiFunction<String, String, @Nullable Handset> handsets,
    Function<String, @Nullable Integer> colours,
    Consumer<String> problems) {

  /**
   * May have to read the skin. Captures leave out ghosting, which multiplies a GIF's size. A
   * caption belongs to one clip, so it is no setting.
   */
  public CaptureStyle style(Settings settings) {
    Map<String, String> own = new HashMap<>();
    Setting.CAPTURE_OVERRIDES.forEach(
        (ofCaptures, ofWindow) -> {
          if (!settings.get(ofCaptures).equals(Setting.AUTO)) {
            own.put(ofWindow.key, settings.get(ofCaptures));
          }
        });
    Settings looks = settings.with(own);
    Setting.Picture picture = looks.get(Setting.CAPTURE);
    Handset phone =
        picture != Setting.Picture.SCREEN
            ? handsets.apply(looks.get(Setting.SKIN), looks.get(Setting.COVER))
            : null;
    Double shape = chosen(looks, Setting.CAPTURE_SHAPE, Framing::parseShape);
    Integer background = chosen(looks, Setting.CAPTURE_BACKGROUND, colours);
    if (background == null && phone != null) {
      background = Framing.TRANSPARENT;
    }
    int scale = looks.get(Setting.CAPTURE_SCALE);
    Framing framing = new Framing(0, shape == null ? Framing.OWN_SHAPE : shape, background);
    boolean closeUp = phone != null && picture == Setting.Picture.CLOSE_UP;
    return new CaptureStyle(
            looks.lcdStyle().withGhosting(false), scale, phone, closeUp, Caption.NONE, framing)
        .withSlimMarginAt(scale);
  }

  private <T> @Nullable T chosen(
      Settings looks, Setting<String> setting, Function<String, @Nullable T> parser) {
    String typed = looks.get(setting);
    try {
      return typed.equalsIgnoreCase(Setting.AUTO) ? null : parser.apply(typed);
    } catch (BadInputException error) {
      problems.accept("The setting " + setting.key + " is ignored: " + error.getMessage());
      return null;
    }
  }
}
