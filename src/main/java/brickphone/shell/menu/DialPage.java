package brickphone.shell.menu;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TextPage;
import brickphone.shell.ui.Widgets;
import brickphone.text.BundledText;
import java.util.List;

/** A number being dialled from the idle screen. Every line is busy, but two codes answer. */
final class DialPage extends Page {
  /** What the keys dial, in the order of {@link Key}. */
  private static final String CHARACTERS = "0123456789*#";

  private static final int LONGEST = 30;

  private String number;

  DialPage(Shell shell, Key first) {
    super(shell);
    number = "" + CHARACTERS.charAt(first.ordinal());
  }

  static boolean dials(Key key) {
    return key.ordinal() < CHARACTERS.length();
  }

  @Override
  protected void keyDown(Key key) {
    if (key == Key.NAVI) {
      shell.back();
      shell.notice("Number busy");
    } else if (key == Key.C && number.length() == 1) {
      shell.back();
    } else if (key == Key.C) {
      number = number.substring(0, number.length() - 1);
    } else if (dials(key) && number.length() < LONGEST) {
      number += CHARACTERS.charAt(key.ordinal());
      answerCode();
    }
  }

  @Override
  protected boolean paste(String text) {
    String longer = number + text.replaceAll("[^0-9*#]", "");
    number = longer.substring(0, Math.min(LONGEST, longer.length()));
    answerCode();
    return true;
  }

  private void answerCode() {
    if (number.equals("*#06#")) {
      // Nobody's real number: it is the screen's width, height and bytes.
      shell.replace(new TextPage(shell, "Serial No.", "000084004800504"));
    } else if (number.equals("*#0000#")) {
      // The build copies the pom's version into this file. A browser has no manifest to read.
      String version = BundledText.read(DialPage.class, "version.txt").strip();
      shell.replace(new TextPage(shell, "Software", "Brickphone\nV " + version + "\n84×48 LCD"));
    }
  }

  @Override
  protected Controls controls() {
    return Controls.EDITOR;
  }

  @Override
  protected String hint() {
    return "{select} calls · {c} erases · Hold {c} to leave";
  }

  @Override
  protected void draw(Screen screen) {
    boolean large = Font.LARGE.wrap(number, Screen.WIDTH).size() <= 2;
    Font font = large ? Font.LARGE : Font.BOLD;
    List<String> lines = font.wrap(number, Screen.WIDTH);
    for (int i = 0; i < lines.size(); i++) {
      int x = lines.size() > 1 ? 0 : Screen.WIDTH - screen.textWidth(font, number);
      screen.text(font, lines.get(i), x, 37 - (large ? 13 : 10) * (lines.size() - i));
    }
    Widgets.naviLabel(screen, "Call");
  }
}
