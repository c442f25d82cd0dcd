package brickphone.render.skin;

import brickphone.render.phone.Handset;
import brickphone.render.phone.SkinImage;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns the names of a skin and a cover into a phone, for the window and its captures alike. */
public final class SkinLoader {
  /** A larger drawing would push the window's own out of the cache. */
  private static final int TALLEST_CACHED_CAPTURE = 2000;

  private final Skins skins;
  private final SkinCache cache;

  public SkinLoader(Path skinFolder, Path cacheFolder) {
    skins = new Skins(skinFolder);
    cache = SkinCache.in(cacheFolder);
  }

  /** Throws {@link BadInputException} unless there is such a skin, and it is usable. */
  public LoadedSkin load(String name, Cover cover) {
    return load(skins.find(name), cover);
  }

  private LoadedSkin load(Skin skin, Cover cover) {
    Measurement measured = skin.isBuiltIn() ? skin.measurement() : cache.measurement(skin);
    return new LoadedSkin(skin, cover, measured.geometry(), skin.warning(measured));
  }

  /** Returns whether loading a skin means measuring it, which is slow. */
  public boolean mustMeasure(String name) {
    try {
      Skin skin = skins.find(name);
      return !skin.isBuiltIn() && !cache.hasMeasured(skin);
    } catch (BadInputException e) {
      return false;
    }
  }

  /** Loads the built-in default skin, which is quick. */
  public LoadedSkin loadDefault(Cover cover) {
    return load(Skins.builtIn(Skins.DEFAULT), cover);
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
      return fallBack(error.getMessage(), cover, problems);
    }
  }

  /** Reports why a skin can't be used, and returns the default one. */
  public LoadedSkin fallBack(String reason, Cover cover, Consumer<String> problems) {
    problems.accept("The " + Skins.DEFAULT + " skin stands in: " + reason);
    return loadDefault(cover);
  }

  /** Returns a skin's picture if it is in the cache. */
  public Optional<SkinImage> cached(LoadedSkin loaded, int height) {
    return cache.kept(loaded.skin(), loaded.cover(), height);
  }

  /** Returns at once a blurred picture of a built-in skin. */
  public Optional<SkinImage> sketch(LoadedSkin loaded, int height) {
    return loaded.skin().isBuiltIn()
        ? Optional.of(
            SkinSketch.picture(loaded.skin().name(), loaded.cover())
                .stretched(loaded.geometry(), height))
        : Optional.empty();
  }

  /** Draws a skin, or takes its picture from the cache. */
  public SkinImage draw(LoadedSkin loaded, int height) {
    return cache.image(loaded.skin(), loaded.cover(), height);
  }

  /** Loads a skin and a cover for a capture. */
  public Handset handset(String name, String cover, Consumer<String> problems) {
    LoadedSkin phone = load(name, cover, problems);
    return new Handset(
        phone.geometry(),
        height ->
            height <= TALLEST_CACHED_CAPTURE
                ? draw(phone, height)
                : phone.skin().rasterise(phone.cover(), height));
  }
}
