package brickphone.web.layout;

import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Skins;
import brickphone.web.build.SkinResources;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Lays out the built-in skins, without a built page. */
public final class Layouts {
  private static final Map<String, WebSkin> SKINS = new ConcurrentHashMap<>();

  private Layouts() {}

  /** The size is in CSS pixels. */
  public static Layout of(String skin, int width, int height, double ratio, boolean touch) {
    return new Layout(
        SKINS.computeIfAbsent(
            skin,
            name -> WebSkin.parse(0, SkinResources.shapes(Skins.builtIn(name).vectors(List.of())))),
        LcdStyle.LCD,
        new Viewport(new Box(0, 0, width * ratio, height * ratio), ratio, touch));
  }
}
