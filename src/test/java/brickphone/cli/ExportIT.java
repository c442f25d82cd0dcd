package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import brickphone.capture.Decoded;
import brickphone.capture.ExternalDecoders;
import brickphone.capture.FakeScenes;
import brickphone.clip.SceneSequence;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.replay.Playback;
import brickphone.shell.result.ResultCard;
import brickphone.testing.Audio;
import brickphone.testing.Commands;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.testing.Tools;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportIT {
  private static final String GAME = Games.workloadFile("maze").toString();
  private static final FakeScenes FRAMES =
      FakeScenes.ofFrames(SceneSequence.of(Games.workload("maze")));

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"flat,4,classic", "lcd,4,classic", "flat,1,mint", "lcd,3,grey"})
  void everyDecoderGivesEveryFrameExactly(String look, int scale, String palette)
      throws IOException {
    Path gif = export("a.gif", "--look " + look + " --scale " + scale + " --palette " + palette);
    LcdStyle.Palette colours = LcdStyle.Palette.valueOf(palette.toUpperCase(Locale.ROOT));
    LcdStyle style = new LcdStyle(look.equals("flat"), colours, true, true, true, false, true);
    List<Decoded> frames = decodedByAll(gif);
    assertThat(frames)
        .extracting(Decoded::picture)
        .isEqualTo(
            FRAMES.shots.stream().map(s -> Decoded.picture(style, scale, s.scene())).toList());
    assertThat(Decoded.length(frames) * 10L).isCloseTo(FRAMES.end / Game.MILLI, within(5L));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--ghosting",
        "--compact",
        "--skin classic --cover moss --scale 2",
        "--skin aerial --scale 2 --background none --margin 5"
      })
  void decodersAgreeOnTheOtherLooks(String options) throws IOException {
    List<Decoded> frames = decodedByAll(export("a.gif", options + " --from 1s --to 5s --hold 1s"));
    assertThat(Decoded.length(frames)).isEqualTo(500);
    assertThat(frames.size()).as("more than the snake takes steps").isGreaterThan(30);
    assertThat(folder.toFile().list()).as("nothing goes in the home").containsExactly("a.gif");
  }

  @Test
  void aPngIsTheLastFrame() throws IOException {
    BufferedImage png = ImageIO.read(export("a.PNG", "--look flat").toFile());
    assertThat(Decoded.fingerprint(png.getRGB(0, 0, 336, 192, null, 0, 336)))
        .isEqualTo(Decoded.picture(LcdStyle.FLAT, 4, FRAMES.last().scene()));
  }

  @Test
  void aWholeGameStandsInForItsReplay() {
    export("whole.gif", "--scale 1 --hold 1s");
    assertThat(Jar.run(folder, "trace", "whole.gif")).isEqualTo(Jar.run(folder, "trace", GAME));
    succeeds("whole.gif", "-o", "again.gif");
    assertThat(folder.resolve("again.gif")).hasSameBinaryContentAs(export("first.gif", "--mute"));
    refuses("own input", "whole.gif", "-o", "./whole.gif");
  }

  @Test
  void aPartIsExportedAgainAndVerifiedAtItsEnd() throws IOException {
    Path part = export("part.gif", "--from 4s --to 9s");
    succeeds("part.gif", "-o", "again.gif");
    assertThat(folder.resolve("again.gif")).hasSameBinaryContentAs(part);
    assertThat(succeeds("part.gif", "-o", "more.gif", "--from", "1s")).contains("8.0 s");
    assertThat(succeeds("part.gif", "-o", "more.gif", "--last", "7s")).contains("7.0 s");
    refuses("Add --from", "part.gif", "-o", "b.gif", "--to", "2s");
    int score = Playback.of(Games.workload("maze").upTo(9000), Output.NONE).game().score();
    assertThat(Commands.run(folder, "verify", "part.gif").out())
        .contains("ok, score " + score + " ");
    assertThat(Files.readString(part, StandardCharsets.ISO_8859_1)).doesNotContain("BRICKPHN");
  }

  @Test
  void theEndOfAGameIsSpedUpAndItsResultIsNot() throws IOException {
    List<Decoded> frames =
        Decoded.frames(export("a.gif", "--look flat --last 6s --speed 2 --end-card"));
    long card =
        Decoded.picture(
            LcdStyle.FLAT,
            4,
            Scene.of(ResultCard.of(Games.workload("maze"), "", OptionalInt.of(310))));
    assertThat(frames).last().isEqualTo(new Decoded(300, 150, card));
  }

  @Test
  void whatASkinLeavesOutIsNamed() throws IOException {
    String svg = Files.readString(Path.of("skins/compact.svg"));
    Files.writeString(
        folder.resolve("mine.svg"),
        svg.replace("</svg>", "<foreignObject><p>Hello</p></foreignObject></svg>"));
    Jar.Result result = run(GAME, "-o", "a.png", "--skin", "mine.svg", "--scale", "1");
    assertThat(result.status()).isZero();
    assertThat(result.err()).contains("mine.svg: <foreignObject> can't be drawn");
  }

  @Test
  void aBareNumberThatLeavesAlmostNothingGetsAWarning() {
    Jar.Result result = run(GAME, "-o", "a.gif", "--to", "5");
    assertThat(result.status()).isZero();
    assertThat(result.err()).contains("write 5s");
    succeeds(GAME, "-o", "a.gif", "--from", "0", "--to", "500");
  }

  @ParameterizedTest
  @CsvSource({
    "a.gif, --margin 10, 356, 212, FFCFE984",
    "a.png, --margin 10 --shape 1:1, 356, 356, FFCFE984",
    "a.gif, --shape 9:16 --background navy, 336, 597, FF000080",
    "a.png, --shape 4:1 --background none, 768, 192, 0",
    "a.gif, --margin 1 --background none, 338, 194, 0"
  })
  void theScreenIsCentredInItsMarginAndShape(
      String name, String options, int width, int height, String corner) throws IOException {
    BufferedImage image = ImageIO.read(export(name, "--look flat --to 0 " + options).toFile());
    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, height);
    int argb = image.getRGB(0, 0);
    assertThat(argb >>> 24 == 0 ? 0 : argb).isEqualTo(Integer.parseUnsignedInt(corner, 16));
    int[] screen = image.getRGB((width - 336) / 2, (height - 192) / 2, 336, 192, null, 0, 336);
    assertThat(Decoded.fingerprint(screen))
        .isEqualTo(Decoded.picture(LcdStyle.FLAT, 4, FRAMES.shots.get(0).scene()));
  }

  @Test
  void aGifMayComeThroughAPipe() {
    Tools.require("sh");
    export("a.gif", "--scale 1");
    ProcessBuilder command = Jar.command(folder, "verify", "/dev/stdin");
    command.command().addAll(0, List.of("sh", "-c", "cat a.gif | \"$@\"", "sh"));
    assertThat(Jar.run(command).out()).contains("score 310");
  }

  @Test
  void maxSizePicksTheLargestScaleThatFits() throws IOException {
    long size = Files.size(export("two.gif", "--scale 2"));
    assertThat(succeeds(GAME, "-o", "fit.gif", "--max-size", "" + size)).contains("scale 2");
    assertThat(folder.resolve("fit.gif")).hasSameBinaryContentAs(folder.resolve("two.gif"));
  }

  @Test
  void aWavHasTheGamesSoundUnlessItIsMuted() throws IOException {
    byte[] loud = Files.readAllBytes(export("a.wav", "--from 1s --to 9s --hold 2s"));
    byte[] mute = Files.readAllBytes(export("b.wav", "--from 1s --to 9s --hold 2s --mute"));
    assertThat(loud).hasSize(44 + 10 * 44_100 * 2).hasSameSizeAs(mute);
    assertThat(Arrays.equals(loud, mute)).isFalse();
    assertThat(Arrays.equals(mute, 44, mute.length, new byte[mute.length], 44, mute.length))
        .isTrue();
  }

  @Test
  void aCaptionedCloseUpCarriesItsGame() throws IOException {
    Path gif = export("a.gif", "--close-up --caption Olé --to 2s");
    assertThat(decodedByAll(gif)).hasSizeGreaterThan(10);
    assertThat(ExternalDecoders.probe(gif, "stream=width,height")).isEqualTo("425,530");
    assertThat(Commands.run(folder, "verify", "a.gif").status()).isZero();
  }

  @Test
  void anMp4HasSoundAndEvenSidesWhateverItsName() {
    Tools.require("ffmpeg", "ffprobe");
    String name = "-out é 100%d: #1.mp4";
    Jar.run(
        folder, "export", GAME, "-o", name, "--skin=aerial", "--scale=3", "--to=1s", "--hold=1s");
    assertThat(ExternalDecoders.probe(folder.resolve(name), "stream=codec_type,width,height"))
        .matches("video,\\d+[02468],\\d+[02468]\\s+audio");
    assertThat(ExternalDecoders.seconds(folder.resolve(name))).isCloseTo(2, within(0.05));
    assertThat(
            ExternalDecoders.probe(
                export("b.mp4", "--to 1s --mute"), "stream=codec_type,nb_frames"))
        .isEqualTo("video,50");
  }

  @Test
  void soundKeepsItsPitchAtAnotherSpeed() throws IOException {
    Files.writeString(
        folder.resolve("Hum.java"),
        """
        import brickphone.api.*;
        public class Hum implements App {
          public void start(Phone phone) { phone.play(Tune.beep(880, 2000)); }
          public void draw(Screen screen) {}
        }
        """);
    Files.writeString(folder.resolve("a.replay"), "app hum\nwait 2s");
    succeeds("a.replay", "--app", "Hum.java", "-o", "a.wav", "--speed", "4");
    assertThat(folder.resolve("a.wav")).hasSize(44 + 44_100);
    assertThat(Audio.hz(Audio.read(folder.resolve("a.wav")))).isBetween(875.0, 885.0);
  }

  @Test
  void anFfmpegWithNoH264EncoderIsNamedAndAnyOtherEncoderIsUsed() throws IOException {
    Tools.require("sh");
    assertRefusal(withFakeFfmpeg(" V....D mpeg4  MPEG-4 part 2"), "libx264 or libopenh264");
    assertThat(withFakeFfmpeg(" V....D libopenh264  OpenH264 (codec h264)").status()).isZero();
    assertThat(folder.resolve("arguments")).content().contains("-c:v libopenh264 -b:v ");
  }

  private Jar.Result withFakeFfmpeg(String encoder) throws IOException {
    String script = "#!/bin/sh\necho \"$*\" > arguments\necho '" + encoder + "'\n";
    assertThat(Files.writeString(folder.resolve("ffmpeg"), script).toFile().setExecutable(true))
        .isTrue();
    ProcessBuilder command = Jar.command(folder, "export", GAME, "-o", "a.mp4", "--to", "1s");
    command.environment().put("PATH", folder.toString());
    return Jar.run(command);
  }

  @Test
  void anMp4WithoutFfmpegGetsAPlainMessage() {
    ProcessBuilder command = Jar.command(folder, "export", GAME, "-o", "a.mp4");
    command.environment().put("PATH", folder.toString());
    assertRefusal(Jar.run(command), "needs ffmpeg");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "-o a.jpg, .gif",
    "-o no/a.gif, no such file or folder",
    "-o a.gif --scale 33, 1 to 32",
    "-o a.gif --look flta, \"flat\"",
    "-o a.gif --from 5s --to 2s, Swap them",
    "-o a.gif --from 5min, past the game's end",
    "-o a.gif --hold soon, --hold",
    "-o a.gif --skin clasic, \"classic\"",
    "-o a.gif --max-size 1kB, even at scale 1",
    "-o a.gif --last 5s --from 1s, Keep one",
    "-o a.gif --speed 9, 0.25 to 8",
    "-o a.gif --speed NaN, 0.25 to 8",
    "-o a.gif --margin -1, --margin",
    "-o a.gif --margin 999999999, over the limit",
    "-o a.gif --shape 1:0, not a shape",
    "-o a.gif --shape 9999:1, over the limit",
    "-o a.gif --background original, not a background",
    "-o a.mp4 --background none, can't be transparent",
    "-o a.gif --caption WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW, two lines",
    "-o a.wav --hold 13h, 12 hours",
    "-o a.gif --max-size big, not a size"
  })
  void badArgumentsLoseNothing(String arguments, String message) throws IOException {
    Path old = Files.writeString(folder.resolve("a.gif"), "old");
    refuses(
        message,
        Stream.concat(Stream.of(GAME), Stream.of(arguments.split(" "))).toArray(String[]::new));
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.gif");
  }

  @Test
  void aFailedExpectStillWritesTheFile() throws IOException {
    Files.writeString(folder.resolve("a.replay"), "app snake\nwait 1s\nexpect score 999");
    Jar.Result result = Commands.run(folder, "export", "a.replay", "-o", "a.gif");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("a.replay, line 3");
    assertThat(Decoded.length(Decoded.frames(folder.resolve("a.gif")))).isEqualTo(100);
  }

  @Test
  void anHourIsExportedIn64Megabytes() throws IOException {
    Tools.require("ffprobe");
    ProcessBuilder command = Jar.command(folder, "export", endlessGame("1h"), "-o", "a.gif");
    command.command().add(1, "-Xmx64m");
    assertThat(Jar.run(command).out()).startsWith("Wrote a.gif (1:00:00, ");
    assertThat(ExternalDecoders.seconds(folder.resolve("a.gif"))).isEqualTo(3600);
  }

  @Test
  void anInterruptedExportLeavesTheOldFileAndNoTemporaryFile() throws Exception {
    Path old = Files.writeString(folder.resolve("a.gif"), "old");
    Process export =
        Jar.command(folder, "export", endlessGame("5h"), "-o", "a.gif", "--scale", "12").start();
    try {
      while (Stream.of(folder.toFile().listFiles()).noneMatch(file -> file.length() > 1000)) {
        assertThat(export.isAlive()).isTrue();
        Thread.sleep(5);
      }
    } finally {
      export.destroy();
      export.waitFor();
    }
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.gif", "long.replay");
  }

  private String endlessGame(String length) throws IOException {
    String script = "app snake\nset level 9\nwait " + length;
    return Files.writeString(folder.resolve("long.replay"), script).toString();
  }

  private static List<Decoded> decodedByAll(Path gif) throws IOException {
    Tools.require("ffmpeg", "giftext");
    List<Decoded> frames = Decoded.frames(gif);
    List<Long> pictures = frames.stream().map(Decoded::picture).toList();
    assertThat(ExternalDecoders.ffmpeg(gif)).isEqualTo(pictures);
    assertThat(ExternalDecoders.giflib(gif)).isEqualTo(pictures);
    assertThat(frames).allMatch(frame -> frame.delay() >= 2);
    return frames;
  }

  private Path export(String name, String options) {
    succeeds(
        Stream.concat(Stream.of(GAME, "-o", name), Stream.of(options.split(" ")))
            .toArray(String[]::new));
    return folder.resolve(name);
  }

  private String succeeds(String... arguments) {
    Jar.Result result = run(arguments);
    assertThat(result.err()).isEmpty();
    assertThat(result.status()).isZero();
    assertThat(result.out()).startsWith("Wrote ").doesNotContain("\r[");
    return result.out();
  }

  private void refuses(String message, String... arguments) {
    assertRefusal(run(arguments), message);
  }

  private static void assertRefusal(Jar.Result result, String message) {
    assertThat(result.err()).contains(message).doesNotContain("Exception");
    assertThat(result.err().lines()).hasSizeBetween(1, 2);
    assertThat(result.status()).isEqualTo(2);
  }

  private Jar.Result run(String... arguments) {
    return Commands.run(
        folder, Stream.concat(Stream.of("export"), Stream.of(arguments)).toArray(String[]::new));
  }
}
