package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import brickphone.testing.Audio;
import brickphone.testing.Commands;
import brickphone.testing.Jar;
import brickphone.testing.Tools;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class TuneCommandIT {
  private static final String TUNE = "Été:d=4,o=5,b=120:a,8p,8c#6.\r\n";

  @TempDir Path folder;

  private Jar.Result tune(String text, String... options) throws IOException {
    Files.writeString(folder.resolve("a.txt"), text, StandardCharsets.UTF_16);
    return Commands.run(
        folder,
        Stream.concat(Stream.of("tune", "a.txt"), Stream.of(options)).toArray(String[]::new));
  }

  @Test
  void listsTheNotesAndWritesThemAsSound() throws IOException {
    assertThat(tune(TUNE, "--notes", "-o", "a.WAV"))
        .isEqualTo(new Jar.Result(0, "880 500\n0 250\n1108.73 375\n", ""));
    short[] sound = Audio.read(folder.resolve("a.WAV"));
    assertThat(sound).hasSize(49_613);
    assertThat(Audio.hz(Audio.between(sound, 750, 1125))).isCloseTo(1108.7, withinPercentage(0.1));
  }

  @Test
  void convertsBetweenTheNotations() throws IOException {
    assertThat(tune(TUNE, "-o", "a.composer").status()).isZero();
    assertThat(Files.readString(folder.resolve("a.composer")))
        .isEqualTo("Été:Tempo=120:4a1 8- 8.#c2\n");
    ProcessBuilder back = Jar.command(folder, "tune", "-", "-o", "a.rtttl");
    assertThat(Jar.run(back.redirectInput(folder.resolve("a.composer").toFile())).status())
        .isZero();
    assertThat(Files.readString(folder.resolve("a.rtttl")))
        .isEqualTo("Été:d=8,o=5,b=120:4a,p,c#6.\n");
  }

  @Test
  void refusesABrokenNoteAndWhatIsPastTheLimits() throws IOException {
    Map<String, String> errors =
        Map.of(
            "T:d=4:c,2fc",
            "a.txt: line 1, column 9: note 2, \"2fc\", is broken",
            "T:d=1,b=1:" + "c,".repeat(16),
            "an hour",
            "c,".repeat(300_000),
            "1 MB");
    for (Map.Entry<String, String> error : errors.entrySet()) {
      Jar.Result result = tune(error.getKey(), "-o", "a.wav");
      assertThat(result.status()).isEqualTo(2);
      assertThat(result.err()).contains(error.getValue()).hasLineCount(1);
      assertThat(folder.resolve("a.wav")).doesNotExist();
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void playsOnTheDeviceOrSaysThatThereIsNone() throws IOException {
    Files.writeString(folder.resolve("a.txt"), TUNE);
    ProcessBuilder play = Jar.command(folder, "tune", "a.txt");
    play.environment().put("ALSA_CONFIG_PATH", Files.createFile(folder.resolve("none")).toString());
    Jar.Result silent = Jar.run(play);
    assertThat(silent.status()).isEqualTo(2);
    assertThat(silent.err()).contains("no sound device").hasLineCount(1);

    Path raw = folder.resolve("out.raw");
    Audio.capture(play, raw);
    Jar.Result played = Jar.run(play);
    Tools.assumeUnlessCi(Files.exists(raw), "ALSA is not installed");
    assertThat(played).isEqualTo(new Jar.Result(0, "", ""));
    short[] sound = Audio.samples(Files.readAllBytes(raw));
    assertThat(Audio.hz(Audio.between(sound, 0, 500))).isCloseTo(880, withinPercentage(0.1));
  }
}
