package brickphone.capture;

import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import brickphone.render.skin.SkinGeometry;
import brickphone.render.skin.SkinImage;
import java.util.function.IntFunction;

/**
 * The phone round a capture's screen: a skin in its cover.
 *
 * @param drawer draws it at a height, which is slow unless it has a cache
 */
public record Handset(SkinGeometry geometry, IntFunction<SkinImage> drawer) {
  public static Handset of(Skin skin, Cover cover) {
    return new Handset(skin.geometry(), height -> skin.rasterise(cover, height));
  }
}
