package brickphone.apps.shooter;

import brickphone.api.Screen;
import java.util.ArrayList;
import java.util.List;

/**
 * What a level looks like. The ground and the roof are solid; the stars and the distant things,
 * which pass more slowly, are not.
 */
record Scenery(boolean night, int stars, List<Distant> distant, Terrain ground, Terrain roof) {
  /** A picture in the sky, and where it is when the level begins. */
  record Distant(Art art, int x, int y) {}

  private static final int SKY_WIDTH = 240;

  static final Scenery DAY = new Scenery(false, 0, List.of(), Terrain.NONE, Terrain.NONE);
  static final Scenery NIGHT = new Scenery(true, 0, List.of(), Terrain.NONE, Terrain.NONE);

  Scenery withStars(int count) {
    return new Scenery(night, count, distant, ground, roof);
  }

  Scenery withDistant(Art art, int x, int y) {
    List<Distant> more = new ArrayList<>(distant);
    more.add(new Distant(art, x, y));
    return new Scenery(night, stars, more, ground, roof);
  }

  Scenery withGround(Art tiles, String map) {
    return new Scenery(night, stars, distant, Terrain.ground(tiles, map), roof);
  }

  Scenery withRoof(Art tiles, String map) {
    return new Scenery(night, stars, distant, ground, Terrain.roof(tiles, map));
  }

  /** Returns the open space between the roof and the ground, over some columns of the map. */
  Box gap(int from, int width) {
    int top = Box.FIELD.y() + roof.height(from, width);
    return new Box(from, top, width, Screen.HEIGHT - ground.height(from, width) - top);
  }

  void draw(Screen screen, int scroll) {
    drawStars(screen, stars, scroll);
    for (Distant thing : distant) {
      int width = thing.art().width();
      int x = Math.floorMod(thing.x() + width - scroll / 4, SKY_WIDTH) - width;
      if (x < Screen.WIDTH) {
        thing.art().draw(screen, 0, x, thing.y());
      }
    }
    ground.draw(screen, scroll);
    roof.draw(screen, scroll);
  }

  /** Scatters stars down the field, at three distances. */
  static void drawStars(Screen screen, int count, int scroll) {
    for (int i = 0; i < count; i++) {
      int x = Math.floorMod(i * i * 23 + i * 31 - scroll / (1 + i % 3), Screen.WIDTH);
      screen.pixel(x, Box.FIELD.y() + 3 * i);
    }
  }

  /** Turns the finished picture light on dark, at night. */
  void light(Screen screen) {
    if (night) {
      screen.invert(0, 0, Screen.WIDTH, Screen.HEIGHT);
    }
  }
}
