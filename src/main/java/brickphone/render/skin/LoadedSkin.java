package brickphone.render.skin;

/** A skin that has been found and measured, with its cover. */
public record LoadedSkin(Skin skin, Cover cover, SkinGeometry geometry) {}
