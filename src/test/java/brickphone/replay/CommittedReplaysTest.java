package brickphone.replay;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.testing.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Games of every released revision must play as they did. Never record these files again. */
class CommittedReplaysTest {
  static Stream<Path> replays() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/replays"))) {
      return files.sorted().toList().stream();
    }
  }

  @ParameterizedTest
  @MethodSource("replays")
  void playsAsItWasRecorded(Path file) {
    Replay replay = ReplayFile.read(file, BuiltInApps.builtIn()).replay();
    assertThat(replay.steps()).hasAtLeastOneElementOfType(Step.ExpectScore.class);
    assertThat(Playback.of(replay, Output.NONE).failures()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(BuiltInApps.class)
  void everyRevisionOfEveryAppHasOne(BuiltInApps program) throws IOException {
    assertThat(program.about().id()).isEqualTo(program.id());
    List<String> names = replays().map(file -> file.getFileName().toString()).toList();
    for (int revision = 1; revision <= program.about().revision(); revision++) {
      String start = program.id() + "-r" + revision + "-";
      assertThat(names).anyMatch(name -> name.startsWith(start));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "bantumi-r1-win, You win!",
    "shooter-r1-win, You win!",
    "pairs-r1-puzzle, All clear!"
  })
  void aGameThatIsWonEndsBySayingSo(String name, String ending) {
    Path file = Path.of("src/test/resources/replays", name + ".replay");
    Replay replay = ReplayFile.read(file, BuiltInApps.builtIn()).replay();
    assertThat(Playback.of(replay, Output.NONE).game().ending()).isEqualTo(ending);
  }

  @ParameterizedTest
  @CsvSource({"maze, 310", "typical, 1401", "full-board, 2344"})
  void theWorkloadsEndWithTheirScores(String name, int score) {
    Game game = Playback.of(Games.workload(name), Output.NONE).game();
    assertThat(game.finished()).isTrue();
    assertThat(game.score()).isEqualTo(score);
  }
}
