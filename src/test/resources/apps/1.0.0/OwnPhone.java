import brickphone.api.*;
import java.time.Duration;

/** A phone and a screen, as an author wrote them for tests against release 1.0.0. */
public class OwnPhone implements Phone, Screen {
  private final StringBuilder log = new StringBuilder();

  public String toString() { return log.toString(); }

  public void tickEvery(Duration period) {}
  public void stopTicking() {}
  public Duration now() { return Duration.ZERO; }
  public boolean isDown(Key key) { return false; }
  public long seed() { return 0; }
  public int random(int bound) { return 0; }
  public void play(Tune tune) {}
  public void vibrate(Duration length) {}
  public String option(String key) { return "1"; }
  public int revision() { return 1; }
  public Sprite picture(String fileName) { return Sprite.of("#"); }
  public String recall(String key) { return ""; }
  public void remember(String key, String text) {}
  public void score(int score) {}
  public void finish() { log.append("finish;"); }

  public void pixel(int x, int y) { log.append("dark " + x + "," + y + ";"); }
  public void line(int x1, int y1, int x2, int y2) {}
  public void rect(int x, int y, int width, int height) {}
  public void fill(int x, int y, int width, int height) {}
  public void clear(int x, int y, int width, int height) { log.append("light " + x + "," + y + ";"); }
  public void invert(int x, int y, int width, int height) {}
  public void sprite(Sprite sprite, int x, int y) {}
  public void text(Font font, String text, int x, int y) {}
  public int textWidth(Font font, String text) { return 0; }
}
