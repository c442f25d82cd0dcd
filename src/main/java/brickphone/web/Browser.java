package brickphone.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * What the page's script, in src/main/web, does for the phone. An id is that of an element of
 * page.html, and places are in device pixels.
 */
public interface Browser extends JSObject {
  // view.js

  /** Returns the x, y, width and height of the room for the phone. */
  double[] stage();

  double pixelRatio();

  /** Returns whether the main pointer is a finger. */
  boolean isTouch();

  /** Moves an element, and cuts it to a CSS clip path. */
  void place(String id, double x, double y, double width, double height, String clipPath);

  /** Fills a canvas with an SVG file of the same size. */
  void drawSvg(String id, String svg);

  /** Puts rows of pixels on a canvas. The palette is RGBA, with red in the lowest byte. */
  void drawPixels(String id, Int8Array indices, int[] palette, int x, int y, int width);

  void resizeCanvas(String id, int width, int height);

  void setClass(String id, String name, boolean on);

  void setBackground(String id, int rgb);

  void setText(String id, String text);

  /** Names a button, and gives it the paths of an icon. */
  void setButton(String id, String label, String outline, String solid);

  /** Takes the key sheet: a line for each row, with a tab before each key. */
  void setKeySheet(String rows);

  void report(String text, boolean isProblem);

  /** Reports a game's result, after any problem that is showing, such as in saving its score. */
  void announce(String result);

  void showDialog(String id);

  void toggleFullScreen();

  // sound.js

  /** Stops what is playing, and takes samples from {@link WebPhone#samples} until they end. */
  void restartSound();

  void vibrate(int millis);

  // files.js

  /** Offers a file through the share sheet, or downloads it. */
  void save(String fileName, Int8Array bytes);

  /** Tells that the game has crashed, and offers its replay. */
  void tellCrash(String fileName, String replay);

  /** Saves a PNG of the canvas "picture". */
  void savePicture(String fileName);

  /** Runs {@link WebMain#gif} on another thread, and saves the result. */
  void saveGif(String fileName, String job);

  void copyText(String text);

  void copyLink(String fragment);

  /** Takes a link's game out of the address bar. */
  void forgetLink();

  @Nullable String getItem(String key);

  /** Stores a value, or removes it if it is null. Returns false if storage is blocked or full. */
  boolean setItem(String key, @Nullable String value);

  String[] itemKeys();

  // main.js

  /** Sets the one timer, which calls {@link WebPhone#wake}. A negative time clears it. */
  void wakeIn(double millis);

  /** Calls {@link WebPhone#paint} once, before the next frame. */
  void requestPaint();

  /** Returns the milliseconds since 1970 on the local clock. */
  double localTime();

  boolean isMac();
}
