package brickphone.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * Writes and reads the end of a link to a game: {@code #replay=}, and then the replay's text in
 * zlib's format, as base64url. Mail and chat programs change links on the way, so reading undoes
 * what they do, and zlib's checksum tells whether the result is whole.
 */
public final class Links {
  private static final int LIMIT_BYTES = 250_000;
  private static final int LIMIT_MINUTES = 60;

  /** A link at the limit fits, even if each of its characters was percent-encoded. */
  private static final int LONGEST_TEXT = 4 * LIMIT_BYTES;

  /** The name of the format. The source of a mail has "=3D" for "=", and zlib begins with "eJ". */
  private static final Pattern START =
      Pattern.compile("(?i)#(?:(replay)(?:=(?:3D)?|(?=eJ)|$)|game=)");

  /** Chat programs take these for punctuation, and leave them off the end of a link. */
  private static final List<String> LOST_ENDS = List.of("", "_", "-", "__", "_-", "-_", "--");

  private Links() {}

  /** Returns the end of a link, from its # on. An error is a {@link BadInputException}. */
  public static String to(Replay game) {
    byte[] text = game.toText().getBytes(UTF_8);
    if (text.length > LIMIT_BYTES || lastsTooLong(game)) {
      throw new BadInputException("This game is too long for a link. Save it as a GIF instead.");
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      out.write(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return "#replay="
        + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
  }

  /** Returns whether a text holds something that looks like one of our links, whole or not. */
  public static boolean isIn(String text) {
    return START.matcher(mended(text)).find();
  }

  /** Reads the first link in a text. An error is a {@link BadInputException}. */
  public static Replay read(String text, List<Program> programs) {
    String link = mended(text);
    Matcher start = START.matcher(link);
    if (!start.find()) {
      throw new BadInputException("This is not a link to a game.");
    } else if (start.group(1) == null) {
      throw BadInputException.tooNew("This link needs a later release of Brickphone.");
    }
    // Any words that follow the link do no harm, since zlib's data says where it ends.
    byte[] replay = unpack(link.substring(start.end()).replaceAll("[^A-Za-z0-9_-]", ""));
    if (replay.length <= LIMIT_BYTES) {
      Replay game = Replay.parse(new String(replay, UTF_8), "the link", programs);
      if (!lastsTooLong(game)) {
        return game;
      }
    }
    throw new BadInputException(
        "This link's game is too long. A link holds "
            + (LIMIT_MINUTES + " minutes and " + LIMIT_BYTES / 1000 + " kB of replay at most."));
  }

  /** Undoes percent-encoding, once or twice over, wrapping, quoting, and a dash made of "--". */
  private static String mended(String text) {
    String escaped =
        text.substring(0, Math.min(LONGEST_TEXT, text.length()))
            .replaceAll("[\\s>]", "")
            .replace("%25", "%")
            .replaceAll("%(?![0-9A-Fa-f]{2})", "");
    try {
      return URLDecoder.decode(escaped, "UTF-8").replaceAll("[–—]", "--");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] unpack(String base64) {
    for (String lostEnd : LOST_ENDS) {
      String digits = base64 + lostEnd;
      // One digit alone is less than a byte, and the decoder would refuse it.
      int length = digits.length() - (digits.length() % 4 == 1 ? 1 : 0);
      byte[] packed = Base64.getUrlDecoder().decode(digits.substring(0, length));
      try {
        return new InflaterInputStream(new ByteArrayInputStream(packed))
            .readNBytes(LIMIT_BYTES + 1);
      } catch (IOException notWhole) {
        // Another end may be the one that was lost.
      }
    }
    throw new BadInputException("This link is cut short or damaged. Ask for it again.");
  }

  private static boolean lastsTooLong(Replay game) {
    return game.millis() > LIMIT_MINUTES * 60_000L;
  }
}
