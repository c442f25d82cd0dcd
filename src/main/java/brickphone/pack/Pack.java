package brickphone.pack;

import brickphone.loader.AppContents;
import brickphone.render.skin.Skin;
import java.util.Map;

/**
 * What goes into a packed game, whatever its format.
 *
 * @param skin the chosen skin, or the default one
 * @param settings the chosen settings by their keys, which hold until the player changes them
 */
public record Pack(AppContents app, Skin skin, Map<String, String> settings) {
  public String id() {
    return app.program().id();
  }

  public String name() {
    return app.program().about().name();
  }
}
