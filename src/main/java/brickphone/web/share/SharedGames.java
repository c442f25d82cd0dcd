package brickphone.web.share;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.capture.gif.ReplayBlock;
import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.session.Input;
import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.OptionalLong;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * Writes links to games, and reads links and files. What it reads comes from strangers, and plays
 * on the page's only thread, so it has tighter limits than the desktop's.
 */
public final class SharedGames {
  /** A link ends in this, and then the replay's text in zlib's format, as base64url. */
  public static final String FRAGMENT = "#replay=";

  private static final int LIMIT_KILOBYTES = 250;
  private static final int LIMIT_MINUTES = 60;

  private static final int LIMIT_BYTES = LIMIT_KILOBYTES * 1000;
  private static final String LIMITS =
      "A page takes "
          + LIMIT_MINUTES
          + " minutes and "
          + LIMIT_KILOBYTES
          + " kB of replay at most.";

  private final List<Program> programs;

  public SharedGames(List<Program> programs) {
    this.programs = programs;
  }

  /** Returns the end of a link. An error is a {@link BadInputException}. */
  public static String fragment(Replay game) {
    byte[] text = game.toText().getBytes(UTF_8);
    if (text.length > LIMIT_BYTES || isTooLong(game)) {
      throw new BadInputException("This game is too long for a link. Save it as a GIF instead.");
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      out.write(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return FRAGMENT + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
  }

  /** Reads the end of a link, from its {@link #FRAGMENT} on. */
  public Input openLink(String fragment) {
    // Chat programs add full stops and brackets. The checksum tells whether the rest is whole.
    int end = FRAGMENT.length();
    while (end < fragment.length() && isBase64(fragment.charAt(end))) {
      end++;
    }
    byte[] text;
    try {
      byte[] packed = Base64.getUrlDecoder().decode(fragment.substring(FRAGMENT.length(), end));
      text = new InflaterInputStream(new ByteArrayInputStream(packed)).readNBytes(LIMIT_BYTES + 1);
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException("This link is cut short or damaged. Ask for it again.");
    }
    if (text.length > LIMIT_BYTES) {
      throw tooLong("the link");
    }
    return watch(new Input.Open("the link", text(text, "the link")));
  }

  /** Reads a replay, a GIF that carries one, or a ringtone. */
  public Input openFile(String name, byte[] bytes) {
    try {
      InputStream in = new ByteArrayInputStream(bytes);
      ReplayBlock.Contents contents =
          ReplayBlock.isGif(in)
              ? ReplayBlock.open(in)
              : new ReplayBlock.Contents(in, OptionalLong.empty());
      byte[] start = contents.text().readNBytes(LIMIT_BYTES + 1);
      Input.Open file = new Input.Open(name, text(start, name), contents.partStart());
      if (start.length > LIMIT_BYTES) {
        throw file.isReplay()
            ? tooLong(name)
            : new BadInputException(name + " is not a GIF of a game, a replay or a ringtone.");
      }
      return file.isReplay() ? watch(file) : file;
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    }
  }

  private Input watch(Input.Open file) {
    Replay game = Replay.parse(file.text(), file.fileName(), programs);
    if (isTooLong(game)) {
      throw tooLong(file.fileName());
    }
    return new Input.Watch(new CarriedGame(game, file.partStart()));
  }

  private static String text(byte[] bytes, String name) {
    return LineReader.read(new ByteArrayInputStream(bytes), name, 1);
  }

  private static boolean isTooLong(Replay game) {
    return game.millis() > LIMIT_MINUTES * 60_000L;
  }

  private static BadInputException tooLong(String name) {
    return new BadInputException("can't play " + name + ": it is too long. " + LIMITS);
  }

  private static boolean isBase64(char c) {
    return c == '-' || c == '_' || (c < 128 && Character.isLetterOrDigit(c));
  }
}
