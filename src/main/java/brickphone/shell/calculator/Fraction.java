package brickphone.shell.calculator;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** An exact number, so that 1 ÷ 3 × 3 is 1. Only its text is ever rounded. */
record Fraction(BigDecimal top, BigDecimal bottom) {
  /** How many digits the screen has room for, without an exponent and with one. */
  static final int DIGITS = 15;

  private static final int DIGITS_WITH_EXPONENT = 10;
  private static final int LARGEST_EXPONENT = 99;

  static Fraction of(String decimal) {
    return new Fraction(new BigDecimal(decimal), BigDecimal.ONE);
  }

  Fraction plus(Fraction other) {
    return new Fraction(
        top.multiply(other.bottom).add(other.top.multiply(bottom)), bottom.multiply(other.bottom));
  }

  Fraction times(Fraction other) {
    return new Fraction(top.multiply(other.top), bottom.multiply(other.bottom));
  }

  Fraction negated() {
    return new Fraction(top.negate(), bottom);
  }

  Fraction dividedBy(Fraction other) {
    return new Fraction(top.multiply(other.bottom), bottom.multiply(other.top));
  }

  /** Returns why this can't be a result, or an empty string if it can. */
  String error() {
    if (bottom.signum() == 0) {
      return "Can't divide by zero";
    }
    return Math.abs(exponent(rounded(DIGITS_WITH_EXPONENT))) > LARGEST_EXPONENT
        ? "Result out of range"
        : "";
  }

  /** Returns the number as it fits the screen, such as 0.25 or 1.5e20. */
  String text() {
    BigDecimal value = rounded(DIGITS);
    if (exponent(value) < DIGITS && value.scale() < DIGITS) {
      return value.toPlainString();
    } else if (exponent(value) < 0 && exponent(value) >= -4) {
      return top.divide(bottom, DIGITS - 1, RoundingMode.HALF_UP)
          .stripTrailingZeros()
          .toPlainString();
    }
    value = rounded(DIGITS_WITH_EXPONENT);
    return value.movePointLeft(exponent(value)).toPlainString() + "e" + exponent(value);
  }

  boolean isRoundedInText() {
    return new BigDecimal(text()).multiply(bottom).compareTo(top) != 0;
  }

  private BigDecimal rounded(int digits) {
    return top.divide(bottom, new MathContext(digits, RoundingMode.HALF_UP)).stripTrailingZeros();
  }

  private static int exponent(BigDecimal value) {
    return value.precision() - value.scale() - 1;
  }
}
