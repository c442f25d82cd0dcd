package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import brickphone.testing.Audio;
import brickphone.testing.Commands;
import brickphone.testing.Jar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example of several files, as its author and as a stranger have it. */
class FloeIT {
  private static final String SOURCE = "" + Path.of("examples/floe/Floe.java").toAbsolutePath();
  private static final String REPLAY = "" + Path.of("examples/floe/Floe.replay").toAbsolutePath();

  @TempDir Path folder;

  @Test
  void passesItsReplayFromSource() {
    assertThat(Commands.run(folder, "verify", REPLAY, "--app", SOURCE))
        .isEqualTo(new Jar.Result(0, REPLAY + ": ok, score 800 (floe)\n", ""));
  }

  @Test
  void itsPackedJarPlaysTheSameInAnotherFolderWithNoCompiler(@TempDir Path elsewhere) {
    assertThat(Commands.run(folder, "pack", SOURCE, "-o", "floe.jar").out())
        .startsWith("Taking levels.txt\nTaking penguin.png\nTaking tiles.png\nWrote floe.jar");
    ProcessBuilder packed = Jar.command(elsewhere, "trace", REPLAY);
    List<String> words = packed.command();
    words.set(words.indexOf("-jar") + 1, folder.resolve("floe.jar").toString());
    words.add(1, "--limit-modules=java.desktop");

    Jar.Result played = Jar.run(packed);

    assertThat(played.out()).endsWith("\"end\":\"finished\",\"score\":800}\n");
    assertThat(played).isEqualTo(Jar.run(folder, "trace", REPLAY, "--app", SOURCE));
  }

  /** The waltz takes 10.91 s and begins with a long F. The first splash interrupts it. */
  @Test
  void anExportHasItsMusicInTimeAfterEffectsAndInLaterRounds() throws IOException {
    Commands.run(
        folder, "export", REPLAY, "--app", SOURCE, "--from", "10s", "--to", "23s", "-o", "a.wav");
    short[] sound = Audio.read(folder.resolve("a.wav"));

    assertThat(Audio.hz(Audio.between(sound, 1000, 1300))).isCloseTo(698.5, within(2.0));
    assertThat(Audio.hz(Audio.between(sound, 11_900, 12_200))).isCloseTo(698.5, within(2.0));
  }
}
