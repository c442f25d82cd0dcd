package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.share.TestLinks;
import brickphone.testing.Commands;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkCommandIT {
  private static final String MAZE = Games.workloadFile("maze").toString();

  @TempDir Path folder;

  private String link(String... args) {
    return Commands.run(
            folder, Stream.concat(Stream.of("link"), Stream.of(args)).toArray(String[]::new))
        .out()
        .strip();
  }

  @Test
  void theCommandsTakeAWholeLinkOrItsEndOfEitherFormat() {
    String end = link(MAZE);
    String whole = link(end, "--page", "https://example.org/phone.html");
    String old = TestLinks.of(Games.workload("maze").toText());

    assertThat(whole).isEqualTo("https://example.org/phone.html" + end);
    assertThat(link(old)).isEqualTo(end);
    assertThat(Commands.run(folder, "verify", end, whole, old).out().lines())
        .hasSize(3)
        .allMatch(line -> line.startsWith("the link: ok, score 310"));
    String gif = folder.resolve("maze.gif").toString();
    assertThat(Commands.run(folder, "export", whole, "-o", gif).status()).isZero();
    assertThat(link(gif)).isEqualTo(end);
    assertThat(Jar.run(folder, "trace", whole).out())
        .isEqualTo(Jar.run(folder, "trace", MAZE).out());
  }

  @Test
  void aLinkThatIsCutShortIsBadInput() {
    Jar.Result result = Commands.run(folder, "verify", link(MAZE).substring(0, 120));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("cut short");
  }

  @ParameterizedTest
  @ValueSource(strings = {"snake --seed 1", "snake --set level=3", "snake --set Maze=1", "pairs"})
  void theDailyGameIsOnlySnakeAsItsDateSetsItUp(String args) {
    Jar.Result result = Commands.run(folder, ("play --daily " + args).split(" ", -1));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("daily game");
  }
}
