package brickphone.share;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import brickphone.capture.gif.ReplayBlock;
import brickphone.clip.CarriedGame;
import brickphone.core.Program;
import brickphone.link.Links;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * A file that was opened, dropped or pasted. What it holds decides what it is, whatever its name.
 *
 * @param text for a GIF, the replay inside it
 * @param partStart as in {@link CarriedGame}
 */
public record OpenedFile(String name, String text, OptionalLong partStart) {
  // How the files that people open by mistake begin.
  private static final String PICTURE = "(?s)(\u0089PNG|ÿØÿ|RIFF....WEBP|....ftyp(hei|avi|mif)).*";
  private static final String RECORDING =
      "(?s)(....ftyp|\u001aEß£|RIFF....(WAVE|AVI)|(OggS|MThd|ID3.)\0).*";
  private static final String DOCUMENT = "(?s)(%PDF|PK\3\4).*";

  public OpenedFile(String name, String text) {
    this(name, text, OptionalLong.empty());
  }

  /** Reads a buffered stream, which the caller closes. An error is a {@link BadInputException}. */
  public static OpenedFile read(String name, InputStream file, int limitMegabytes) {
    try {
      ReplayBlock.Contents contents = unwrap(file);
      String text = LineReader.read(contents.text(), name, limitMegabytes);
      return new OpenedFile(name, text, contents.partStart());
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    }
  }

  /** Returns the replay inside a GIF, or a text as it is. It reads from a buffered stream. */
  public static ReplayBlock.Contents unwrap(InputStream file) throws IOException {
    file.mark(12);
    String start = new String(file.readNBytes(12), ISO_8859_1);
    file.reset();
    if (start.startsWith("GIF8")) {
      return ReplayBlock.open(file);
    }
    refuseIf(start.matches(PICTURE), "a picture");
    refuseIf(start.matches(RECORDING), "a video or a sound");
    refuseIf(start.matches(DOCUMENT), "a document or an archive");
    return new ReplayBlock.Contents(file, OptionalLong.empty());
  }

  private static void refuseIf(boolean isOne, String kind) throws IOException {
    if (isOne) {
      throw new IOException(
          "it is "
              + kind
              + ", with no game in it. A replay works, or a GIF as Brickphone saved it");
    }
  }

  /** Returns the game in a replay or a link. Any other text can only be a ringtone. */
  public Optional<CarriedGame> game(List<Program> programs) {
    if (Replay.isNamedAsOne(name)
        || Pattern.compile("(?im)^[ \\t]*app[ \\t][^:\\n]*$").matcher(text).find()) {
      return Optional.of(new CarriedGame(Replay.parse(text, name, programs), partStart));
    }
    return Links.isIn(text)
        ? Optional.of(CarriedGame.whole(Links.read(text, programs)))
        : Optional.empty();
  }
}
