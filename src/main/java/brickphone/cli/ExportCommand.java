package brickphone.cli;

import brickphone.capture.Capture;
import brickphone.capture.CaptureStyle;
import brickphone.capture.Excerpt;
import brickphone.capture.FileSizes;
import brickphone.capture.Mp4Writer;
import brickphone.capture.PngWriter;
import brickphone.capture.gif.Gif;
import brickphone.capture.gif.SceneSequence;
import brickphone.core.Output;
import brickphone.io.Errors;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import brickphone.render.skin.Skins;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Stack;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "export",
    description = "Write a replay as a GIF, a PNG of its last frame, a WAV or an MP4.",
    sortOptions = false,
    footer = {
      "%nA GIF of a whole game carries its replay, and can stand in for it.",
      "An MP4 needs ffmpeg on the PATH.",
      "%nExample: brickphone export best.replay -o best.gif --skin classic --hold 2s"
    })
final class ExportCommand implements Callable<Integer> {
  private static final List<String> FORMATS = List.of("gif", "png", "wav", "mp4");

  @ParentCommand Brickphone parent = new Brickphone();

  @Parameters(paramLabel = "REPLAY", description = "A replay, or a GIF that carries one.")
  Path file = Path.of("");

  @CommandLine.Option(
      names = {"-o", "--output"},
      required = true,
      parameterConsumer = AnyName.class,
      paramLabel = "FILE",
      description = "The .gif, .png, .wav or .mp4 to write. It is replaced only once it is whole.")
  Path output = Path.of("");

  @Mixin LookOptions look = new LookOptions();

  @CommandLine.Option(names = "--ghosting", description = "Let pixels fade, as on the real LCD.")
  boolean ghosting;

  @Mixin TrimOptions trim = new TrimOptions();

  @CommandLine.Option(
      names = "--compact",
      description = "Make a GIF about half the size, by showing part-frames for a moment.")
  boolean compact;

  @CommandLine.Option(
      names = "--max-size",
      paramLabel = "SIZE",
      description = "Lower a GIF's scale until it fits a size, such as 10MB.")
  @Nullable String maxSize;

  @Mixin ReplaySource source = new ReplaySource();

  @Override
  public Integer call() {
    System.setProperty("java.awt.headless", "true"); // Or a stale DISPLAY breaks drawing.
    String format = format();
    CaptureStyle captureStyle = captureStyle();
    Replay replay = source.read(file);
    refuseToReplaceInput();
    Playback playback = Playback.of(replay, Output.NONE);
    long end = playback.game().now();
    Excerpt excerpt = trim.of(replay, end);
    Replay carried = excerpt.from() == 0 && excerpt.to() == end ? replay : null;
    Capture capture;
    try (ProgressBar bar = new ProgressBar()) {
      SceneSequence scenes = excerpt.scenes(bar);
      Function<CaptureStyle, Gif> gif = as -> Gif.of(scenes, as).compact(compact).carrying(carried);
      captureStyle =
          maxSize == null
              ? captureStyle
              : largestThatFits(captureStyle, FileSizes.parse(maxSize), gif);
      capture =
          switch (format) {
            case "gif" -> Capture.writeGif(output, gif.apply(captureStyle));
            case "png" -> PngWriter.write(output, scenes, captureStyle);
            case "wav" -> excerpt.writeWav(output, look.mute, bar);
            default -> Mp4Writer.write(output, excerpt, captureStyle, look.mute, bar);
          };
    } catch (OutOfMemoryError e) {
      throw new BadInputException(
          "this picture takes too much memory. Lower --scale, or raise java -Xmx.");
    }
    String fitted = " at scale " + captureStyle.scale() + ", to fit " + maxSize;
    System.out.println(
        "Wrote "
            + output
            + " ("
            + capture.measures()
            + ")"
            + (maxSize == null ? "" : fitted)
            + ".");
    return ReplaySource.status(file, playback);
  }

  private String format() {
    String name = output.toString().toLowerCase(Locale.ROOT);
    String format = name.substring(name.lastIndexOf('.') + 1);
    if (!name.contains(".") || !FORMATS.contains(format)) {
      throw new BadInputException(
          "can't tell what to write to " + output + ". End it in .gif, .png, .wav or .mp4.");
    } else if (maxSize != null && !format.equals("gif")) {
      throw new BadInputException(
          "--max-size is only for a .gif. Leave it out, and use --scale or --to.");
    }
    return format;
  }

  private CaptureStyle captureStyle() {
    LcdStyle style = look.applyTo(LcdStyle.LCD).withGhosting(ghosting);
    int scale = look.scale == null ? CaptureStyle.DEFAULT_SCALE : look.scale;
    if (look.skin == null && look.cover == null) {
      return CaptureStyle.screen(style, scale);
    }
    Skin skin = Skins.in(parent.home().skins()).find(look.skin == null ? Skins.DEFAULT : look.skin);
    Cover cover = look.cover == null ? Cover.ORIGINAL : Cover.parse(look.cover);
    return new CaptureStyle(style, scale, skin, cover);
  }

  private void refuseToReplaceInput() {
    Path skin = look.skin == null ? null : Brickphone.path(look.skin);
    try {
      for (Path input : Arrays.asList(file, source.app, skin)) {
        boolean both = input != null && Files.exists(input) && Files.exists(output);
        if (both && Files.isSameFile(input, output)) {
          throw new BadInputException(
              output + " is this export's own input. Give -o another name.");
        }
      }
    } catch (IOException e) {
      throw Errors.cannot("write", output, e);
    }
  }

  private CaptureStyle largestThatFits(
      CaptureStyle wish, long bytes, Function<CaptureStyle, Gif> gif) {
    for (int scale = wish.scale(); scale >= 1; scale--) {
      if (gif.apply(wish.withScale(scale)).fits(bytes)) {
        return wish.withScale(scale);
      }
    }
    String fix = compact ? "" : ", or add --compact";
    throw new BadInputException(
        "even at scale 1 the GIF is over "
            + maxSize
            + ". Trim it with --from and --to"
            + fix
            + ".");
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
