package brickphone.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * What the page's script, in src/main/web, does for the phone. An id is that of an element of
 * page.html, and places are in device pixels.
 */
public interface Browser extends JSObject {
  /** Hears which button of a question was chosen. */
  @JSFunctor
  interface Answer extends JSObject {
    void chosen(boolean second);
  }

  /** Gives some bytes, a part at each call, and then none. A part lasts until the next call. */
  @JSFunctor
  interface Parts extends JSObject {
    Int8Array next();
  }

  /** Gives an {@link #order} when it is asked. */
  @JSFunctor
  interface LaterOrder extends JSObject {
    JSObject get();
  }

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

  /** Shows a hint, and breaks its lines only where the separator stands. */
  void setHint(String hint, String separator);

  /** Adds a command's button to the toolbar, or changes it. An icon has an outline and a solid. */
  void setButton(String command, String label, String[] icon, boolean actsWhileHeld);

  /** Takes the key sheet: a line for each row, with a tab before each key. */
  void setKeySheet(String rows);

  void report(String text, boolean isProblem);

  /** Reports a game's result, after any problem that is showing, such as in saving its score. */
  void announce(String result);

  void toggleFullScreen();

  // dialogs.js

  void showDialog(String id);

  /** Asks which of two paused games to keep: this browser's, or the backup's. */
  void askWhichGame(String app, int ourScore, int theirScore, Answer answer);

  // sound.js

  /** Stops what is playing, and takes samples from {@link WebPhone#samples} until they end. */
  void restartSound();

  void vibrate(int millis);

  // files.js

  /** Downloads a file, or offers a choice where there is a share sheet or downloads may fail. */
  void save(String fileName, Int8Array bytes);

  /** Tells that the game has crashed, and offers its replay. */
  void tellCrash(String fileName, String replay);

  /** Makes a file and saves it. It asks for the order after a pause, in which the page answers. */
  void saveCapture(LaterOrder order);

  void chooseFile();

  void copyText(String text);

  /** Opens the share sheet on a device for fingers, and copies the text on any other. */
  void shareText(String text);

  /**
   * Returns the page's address, or null for a file, whose path is private and of no use to others.
   */
  @Nullable String address();

  /** Takes a link's game out of the address bar. */
  void forgetLink();

  // capture.js

  /** Describes a file that {@link WebMain#capture} is to make on another thread. */
  JSObject order(String fileName, String job, String[] drawings, Parts scenes);

  // share.js

  /** Opens the share dialog, which asks {@link WebPhone#share} for each file that it shows. */
  void showShare(String[] clips, int first, String framing, boolean hasLink);

  // storage.js

  @Nullable String getItem(String key);

  /** Stores a value, or removes it if it is null. Returns false if storage is blocked or full. */
  boolean setItem(String key, @Nullable String value);

  String[] itemKeys();

  /**
   * Asks the browser to keep what has been stored, and says once if it may not. Both wait until no
   * game is being played, since the browser may ask the player, and a notice covers the hint.
   */
  void keepSaves(boolean inGame);

  // main.js

  /** Sets the one timer, which calls {@link WebPhone#wake}. A negative time clears it. */
  void wakeIn(double millis);

  /** Calls {@link WebPhone#paint} once, before the next frame. */
  void requestPaint();

  /** Returns the milliseconds since 1970 on the local clock. */
  double localTime();

  boolean isMac();
}
