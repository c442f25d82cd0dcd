package brickphone.ringtone;

import brickphone.text.BadInputException;
import java.util.ArrayList;
import java.util.List;

/**
 * The tunes in a text, and warnings about what had to be guessed.
 *
 * <p>An error is a {@link BadInputException}. Its message, like a warning, starts with the place:
 * {@code line 2, column 31: ...}.
 */
public record Ringtones(List<Ringtone> tunes, List<String> warnings) {
  public static final int LIMIT_MEGABYTES = 1;

  public Ringtones {
    tunes = List.copyOf(tunes);
    warnings = List.copyOf(warnings);
  }

  /** Reads one or more tunes, each in RTTTL or Composer text. */
  public static Ringtones read(String text) {
    if (text.strip().length() > LIMIT_MEGABYTES << 20) {
      throw new BadInputException("it is over the limit of " + LIMIT_MEGABYTES + " MB.");
    }
    return read(text, true);
  }

  /**
   * Reads as {@link #read} does, but notes with no header are RTTTL unless spaces alone part them.
   */
  public static Ringtones readRtttl(String text) {
    return read(text, text.strip().contains(" ") && !text.contains(","));
  }

  private static Ringtones read(String text, boolean guessNotation) {
    List<Ringtone> tunes = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    for (TextSpan tune : split(TextSpan.of(text))) {
      RingtoneHeader header = RingtoneHeader.read(tune, guessNotation, warnings);
      tunes.add(new Ringtone(header.name, header.tempo, NoteParser.read(header)));
    }
    if (tunes.isEmpty()) {
      throw new BadInputException(
          "there are no notes. A tune looks like Scale:d=4,o=5,b=120:c,d,e,8f");
    }
    return new Ringtones(tunes, warnings);
  }

  /** A line with a colon starts a tune, unless it is the rest of a header that was wrapped. */
  private static List<TextSpan> split(TextSpan text) {
    List<TextSpan> tunes = new ArrayList<>();
    boolean inHeader = false;
    boolean hasColon = false;
    for (TextSpan line : text.split("\n")) {
      String letters = line.letters();
      int colon = letters.lastIndexOf(':');
      boolean continues = inHeader || letters.startsWith(hasColon ? "=" : ":");
      if (tunes.isEmpty() || (colon >= 0 && !continues)) {
        tunes.add(line);
        inHeader = false;
        hasColon = false;
      } else {
        tunes.add(tunes.remove(tunes.size() - 1).through(line));
      }
      if (colon >= 0) {
        String tail = letters.substring(colon + 1);
        boolean afterDefaults = hasColon || letters.contains("=") || letters.endsWith("::");
        inHeader = tail.contains("=") || (tail.isEmpty() && !afterDefaults);
        hasColon = true;
      }
    }
    return tunes;
  }
}
