package brickphone.shell.calculator;

import org.jspecify.annotations.Nullable;

/** A sum in progress: a total, an operator and the number being typed. It works left to right. */
final class Calculator {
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

  private Fraction total = ZERO;
  private @Nullable Operator operator;

  /** The number being typed, such as "-", "0." or "2,500.75". */
  private String entry = "";

  Calculator copy() {
    Calculator copy = new Calculator();
    copy.total = total;
    copy.operator = operator;
    copy.entry = entry;
    return copy;
  }

  /** Adds a digit. Returns an error, and then nothing has changed, or else an empty string. */
  String digit(int digit) {
    if (entry.replaceAll("\\D", "").length() == Fraction.DIGITS) {
      return "A number has up to " + Fraction.DIGITS + " digits";
    }
    type(entry.matches("-?0") ? entry.replace("0", "" + digit) : entry + digit);
    return "";
  }

  /** Adds a point or a comma. What it means is known only once the number is complete. */
  void separator(char mark) {
    if (!entry.matches(".*[.,]")) {
      type(entry + (hasNumber() ? "" : "0") + mark);
    }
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
  void negate() {
    if (entry.isEmpty() && operator == null && total.top().signum() != 0) {
      total = total.negated();
    } else {
      type(entry.startsWith("-") ? entry.substring(1) : "-" + entry);
    }
  }

  /** A number that follows a result starts a new sum. */
  private void type(String next) {
    entry = next;
    total = operator == null ? ZERO : total;
  }

  /**
   * Works out the sum so far, and goes on with an operator, or with none for equals. Returns an
   * error, and then nothing has changed, or else an empty string.
   */
  String operate(@Nullable Operator next) {
    if (hasNumber()) {
      String plain = plainEntry();
      if (plain == null) {
        return "Unclear number. Use one point, and no comma";
      }
      Fraction number = Fraction.of(plain.replaceFirst("\\.$", ""));
      Fraction result = operator == null ? number : operator.apply(total, number);
      if (!result.error().isEmpty()) {
        return result.error();
      }
      total = result;
    }
    entry = "";
    operator = next;
    return "";
  }

  /** Erases a character, or else the operator, or else the total. Returns false if all is clear. */
  boolean erase() {
    if (!entry.isEmpty()) {
      entry = entry.substring(0, entry.length() - 1);
    } else if (operator != null) {
      operator = null;
    } else if (total.top().signum() != 0) {
      total = ZERO;
    } else {
      return false;
    }
    return true;
  }

  boolean hasNumber() {
    return !entry.matches("-?");
  }

  Fraction total() {
    return total;
  }

  @Nullable Operator operator() {
    return operator;
  }

  String entry() {
    return entry;
  }
}
