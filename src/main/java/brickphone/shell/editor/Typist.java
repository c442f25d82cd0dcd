package brickphone.shell.editor;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.SceneTrack;
import brickphone.shell.ui.Widgets;
import java.util.function.Consumer;

/**
 * Acts out the writing of a text by multi-tap, with no mistakes, as scenes. Its presses work the
 * editor's own model, so the same keys write the same text on the phone.
 */
public final class Typist {
  private static final long DOWN_MILLIS = 80;
  private static final long UP_MILLIS = 40;
  private static final long BETWEEN_LETTERS_MILLIS = 40;

  private final SceneTrack track;
  private final TextInput input;
  private final TextView view;
  private final String naviLabel;
  private long nanos;

  public Typist(SceneTrack.Viewer viewer, int limit, String naviLabel) {
    track = new SceneTrack(viewer);
    input = new TextInput("", limit);
    view = new TextView(input, "");
    this.naviLabel = naviLabel;
    show(this::drawEditor, 0);
  }

  /** Writes a text, all of which must be in the {@link Alphabet}. */
  public void write(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int digit = Alphabet.keyOf(c);
      if (digit < 0) {
        pickSymbol(c);
      } else if (c == '0' + digit) {
        hold(digit);
      } else {
        chooseCase(c, text.substring(i + 1));
        tapOut(c, digit);
      }
      pause(BETWEEN_LETTERS_MILLIS);
    }
    pause(input.isPending() ? TextEditor.TAP_MILLIS : 0);
    input.settle();
    show(this::drawEditor, 0);
  }

  /** Presses # as often as a letter needs, and once more for a run of capitals. */
  private void chooseCase(char c, String rest) {
    char lower = Character.toLowerCase(c);
    if (Alphabet.capital(lower) == lower) {
      return;
    }
    boolean run = c != lower && rest.length() > 1 && rest.substring(0, 2).matches("[A-Z ][A-Z]");
    while (run
        ? input.nextLettersCase() != LetterCase.UPPER
        : (input.nextLettersCase() == LetterCase.LOWER) != (c == lower)) {
      input.nextCase();
      press(Key.HASH, this::drawEditor);
    }
  }

  private void tapOut(char c, int digit) {
    moveOn(digit);
    for (int tap = Alphabet.on(digit).indexOf(Character.toLowerCase(c)); tap >= 0; tap--) {
      input.tap(digit);
      press(Key.values()[digit], this::drawEditor);
    }
  }

  private void hold(int digit) {
    moveOn(digit);
    Key key = Key.values()[digit];
    track.key(nanos, key, true);
    input.tap(digit);
    show(this::drawEditor, TextEditor.HOLD_MILLIS);
    input.dropPending();
    input.insert("" + digit);
    press(key, this::drawEditor);
  }

  private void pickSymbol(char symbol) {
    int target = Alphabet.SYMBOLS.indexOf(symbol);
    press(Key.STAR, screen -> SymbolPage.draw(screen, 0));
    for (int at = 0; at != target; ) {
      Key key = target - at >= SymbolPage.COLUMNS ? Key.EIGHT : Key.SIX;
      int next = SymbolPage.moved(at, key);
      press(key, screen -> SymbolPage.draw(screen, next));
      at = next;
    }
    pause(2 * DOWN_MILLIS);
    input.insert("" + symbol);
    press(Key.NAVI, this::drawEditor);
  }

  /** Scrolling ends a letter, which is quicker than waiting to use its key again. */
  private void moveOn(int digit) {
    if (input.isTapping(digit)) {
      input.move(1);
      press(Key.SCROLL_DOWN, this::drawEditor);
    }
  }

  /** Presses a key, which brings up a picture. */
  public void press(Key key, Consumer<Screen> picture) {
    track.key(nanos, key, true);
    show(picture, DOWN_MILLIS);
    track.key(nanos, key, false);
    pause(UP_MILLIS);
  }

  public void show(Consumer<Screen> picture, long millis) {
    track.frame(nanos, Frame.drawn(picture));
    pause(millis);
  }

  public void pause(long millis) {
    nanos += millis * Game.MILLI;
  }

  /** Returns how long all this has taken. */
  public long nanos() {
    return nanos;
  }

  private void drawEditor(Screen screen) {
    view.draw(screen, /* predictive= */ false);
    Widgets.naviLabel(screen, naviLabel);
  }
}
