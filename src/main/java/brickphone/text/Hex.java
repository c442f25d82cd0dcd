package brickphone.text;

/** Writes bytes as hex digits. It stands in for {@code HexFormat}, which a browser lacks. */
public final class Hex {
  private Hex() {}

  public static String of(byte... bytes) {
    StringBuilder digits = new StringBuilder(2 * bytes.length);
    for (byte value : bytes) {
      digits.append(Character.forDigit(value >> 4 & 15, 16));
      digits.append(Character.forDigit(value & 15, 16));
    }
    return digits.toString();
  }
}
