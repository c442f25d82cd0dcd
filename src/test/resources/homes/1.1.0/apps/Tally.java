import brickphone.api.*;

/** Scores a point for each key until 0, and remembers the total. */
public class Tally implements App {
  Phone phone;
  int keys;

  public void start(Phone phone) {
    this.phone = phone;
  }

  public void keyDown(Key key) {
    phone.score(++keys);
    phone.remember("last", keys + " \"clés\"");
    if (key == Key.ZERO) phone.finish();
  }

  public void draw(Screen screen) {
    screen.centered(Font.LARGE, "" + keys, 18);
  }
}
