import brickphone.api.*;
import java.util.StringJoiner;

/** Uses parts of the JDK that a page lacks. */
public class Lacking implements App {
  public void keyDown(Key key) {
    new StringJoiner(",");
    if (key == Key.ZERO) {
      System.exit(0);
    }
  }

  public void draw(Screen screen) {}
}
