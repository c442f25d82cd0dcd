package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.capture.ReplayFile;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.loader.AppFile;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.replay.Step;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"Pong", "MoonLander2", "my_game", "Words", "List", "score", "HEART", "Console"})
  void writesAGameWhoseTestPasses(String name) {
    NewCommand.write(folder, name);

    Program program = AppFile.at(folder.resolve(name + ".java")).load();
    Replay test = ReplayFile.read(folder.resolve(name + ".replay"), List.of(program)).replay();
    assertThat(program.about().name()).isEqualTo(name);
    assertThat(test.steps())
        .hasAtLeastOneElementOfType(Step.ExpectScore.class)
        .hasAtLeastOneElementOfType(Step.ExpectScreen.class);
    assertThat(Playback.of(test, Output.NONE).failures()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"Pong, pong-", "AVeryLongNameOfFortyLettersWhichIsTheTop, averylongname"})
  void twoAuthorsOfOneNameGetAnIdEach(String name, String start, @TempDir Path other) {
    NewCommand.write(folder, name);
    NewCommand.write(other, name);

    assertThat(AppFile.at(folder).load().id())
        .startsWith(start)
        .isNotEqualTo(AppFile.at(other).load().id());
  }

  @ParameterizedTest
  @CsvSource({
    "'', can't name a class",
    "2048, can't name a class",
    "Moon Lander, can't name a class",
    "../Pong, can't name a class",
    "class, Try MyClass",
    "java, Try MyJava",
    "Screen, Try MyScreen",
    "Math, Try MyMath",
    "Duration, Try MyDuration",
    "Nul, Try MyNul",
    "con, Windows keeps the name",
    "AUX, Windows keeps the name",
    "Com1, Windows keeps the name",
    "Lpt9, Windows keeps the name",
    "Snake, already has an app called snake"
  })
  void refusesNamesThatWouldNotWork(String name, String message) {
    assertThatThrownBy(() -> NewCommand.write(folder, name))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Pong.java", "Pong.replay"})
  void overwritesNothing(String name) throws IOException {
    Path mine = Files.writeString(folder.resolve(name), "mine");

    assertThatThrownBy(() -> NewCommand.write(folder, "Pong"))
        .hasMessageContaining(name + " is already here");
    assertThat(mine).hasContent("mine");
    assertThat(folder.toFile().list()).containsExactly(name);
  }
}
