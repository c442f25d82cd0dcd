package brickphone.apps.shooter;

import brickphone.api.Screen;
import brickphone.api.Sprite;

/** The ground or the roof: tiles, laid along a map of their numbers. Tile 0 lies past its end. */
final class Terrain {
  static final Terrain NONE = new Terrain(Art.of("."), "", false);

  private static final int TILE = 16;

  private final String map;
  private final boolean hangs;
  private final Sprite[] tiles;
  private final int[][] heights;

  private Terrain(Art art, String map, boolean hangs) {
    this.map = map;
    this.hangs = hangs;
    tiles = new Sprite[art.length()];
    heights = new int[art.length()][TILE];
    for (int i = 0; i < tiles.length; i++) {
      Sprite tile = art.frame(i);
      int tallest = 0;
      for (int x = 0; x < TILE; x++) {
        heights[i][x] = height(tile, x);
        tallest = Math.max(tallest, heights[i][x]);
      }
      tile = tile.part(0, tile.height() - tallest, TILE, tallest);
      tiles[i] = hangs ? tile.rotated().rotated().mirrored() : tile;
    }
  }

  static Terrain ground(Art tiles, String map) {
    return new Terrain(tiles, map, false);
  }

  /** Hangs the tiles upside down. */
  static Terrain roof(Art tiles, String map) {
    return new Terrain(tiles, map, true);
  }

  private static int height(Sprite tile, int x) {
    int top = 0;
    while (top < tile.height() && !tile.isDark(x, top)) {
      top++;
    }
    return tile.height() - top;
  }

  /** Returns the first place at or after a column of the map where something can stand. */
  static int nextTileCentre(int column) {
    return (column + TILE / 2 - 1) / TILE * TILE + TILE / 2;
  }

  private int tileAt(int column) {
    return column >= 0 && column / TILE < map.length() ? map.charAt(column / TILE) - '0' : 0;
  }

  /** Returns the greatest height over some columns of the map. */
  int height(int from, int width) {
    int height = 0;
    for (int column = from; column < from + width; column++) {
      height = Math.max(height, heights[tileAt(column)][Math.floorMod(column, TILE)]);
    }
    return height;
  }

  void draw(Screen screen, int scroll) {
    for (int x = -(scroll % TILE); x < Screen.WIDTH; x += TILE) {
      Sprite tile = tiles[tileAt(scroll + x)];
      screen.sprite(tile, x, hangs ? Box.FIELD.y() : Screen.HEIGHT - tile.height());
    }
  }
}
