package brickphone.text;

import java.math.BigDecimal;

/** Numbers with a fraction, written alike in every locale and on every JDK. */
public final class Decimals {
  private Decimals() {}

  /** Moves the point left by so many places, and drops trailing zeros: 1500 by 3 is {@code 1.5}. */
  public static String shifted(long digits, int places) {
    return BigDecimal.valueOf(digits, places).stripTrailingZeros().toPlainString();
  }
}
