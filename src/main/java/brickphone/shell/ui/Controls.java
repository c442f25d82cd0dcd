package brickphone.shell.ui;

import brickphone.api.Key;

/** What the computer's arrows, Enter and Esc stand for on a kind of page. */
public enum Controls {
  /** Left goes back, and right chooses. */
  MENU(Key.C, Key.NAVI),

  /** Left is less, and right is more. */
  SLIDER(Key.SCROLL_DOWN, Key.SCROLL_UP),

  /** Left and right move along a row. */
  GRID(Key.FOUR, Key.SIX),

  /** Left and right move the cursor. C erases, so Esc leaves without pressing it. */
  EDITOR(Key.SCROLL_UP, Key.SCROLL_DOWN),

  /** The arrows are 2, 4, 6 and 8, and Space is 5. No key sounds or repeats. */
  STEERING(Key.FOUR, Key.SIX),

  /** As for steering, and Enter is 5 too. */
  CHOOSING(Key.FOUR, Key.SIX),

  /** Two players steer, each with half of the keypad and a part of the keyboard. */
  SPLIT(Key.FOUR, Key.SIX);

  public final Key left;
  public final Key right;

  Controls(Key left, Key right) {
    this.left = left;
    this.right = right;
  }

  public boolean steer() {
    return this == STEERING || this == CHOOSING || this == SPLIT;
  }
}
