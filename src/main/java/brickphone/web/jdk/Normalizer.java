package brickphone.web.jdk;

/** Takes the place of {@code java.text.Normalizer}, with the browser's own tables. */
public final class Normalizer {
  public enum Form {
    NFD,
    NFC,
    NFKD,
    NFKC
  }

  private Normalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return Replacements.normalize(text.toString(), form.name());
  }
}
