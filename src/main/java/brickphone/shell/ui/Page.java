package brickphone.shell.ui;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.core.Game;
import org.jspecify.annotations.Nullable;

/** One screen of the phone. Only the page on top of the stack gets keys and time. */
public abstract class Page {
  protected final Shell shell;
  private long alarm = Game.NEVER;

  protected Page(Shell shell) {
    this.shell = shell;
  }

  protected abstract void draw(Screen screen);

  /** The page has come to the top, for the first time or again. */
  protected void shown() {}

  /** The page is no longer on top, or the phone is being switched off. */
  protected void hidden() {}

  /** C goes back, unless the page has another use for it. */
  protected void keyDown(Key key) {
    if (key == Key.C) {
      shell.back();
    }
  }

  protected void keyUp(Key key) {}

  /** C has been held down for a while. */
  protected void heldC() {
    shell.home();
  }

  /** The time asked for with {@link #wakeIn} has come. */
  protected void wake() {}

  protected final void wakeIn(long millis) {
    alarm = millis == Game.NEVER ? Game.NEVER : shell.now() + millis;
  }

  protected Controls controls() {
    return Controls.MENU;
  }

  /** Returns whether a character of the computer's keyboard is typed here, in place of its key. */
  protected boolean accepts(char typed) {
    return false;
  }

  protected void type(char typed) {}

  /** Takes pasted text, or returns false if this page has no use for any. */
  protected boolean paste(String text) {
    return false;
  }

  /** A pixel of the LCD has been clicked. Returns the key that this stands for, if any. */
  protected @Nullable Key click(int x, int y) {
    return y >= Widgets.NAVI_TOP && !controls().steer() ? Key.NAVI : null;
  }

  /**
   * Returns the advice to show beside the phone for as long as this page is on top. It is asked for
   * after every event. An action's name in braces stands for the key that the user has for it.
   */
  protected String hint() {
    return "{select} selects · {back} goes back · {help} keys";
  }

  /** Returns whether a key's tone is left to the page. */
  protected boolean soundsKeys() {
    return controls().steer();
  }

  /** Returns whether the light stays out, whatever the settings say. */
  protected boolean isDark() {
    return false;
  }

  /** Returns this page's part of the path at the top right, from 1, or 0 if it has none. */
  protected int position() {
    return 0;
  }

  public Frame frame() {
    return Frame.drawn(this::draw);
  }

  /** Returns the pixels that show faintly wherever the picture is light. */
  protected Frame faint() {
    return Frame.BLANK;
  }

  final long alarm() {
    return alarm;
  }

  /** Returns 1 for scrolling down, -1 for scrolling up, and 0 for any other key. */
  protected static int scroll(Key key) {
    return key == Key.SCROLL_DOWN ? 1 : key == Key.SCROLL_UP ? -1 : 0;
  }
}
