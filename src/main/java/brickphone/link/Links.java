package brickphone.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;

/**
 * Writes and reads the end of a link to a game: {@code #game=}, and then a {@link PackedReplay} as
 * base64url. Release 1.1.0 wrote {@code #replay=}, and the replay's text in zlib's format. Mail and
 * chat programs change links on the way, so reading undoes what they do, and zlib's checksum tells
 * whether the result is whole.
 */
public final class Links {
  /** Discord takes no longer message. */
  public static final int CHAT_LIMIT = 2000;

  private static final int LIMIT_BYTES = 250_000;
  private static final int LIMIT_MINUTES = 60;

  private static final String LIMITS =
      "A link holds "
          + LIMIT_MINUTES
          + " minutes and "
          + LIMIT_BYTES / 1000
          + " kB of replay at most.";

  /** A link at the limit fits, even if each of its characters was percent-encoded. */
  private static final int LONGEST_TEXT = 4 * LIMIT_BYTES;

  /** The name of the format. The source of a mail has "=3D" for "=", and zlib begins with "eJ". */
  private static final Pattern START =
      Pattern.compile("(?i)#(?:(replay)(?:=(?:3D)?|(?=eJ)|$)|game=(?:3D)?A?)");

  /** Chat programs take these for punctuation, and leave them off the end of a link. */
  private static final List<String> LOST_ENDS = List.of("", "_", "-", "__", "_-", "-_", "--");

  private Links() {}

  /** Returns the end of a link, from its # on. An error is a {@link BadInputException}. */
  public static String to(Replay game) {
    Replay held = PackedReplay.essence(game);
    if (isTooLong(held)) {
      throw new BadInputException(
          "This game is too long for a link. " + LIMITS + " Send it as a file.");
    }
    // The letters at both ends keep mail and chat from taking a part of the data for their own
    // marks.
    return "#game=A"
        + Base64.getUrlEncoder().withoutPadding().encodeToString(PackedReplay.pack(held))
        + "A";
  }

  /** Returns a whole link to a page, or just its end if the address is "". */
  public static String to(Replay game, String pageAddress) {
    return pageAddress.strip().replaceFirst("#.*", "") + to(game);
  }

  public static boolean canHold(Replay game) {
    return !isTooLong(PackedReplay.essence(game));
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
    }
    // Any words that follow the link do no harm, since zlib's data says where it ends.
    String base64 = link.substring(start.end()).replaceAll("[^A-Za-z0-9_-]", "");
    for (String lostEnd : LOST_ENDS) {
      try {
        byte[] bytes = decode(base64 + lostEnd);
        Replay game =
            start.group(1) == null
                ? PackedReplay.unpack(bytes, programs)
                : Replay.parse(new String(inflate(bytes), UTF_8), "the link", programs);
        if (!canHold(game)) {
          throw tooLong();
        }
        return game;
      } catch (IOException notWhole) {
        // Another end may be the one that was lost.
      }
    }
    throw new BadInputException("This link is cut short or damaged. Ask for it again.");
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

  private static byte[] decode(String digits) {
    // One digit alone is less than a byte, and the decoder would refuse it.
    int length = digits.length() - (digits.length() % 4 == 1 ? 1 : 0);
    return Base64.getUrlDecoder().decode(digits.substring(0, length));
  }

  static byte[] inflate(byte[] packed) throws IOException {
    byte[] bytes =
        new InflaterInputStream(new ByteArrayInputStream(packed)).readNBytes(LIMIT_BYTES + 1);
    if (bytes.length > LIMIT_BYTES) {
      throw tooLong();
    }
    return bytes;
  }

  private static boolean isTooLong(Replay game) {
    return game.millis() > LIMIT_MINUTES * 60_000L
        || game.toText().getBytes(UTF_8).length > LIMIT_BYTES;
  }

  private static BadInputException tooLong() {
    return new BadInputException("This link's game is too long. " + LIMITS);
  }
}
