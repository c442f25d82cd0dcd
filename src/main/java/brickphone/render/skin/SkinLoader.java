package brickphone.render.skin;

import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Turns the names of a skin and a cover into a phone, for the window and its captures alike. */
public final class SkinLoader {
  private final Skins skins;
  private final SkinCache cache;

  public SkinLoader(Path skinFolder, Path cacheFolder) {
    skins = Skins.in(skinFolder);
    cache = SkinCache.in(cacheFolder);
  }

  /** Throws {@link BadInputException} unless there is such a skin, and it is usable. */
  public LoadedSkin load(String name, Cover cover) {
    Skin skin = skins.find(name);
    return new LoadedSkin(skin, cover, cache.geometry(skin));
  }

  /** Loads a skin and a cover, with the default in place of a bad one, which is reported. */
  public LoadedSkin load(String name, String coverName, Consumer<String> problems) {
    Cover cover = Cover.ORIGINAL;
    try {
      cover = Cover.parse(coverName);
    } catch (BadInputException error) {
      problems.accept("The cover stays as it was made: " + error.getMessage());
    }
    try {
      return load(name, cover);
    } catch (BadInputException error) {
      return fallBack(error, cover, problems);
    }
  }

  /** Reports why a skin can't be used, and returns the default one. */
  public LoadedSkin fallBack(BadInputException error, Cover cover, Consumer<String> problems) {
    problems.accept("The " + Skins.DEFAULT + " skin stands in: " + error.getMessage());
    Skin skin = Skins.builtIn(Skins.DEFAULT);
    return new LoadedSkin(skin, cover, cache.geometry(skin));
  }

  /** Draws a skin, or takes its picture from the cache. */
  public SkinImage draw(LoadedSkin loaded, int height) {
    return cache.image(loaded.skin(), loaded.cover(), height);
  }
}
