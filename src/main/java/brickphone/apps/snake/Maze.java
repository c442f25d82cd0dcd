package brickphone.apps.snake;

import brickphone.api.Option;
import brickphone.api.Sprite;

/** Snake II's six boards, each with the cell where the tail starts. */
enum Maze {
  NONE("No maze", 5, 4, "....................\n".repeat(9)),
  BOX(
      "Box",
      5,
      4,
      """
      ####################
      #..................#
      #..................#
      #..................#
      #..................#
      #..................#
      #..................#
      #..................#
      ####################
      """),
  TUNNEL(
      "Tunnel",
      1,
      4,
      """
      ##................##
      #..................#
      ....................
      ........#####.......
      ....................
      ........#####.......
      ....................
      #..................#
      ##................##
      """),
  MILL(
      "Mill",
      1,
      5,
      """
      ........#...........
      ........#...........
      ........#..#########
      ........#...........
      ........#...#.......
      ............#.......
      ##########..#.......
      ............#.......
      ............#.......
      """),
  GATES(
      "Gates",
      5,
      7,
      """
      ####################
      #..................#
      #......#.....#.....#
      #......#.....#.....#
      .......#.....#......
      #......#.....#.....#
      #......#.....#.....#
      #..................#
      ####################
      """),
  ROOMS(
      "Rooms",
      5,
      4,
      """
      ###..############...
      #.......#...........
      ........#...........
      #########..#########
      ....................
      ....................
      ####################
      ...........#........
      ...........#........
      """);

  final String label;
  final Cell tail;
  final Board board;

  Maze(String label, int tailX, int tailY, String walls) {
    this.label = label;
    this.tail = new Cell(tailX, tailY);
    this.board = new Board(Sprite.of(walls), true);
  }

  static Option option() {
    Option option = Option.named("maze", "Maze").withHelp("Walls to steer\nyour way round");
    for (Maze maze : values()) {
      option = option.withChoice(Integer.toString(maze.ordinal()), maze.label, maze.preview());
    }
    return option;
  }

  /** Returns the walls at twice their size, in a frame. */
  private Sprite preview() {
    int width = 2 * board.width() + 4;
    int height = 2 * board.height() + 4;
    StringBuilder art = new StringBuilder();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        boolean frame = x == 0 || y == 0 || x == width - 1 || y == height - 1;
        art.append(frame || board.walls().isDark(x / 2 - 1, y / 2 - 1) ? '#' : '.');
      }
      art.append('\n');
    }
    return Sprite.of(art.toString());
  }
}
