package brickphone.cli;

import brickphone.capture.Capture;
import brickphone.capture.CaptureRequest;
import brickphone.capture.FileSizes;
import brickphone.capture.Format;
import brickphone.capture.style.Caption;
import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.Framing;
import brickphone.cli.terminal.ProgressBar;
import brickphone.clip.Clip;
import brickphone.io.InputFiles;
import brickphone.render.phone.Handset;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import brickphone.render.skin.Skins;
import brickphone.shell.settings.Settings;
import brickphone.store.UserDirectories;
import brickphone.text.BadInputException;
import brickphone.text.LineReader;
import brickphone.text.Spelling;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/**
 * The options of every command that writes a capture: its file, its picture and its speed.
 *
 * <pre>{@code
 * CaptureStyle style = options.style(home, false); // Refuses bad options at once.
 * options.write(Clip.of(scenes), style);
 * }</pre>
 */
final class CaptureOptions {
  @CommandLine.Option(
      names = {"-o", "--output"},
      required = true,
      parameterConsumer = AnyName.class,
      paramLabel = "FILE",
      description = "The file to write, by its extension. It is replaced only once it is whole.")
  Path output = Path.of("");

  @Mixin LookOptions look = new LookOptions();

  @CommandLine.Option(names = "--ghosting", description = "Let pixels fade, as on the real LCD.")
  boolean ghosting;

  @CommandLine.Option(
      names = "--close-up",
      description = "Frame the screen with the part of the phone round it.")
  boolean closeUp;

  @CommandLine.Option(
      names = "--caption",
      paramLabel = "TEXT",
      description = "Add up to two lines of words, in a band under the picture.")
  String caption = "";

  @CommandLine.Option(
      names = "--background",
      paramLabel = "COLOUR",
      description = "What lies round the phone or the screen: a colour, or none for transparent.")
  @Nullable String background;

  @CommandLine.Option(
      names = "--margin",
      paramLabel = "N",
      description = "Add N pixels on every side.")
  String margin = "0";

  @CommandLine.Option(
      names = "--shape",
      paramLabel = "W:H",
      description = "Pad the picture to a shape, such as 1:1, 16:9 or 9:16.")
  @Nullable String shape;

  @CommandLine.Option(
      names = "--speed",
      paramLabel = "X",
      converter = Speed.class,
      description = "From 0.25 to 8. Sound keeps its pitch.")
  double speed = 1;

  @CommandLine.Option(
      names = "--compact",
      description = "Make a GIF about half the size, by showing part-frames for a moment.")
  boolean compact;

  @CommandLine.Option(
      names = "--max-size",
      paramLabel = "SIZE",
      description = "Lower a GIF's scale until it fits a size, such as 10MB.")
  @Nullable String maxSize;

  Format format() {
    for (Format format : Format.values()) {
      if (output.toString().toLowerCase(Locale.ROOT).endsWith("." + format.extension())) {
        return format;
      }
    }
    throw new BadInputException(
        "can't tell what to write to " + output + ". End it in .gif, .png, .wav or .mp4.");
  }

  /**
   * Checks the options, and returns the picture that they ask for.
   *
   * @param wholePhone whether it shows the phone even without --skin or --cover
   */
  CaptureStyle style(UserDirectories home, boolean wholePhone) {
    System.setProperty("java.awt.headless", "true"); // Or a stale DISPLAY breaks drawing.
    if (format() != Format.GIF && maxSize != null) {
      throw new BadInputException(
          "--max-size is only for a .gif. Leave it out, and use --scale or --to.");
    }
    Caption words = new Caption(readable(caption));
    Handset phone = null;
    if (wholePhone || closeUp || look.skin != null || look.cover != null) {
      InputFiles.refuseToReplace(look.skin == null ? null : Brickphone.path(look.skin), output);
      Skin skin = new Skins(home.skins()).find(look.skin == null ? Skins.DEFAULT : look.skin);
      phone = skin.handset(look.cover == null ? Cover.ORIGINAL : Cover.parse(look.cover));
      skin.warning().ifPresent(Brickphone::reportError);
    }
    return new CaptureStyle(
        new Settings(look.settings()).lcdStyle().withGhosting(ghosting),
        look.scale == null ? CaptureStyle.DEFAULT_SCALE : look.scale,
        phone,
        closeUp,
        words,
        framing());
  }

  /** Refuses an argument that was spoilt on its way into Java. */
  static String readable(String text) {
    if (LineReader.isGarbled(text)) {
      throw new BadInputException(
          "the text has a character that Java could not read. Use a UTF-8 locale, such as"
              + " LC_ALL=C.UTF-8.");
    }
    return text;
  }

  private Framing framing() {
    if (!margin.strip().matches("\\d{1,9}")) {
      throw new BadInputException(
          "--margin takes a whole number of pixels, such as 16, not "
              + Spelling.quote(margin)
              + ".");
    }
    return new Framing(
        Integer.parseInt(margin.strip()),
        shape == null ? Framing.OWN_SHAPE : Framing.parseShape(shape),
        background == null ? null : Cover.parseBackground(background));
  }

  /** Writes a clip at the chosen speed, with a progress bar, and says what it wrote. */
  void write(Clip clip, CaptureStyle style) {
    long maxBytes = maxSize == null ? CaptureRequest.ANY_SIZE : FileSizes.parse(maxSize);
    CaptureRequest request =
        new CaptureRequest(format(), clip.atSpeed(speed), style, look.mute, compact, maxBytes);
    Capture capture;
    try (ProgressBar bar = new ProgressBar()) {
      request = request.fitted(bar);
      capture = request.writeTo(output, bar);
    }
    String fitted =
        maxSize == null ? "" : " at scale " + request.style().scale() + ", to fit " + maxSize;
    System.out.println("Wrote " + output + " (" + capture.measures() + ")" + fitted + ".");
  }

  /** Reads a speed such as 2, 0.5 or 2x. */
  static final class Speed implements CommandLine.ITypeConverter<Double> {
    @Override
    public Double convert(String word) {
      String number = word.strip().replaceFirst("[xX×]$", "");
      double speed = number.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(number) : 0;
      if (speed < Clip.SLOWEST || speed > Clip.FASTEST) {
        throw new BadInputException(
            "--speed takes a number from 0.25 to 8, not " + Spelling.quote(word) + ".");
      }
      return speed;
    }
  }

  /** Takes the next word as a path, even one such as -out.gif, which looks like an option. */
  static final class AnyName implements CommandLine.IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
      if (words.isEmpty()) {
        throw new CommandLine.ParameterException(command.commandLine(), "-o needs a file's name.");
      }
      option.setValue(Brickphone.path(words.pop()));
    }
  }
}
