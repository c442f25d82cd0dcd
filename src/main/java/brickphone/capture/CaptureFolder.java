package brickphone.capture;

import brickphone.io.Errors;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Clock;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.Function;

/** Names captures like {@code snake-2026-12-25-183005.gif}, so that none replaces another. */
public final class CaptureFolder {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("-uuuu-MM-dd-HHmmss", Locale.ROOT);

  /** So many letters of any script, with the date, stay within a name's 255 bytes. */
  private static final int LONGEST_SUBJECT = 48;

  private final Path folder;
  private final Clock clock;

  /** The folder is made when it is first needed. */
  public CaptureFolder(Path folder) {
    this(folder, Clock.system(ZoneId.systemDefault()));
  }

  CaptureFolder(Path folder, Clock clock) {
    this.folder = folder;
    this.clock = clock;
  }

  /**
   * Has a writer make a file under a new name. Until then nothing has that name, so a program that
   * is killed leaves no empty capture. The writer should be quick, since others wait for it.
   *
   * @param subject an app's id, or what else is in the picture
   * @param extension such as {@code gif}
   * @throws BadInputException if the folder can't be written to
   */
  public <T> T save(String subject, String extension, Function<Path, T> writer) {
    String stem = spellable(subject) + STAMP.format(LocalDateTime.now(clock));
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw Errors.cannot("write to", folder, e);
    }
    synchronized (CaptureFolder.class) {
      Path file = folder.resolve(stem + "." + extension);
      for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
        file = folder.resolve(stem + "-" + number + "." + extension);
      }
      return writer.apply(file);
    }
  }

  /** Keeps the letters of any script, unless the system's locale has only ASCII for file names. */
  private String spellable(String subject) {
    String words = words(Normalizer.normalize(subject, Normalizer.Form.NFC));
    try {
      return folder.getFileSystem().getPath(words).toString();
    } catch (InvalidPathException e) {
      return words(Normalizer.normalize(words, Normalizer.Form.NFD).replaceAll("\\P{ASCII}", ""));
    }
  }

  private static String words(String text) {
    String joined = text.replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-");
    int length = Math.min(LONGEST_SUBJECT, joined.codePointCount(0, joined.length()));
    String words =
        joined.substring(0, joined.offsetByCodePoints(0, length)).replaceAll("^-|-$", "");
    return words.isEmpty() ? "capture" : words;
  }
}
