package brickphone.shell.calculator;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.shell.calculator.Calculator.Operator;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Calculator's screen and keys. A row of signs shows the operator, and can be clicked. */
public final class CalculatorPage extends Page {
  private static final String SIGNS = "+-×÷.±";
  private static final int SIGNS_TOP = 29;
  private static final int SIGN_WIDTH = Screen.WIDTH / SIGNS.length();

  private Calculator sum = new Calculator();

  /** The sum before the last key, if that was a #. A second # changes the sign instead. */
  private @Nullable Calculator beforePoint;

  public CalculatorPage(Shell shell) {
    super(shell);
  }

  @Override
  protected void keyDown(Key key) {
    Calculator before = beforePoint;
    beforePoint = null;
    if (key.digit() >= 0) {
      sum.digit(key.digit());
    } else if (key == Key.HASH && before != null) {
      sum = before;
      sum.negate();
    } else if (key == Key.HASH) {
      beforePoint = sum.copy();
      sum.point();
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
    String error = sum.operate(next);
    if (!error.isEmpty()) {
      shell.notice(error);
    }
  }

  @Override
  protected boolean accepts(char typed) {
    return (SIGNS + "0123456789*xX/,= ").indexOf(typed) >= 0;
  }

  @Override
  protected void type(char typed) {
    beforePoint = null;
    switch (typed) {
      case '+' -> operate(Operator.PLUS);
      case '-' -> minus();
      case '*', 'x', 'X', '×' -> operate(Operator.TIMES);
      case '/', '÷' -> operate(Operator.DIVIDE);
      case '.', ',' -> sum.point();
      case '±' -> sum.negate();
      case '=' -> operate(null);
      case ' ' -> {}
      default -> sum.digit(typed - '0');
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
    if (y >= SIGNS_TOP && y < Widgets.NAVI_TOP) {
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
  protected Key sideways(int direction) {
    return direction < 0 ? Key.SCROLL_UP : Key.SCROLL_DOWN;
  }

  @Override
  protected boolean erasesWithC() {
    return true;
  }

  @Override
  protected String hint() {
    return "Type or click + - × ÷ · {select} is equals · {back} leaves";
  }

  @Override
  protected void draw(Screen screen) {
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
