package brickphone.render.skin;

import brickphone.render.phone.SkinGeometry;
import java.awt.Shape;
import java.util.List;

/**
 * A skin as SVG text and shapes, in the units of its page.
 *
 * @param keys in the order of {@link brickphone.api.Key}
 * @param unlit the drawing, whose cover refers to a filter that it does not hold
 * @param covers that filter for each cover that was asked for, or "" for the original
 */
public record VectorSkin(
    SkinGeometry geometry,
    Shape lcd,
    List<Shape> keys,
    String unlit,
    String lit,
    List<String> covers) {}
