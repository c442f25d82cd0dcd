package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import brickphone.capture.Decoded;
import brickphone.capture.ExternalDecoders;
import brickphone.capture.FakeScenes;
import brickphone.capture.gif.SceneSequence;
import brickphone.core.Game;
import brickphone.render.lcd.LcdStyle;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.testing.Tools;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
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
    LcdStyle style =
        LcdStyle.LCD
            .withFlat(look.equals("flat"))
            .withPalette(LcdStyle.Palette.valueOf(palette.toUpperCase(Locale.ROOT)));
    List<Decoded> frames = decodedByAll(gif);
    assertThat(frames)
        .extracting(Decoded::picture)
        .isEqualTo(
            FRAMES.shots.stream().map(s -> Decoded.picture(style, scale, s.scene())).toList());
    assertThat(Decoded.length(frames) * 10L).isCloseTo(FRAMES.end / Game.MILLI, within(5L));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--ghosting", "--compact", "--skin classic --cover moss --scale 2"})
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
  void aWholeGameStandsInForItsReplayAndATrimmedOneDoesNot() {
    export("whole.gif", "--scale 1 --hold 1s");
    export("part.gif", "--scale 1 --to 3s");
    assertThat(Jar.run(folder, "trace", "whole.gif")).isEqualTo(Jar.run(folder, "trace", GAME));
    succeeds("whole.gif", "-o", "again.gif");
    assertThat(folder.resolve("again.gif")).hasSameBinaryContentAs(export("first.gif", "--mute"));
    refuses("carries no replay", "part.gif", "-o", "b.gif");
    refuses("own input", "whole.gif", "-o", "./whole.gif");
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
  void anMp4HasSoundAndEvenSidesWhateverItsName() {
    Tools.require("ffmpeg", "ffprobe");
    String name = "-out é 100%d: #1.mp4";
    succeeds(GAME, "-o", name, "--skin", "aerial", "--scale", "3", "--to", "1s", "--hold", "1s");
    assertThat(ExternalDecoders.probe(folder.resolve(name), "stream=codec_type,width,height"))
        .matches("video,\\d+[02468],\\d+[02468]\\s+audio");
    assertThat(ExternalDecoders.seconds(folder.resolve(name))).isCloseTo(2, within(0.05));
    assertThat(
            ExternalDecoders.probe(
                export("b.mp4", "--to 1s --mute"), "stream=codec_type,nb_frames"))
        .isEqualTo("video,50");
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
    Jar.Result result = Jar.run(folder, "export", "a.replay", "-o", "a.gif");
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
    ProcessBuilder command = Jar.command(folder, "export");
    command.command().addAll(List.of(arguments));
    return Jar.run(command);
  }
}
