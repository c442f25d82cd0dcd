package brickphone.shell.composer;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes a name by multi-tap. At OK it goes back, and then hands the name on. */
final class NamePage extends Page {
  private static final List<String> LETTERS =
      List.of(
          " 0", ".,-'!?&1", "abc2äå", "def3é", "ghi4", "jkl5", "mno6ñö", "pqrs7", "tuv8ü", "wxyz9");
  private static final int LONGEST = 24;
  private static final long TAP_MILLIS = 1000;

  private final Consumer<String> named;
  private String name;
  private boolean capital;

  /** The key whose letter may still change. */
  private @Nullable Key tapping;

  private int taps;

  NamePage(Shell shell, String name, Consumer<String> named) {
    super(shell);
    this.name = name;
    this.named = named;
    capital = name.isEmpty();
  }

  @Override
  protected void keyDown(Key key) {
    if (key == tapping) {
      eraseLast();
      type(key, taps + 1);
      return;
    }
    wake();
    if (key.digit() >= 0 && name.length() < LONGEST) {
      type(key, 0);
    } else if (key == Key.HASH) {
      capital = !capital;
    } else if (key == Key.C && !name.isEmpty()) {
      eraseLast();
      capital = name.isEmpty();
    } else if (key == Key.NAVI && !name.isBlank()) {
      shell.back();
      named.accept(name.strip());
    } else {
      super.keyDown(key);
    }
  }

  /** Clears the name, as on the original. */
  @Override
  protected void heldC() {
    name = "";
    capital = true;
  }

  /** The letter being tapped is settled. */
  @Override
  protected void wake() {
    if (tapping != null) {
      tapping = null;
      capital = false;
    }
  }

  private void type(Key key, int count) {
    String letters = LETTERS.get(key.digit());
    char letter = letters.charAt(count % letters.length());
    name += capital ? Character.toUpperCase(letter) : letter;
    tapping = key;
    taps = count;
    wakeIn(TAP_MILLIS);
  }

  private void eraseLast() {
    name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
  }

  @Override
  protected void draw(Screen screen) {
    Widgets.header(screen, "Name", "");
    screen.text(Font.THIN, capital ? "ABC" : "abc", 66, 0);
    screen.rect(0, 14, Screen.WIDTH, 15);
    String tail = name;
    while (screen.textWidth(Font.BOLD, tail) > Screen.WIDTH - 9) {
      tail = tail.substring(1);
    }
    screen.text(Font.BOLD, tail, 3, 18);
    int end = 3 + screen.textWidth(Font.BOLD, tail);
    if (tapping == null) {
      screen.fill(end + 1, 17, 1, 9);
    } else {
      int width = screen.textWidth(Font.BOLD, tail.substring(tail.length() - 1));
      screen.invert(end - width - 1, 16, width + 2, 11);
    }
    if (name.isBlank()) {
      screen.centered(Font.SMALL, "2 abc  3 def  0 space", 32);
    } else {
      Widgets.naviLabel(screen, "OK");
    }
  }
}
