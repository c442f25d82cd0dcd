package brickphone.pack;

import brickphone.api.About;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Setup;
import brickphone.core.TitlePicture;
import brickphone.loader.AppContents;
import brickphone.render.skin.Skin;
import brickphone.text.BadInputException;
import java.util.Map;
import java.util.UUID;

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

  /** Returns an id that starts as a name does, and that no other author's game has. */
  public static String newId(String name) {
    String word = About.named(name).id();
    String start = word.substring(0, Math.min(word.length(), 30));
    return About.named(start + " " + UUID.randomUUID().toString().substring(0, 8)).id();
  }

  /** Refuses an app whose saves would lie under a name as common as its class's. */
  public void checkId() {
    if (!app.declaresAbout()) {
      throw new BadInputException(
          """
          the app has no about(), so it would share its saves with any other game called %1$s. \
          Add this to its class:
            public About about() { return About.named("%1$s").withId("%2$s"); }
          If players have saves from a version that 1.1.0 packed, withId("%3$s") keeps them."""
              .formatted(name(), newId(name()), id()));
    }
  }

  /** Plays the first second unseen, with only the packed files. It throws if the app crashes. */
  public void checkStart() {
    Setup setup = Setup.of(app.program());
    new TitlePicture(setup).at(0);
    Game game = new Game(setup, Output.NONE);
    game.start();
    game.advanceTo(1000 * Game.MILLI);
  }

  /** Returns an SVG without the paths on its author's computer that Inkscape notes in it. */
  public static String withoutPaths(String svg) {
    return svg.replaceAll("\\s(inkscape:export-filename|sodipodi:(absref|doc\\w+))=\"[^\"]*\"", "");
  }
}
