package brickphone.capture;

import java.util.Locale;

/** The kinds of file that a capture can be. */
public enum Format {
  GIF,
  MP4,
  /** The last picture. */
  PNG,
  /** The sound alone. */
  WAV;

  public String extension() {
    return name().toLowerCase(Locale.ROOT);
  }
}
