package brickphone.text;

import java.text.Normalizer;

/** Spells the names of an app's files, so that a folder, a jar and a page find the same ones. */
public final class ResourceNames {
  private ResourceNames() {}

  /**
   * Spells a name in one way. A folder takes "./a.png" and "art//a.png", so a jar must, and a Mac
   * may write an accent apart from its letter.
   */
  public static String plain(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).replaceAll("(?<=^|/)\\.?/", "");
  }
}
