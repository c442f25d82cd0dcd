package brickphone.render.skin;

import brickphone.render.phone.SkinGeometry;
import java.util.Optional;

/**
 * A skin that has been found and measured, with its cover.
 *
 * @param warning as {@link Skin#warning}
 */
public record LoadedSkin(Skin skin, Cover cover, SkinGeometry geometry, Optional<String> warning) {}
