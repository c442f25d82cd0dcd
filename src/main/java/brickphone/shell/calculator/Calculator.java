package brickphone.shell.calculator;

import org.jspecify.annotations.Nullable;

/**
 * A sum in progress. It works left to right.
 *
 * @param entry the number being typed, such as "-", "0." or "2,500.75"
 * @param error why the last key changed nothing, or an empty string
 */
record Calculator(Fraction total, @Nullable Operator operator, String entry, String error) {
  enum Operator {
    PLUS,
    MINUS,
    TIMES,
    DIVIDE;

    Fraction apply(Fraction left, Fraction right) {
      return switch (this) {
        case PLUS -> left.plus(right);
        case MINUS -> left.plus(right.negated());
        case TIMES -> left.times(right);
        case DIVIDE -> left.dividedBy(right);
      };
    }
  }

  private static final Fraction ZERO = Fraction.of("0");
  static final Calculator CLEAR = new Calculator(ZERO, null, "", "");

  Calculator withError(String other) {
    return new Calculator(total, operator, entry, other);
  }

  Calculator digit(int digit) {
    if (entry.replaceAll("\\D", "").length() == Fraction.DIGITS) {
      return withError("A number has up to " + Fraction.DIGITS + " digits");
    }
    return type(entry.matches("-?0") ? entry.replace("0", "" + digit) : entry + digit);
  }

  /** Adds a point or a comma. What it means is known only once the number is complete. */
  Calculator separator(char mark) {
    return entry.matches(".*[.,]") ? this : type(entry + (hasNumber() ? "" : "0") + mark);
  }

  /** Returns the entry with a decimal point and no grouping, or null if that takes a guess. */
  private @Nullable String plainEntry() {
    if (entry.matches("-?[1-9]\\d{0,2},\\d{3}")) {
      return null;
    } else if (entry.matches("-?\\d+([.,]\\d*)?")) {
      return entry.replace(',', '.');
    } else if (entry.matches("-?\\d{1,3}(,\\d{2,3})*,\\d{3}(\\.\\d*)?")) {
      return entry.replace(",", "");
    }
    boolean groupedByPoints = entry.matches("-?\\d{1,3}(\\.\\d{3})+(,\\d*)?");
    return groupedByPoints ? entry.replace(".", "").replace(',', '.') : null;
  }

  /** Changes the sign of the number being typed, or of the result. */
  Calculator negate() {
    if (entry.isEmpty() && operator == null && total.top().signum() != 0) {
      return new Calculator(total.negated(), null, "", "");
    }
    return type(entry.startsWith("-") ? entry.substring(1) : "-" + entry);
  }

  /** A number that follows a result starts a new sum. */
  private Calculator type(String next) {
    return new Calculator(operator == null ? ZERO : total, operator, next, "");
  }

  /** Works out the sum so far, and goes on with an operator, or with none for equals. */
  Calculator operate(@Nullable Operator next) {
    if (!hasNumber()) {
      return new Calculator(total, next, "", "");
    }
    String plain = plainEntry();
    if (plain == null) {
      return withError("Unclear number. Use one point, and no comma");
    }
    Fraction number = Fraction.of(plain.replaceFirst("\\.$", ""));
    Fraction result = operator == null ? number : operator.apply(total, number);
    String why = result.error();
    return why.isEmpty() ? new Calculator(result, next, "", "") : withError(why);
  }

  /** Erases a character, or else the operator, or else the total. */
  Calculator erase() {
    if (!entry.isEmpty()) {
      return type(entry.substring(0, entry.length() - 1));
    }
    return operator == null ? CLEAR : operate(null);
  }

  boolean isClear() {
    return entry.isEmpty() && operator == null && total.top().signum() == 0;
  }

  boolean hasNumber() {
    return !entry.matches("-?");
  }

  /** An error stays until it is cleared, so that the rest of a sum gives no wrong result. */
  boolean hasError() {
    return !error.isEmpty();
  }
}
