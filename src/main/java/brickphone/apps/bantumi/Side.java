package brickphone.apps.bantumi;

/** A player's half of the board. Holes are numbered in sowing order: six pits, then their store. */
enum Side {
  NEAR(0),
  FAR(7);

  static final int PITS = 6;

  final int firstPit;
  final int store;

  Side(int firstPit) {
    this.firstPit = firstPit;
    this.store = firstPit + PITS;
  }

  static Side of(int hole) {
    return hole < FAR.firstPit ? NEAR : FAR;
  }

  Side other() {
    return this == NEAR ? FAR : NEAR;
  }
}
