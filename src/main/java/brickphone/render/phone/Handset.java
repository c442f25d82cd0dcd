package brickphone.render.phone;

import java.util.function.IntFunction;

/**
 * The phone round a capture's screen: a skin in its cover.
 *
 * @param drawer draws it at a height, which is slow unless it has a cache
 */
public record Handset(SkinGeometry geometry, IntFunction<SkinImage> drawer) {}
