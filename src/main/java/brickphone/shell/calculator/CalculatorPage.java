package brickphone.shell.calculator;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.shell.calculator.Calculator.Operator;
import brickphone.shell.editor.Alphabet;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import brickphone.text.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Calculator's screen and keys. A row of signs shows the operator, and can be clicked. */
public final class CalculatorPage extends Page {
  private static final String SIGNS = "+-×÷.±";
  private static final int SIGNS_TOP = 29;
  private static final int SIGN_WIDTH = Screen.WIDTH / SIGNS.length();

  private static final String TYPED = SIGNS + "0123456789*xX/,= ";
  private static final int LONGEST_PASTE = 1000;

  private Calculator sum = new Calculator();

  /** An error stays until it is cleared, so that the rest of a sum gives no wrong result. */
  private String error = "";

  /** The sum before the last key, if that was a #. A second # changes the sign instead. */
  private @Nullable Calculator beforePoint;

  public CalculatorPage(Shell shell) {
    super(shell);
  }

  @Override
  protected void keyDown(Key key) {
    Calculator before = beforePoint;
    beforePoint = null;
    if (!error.isEmpty()) {
      error = key == Key.NAVI || key == Key.C ? "" : error;
    } else if (key.digit() >= 0) {
      error = sum.digit(key.digit());
    } else if (key == Key.HASH && before != null) {
      sum = before;
      sum.negate();
    } else if (key == Key.HASH) {
      beforePoint = sum.copy();
      sum.separator('.');
    } else if (key == Key.NAVI) {
      operate(null);
    } else if (key != Key.C) {
      stepOperator(key == Key.SCROLL_UP ? -1 : 1);
    } else if (!sum.erase()) {
      shell.back();
    }
  }

  private void stepOperator(int step) {
    Operator current = sum.hasNumber() ? null : sum.operator();
    int next = current == null ? Math.min(0, step) : current.ordinal() + step;
    operate(Operator.values()[Math.floorMod(next, Operator.values().length)]);
  }

  private void operate(@Nullable Operator next) {
    error = sum.operate(next);
  }

  /** Takes the signs that it lacks as well, since a sum without them would be another sum. */
  @Override
  protected boolean accepts(char typed) {
    return (TYPED + "()%^").indexOf(typed) >= 0;
  }

  /** A paste is taken whole or not at all. */
  @Override
  protected boolean paste(String text) {
    Calculator before = sum.copy();
    String typed = text.length() > LONGEST_PASTE ? "" : Alphabet.clean(text);
    // A space between digits can only group thousands.
    boolean isSum = !typed.isEmpty() && !typed.matches(".*\\d +(?!\\d{3}\\b)\\d.*");
    error = isSum ? "" : "That is not a sum";
    typed.chars().forEach(c -> type((char) c));
    sum = error.isEmpty() ? sum : before;
    return true;
  }

  @Override
  protected void type(char typed) {
    beforePoint = null;
    if (!error.isEmpty()) {
      return;
    }
    switch (typed) {
      case '+' -> operate(Operator.PLUS);
      case '-' -> minus();
      case '*', 'x', 'X', '×' -> operate(Operator.TIMES);
      case '/', '÷' -> operate(Operator.DIVIDE);
      case '.', ',' -> sum.separator(typed);
      case '±' -> sum.negate();
      case '=' -> operate(null);
      case ' ' -> {}
      case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> error = sum.digit(typed - '0');
      default -> error = "A sum can't have " + Spelling.quote(String.valueOf(typed));
    }
  }

  /** A minus that is typed straight after an operator is the next number's sign. */
  private void minus() {
    if (sum.operator() != null && !sum.hasNumber()) {
      sum.negate();
    } else {
      operate(Operator.MINUS);
    }
  }

  @Override
  protected @Nullable Key click(int x, int y) {
    int sign = x / SIGN_WIDTH;
    if (error.isEmpty() && y >= SIGNS_TOP && y < Widgets.NAVI_TOP) {
      beforePoint = null;
      if (sign < Operator.values().length) {
        operate(Operator.values()[sign]);
      } else {
        type(SIGNS.charAt(sign));
      }
    }
    return super.click(x, y);
  }

  @Override
  protected Controls controls() {
    return Controls.EDITOR;
  }

  @Override
  protected String hint() {
    return error.isEmpty()
        ? "Pick + - × ÷ on the screen · {select} is equals · Hold {c} to leave"
        : "{select} clears the error";
  }

  @Override
  protected void draw(Screen screen) {
    if (!error.isEmpty()) {
      List<String> lines = Font.THIN.wrap(error, Screen.WIDTH - 2);
      for (int i = 0; i < lines.size(); i++) {
        screen.centered(Font.THIN, lines.get(i), 20 - 5 * lines.size() + 10 * i);
      }
      Widgets.naviLabel(screen, "OK");
      return;
    }
    Operator operator = sum.operator();
    Widgets.header(screen, "Calculator", sum.total().isRoundedInText() ? "rounded" : "");
    if (operator != null && !sum.entry().isEmpty()) {
      drawNumber(screen, sum.total().text(), List.of(Font.THIN), 14);
    }
    drawNumber(screen, number(), List.of(Font.LARGE, Font.BOLD, Font.THIN), 26);
    for (int i = 0; i < SIGNS.length(); i++) {
      String sign = SIGNS.substring(i, i + 1);
      int left = i * SIGN_WIDTH;
      screen.text(
          Font.BOLD,
          sign,
          left + (SIGN_WIDTH - screen.textWidth(Font.BOLD, sign)) / 2,
          SIGNS_TOP + 1);
      if (operator != null && i == operator.ordinal()) {
        screen.invert(left + 1, SIGNS_TOP, SIGN_WIDTH - 2, 8);
      }
    }
    Widgets.naviLabel(screen, "Equals");
  }

  String number() {
    return sum.entry().isEmpty() ? sum.total().text() : sum.entry();
  }

  /** Draws at the right, on a baseline, in the first of the fonts that fits. */
  private static void drawNumber(Screen screen, String number, List<Font> fonts, int baseline) {
    Font font =
        fonts.stream()
            .filter(one -> screen.textWidth(one, number) <= Screen.WIDTH)
            .findFirst()
            .orElse(Font.THIN);
    int height = font == Font.LARGE ? 10 : 7;
    screen.text(font, number, Screen.WIDTH - screen.textWidth(font, number), baseline - height);
  }
}
