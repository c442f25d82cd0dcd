package brickphone.api;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.capture.ReplayFile;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.loader.AppFile;
import brickphone.replay.DeterminismCheck;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Apps that people have written must go on working. The API may grow, but never change. */
class ApiGuardTest {
  private static final Path LISTING = Path.of("src/test/resources/api.txt");

  @Test
  void theApiIsAsListed() throws IOException {
    String listing = listing();
    if (System.getProperty("api.update") != null) {
      Files.writeString(LISTING, listing);
    }

    assertThat(LISTING).as("to add to the API, run with -Dapi.update").hasContent(listing);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "examples/Lander.java",
        "src/test/resources/apps/1.0.0/Lander.java",
        "src/test/resources/apps/1.0.0/lander.jar"
      })
  void theExampleAppStillPassesItsReplay(String app) {
    Program lander = AppFile.at(Path.of(app)).load();
    Replay replay = ReplayFile.read(Path.of("examples/Lander.replay"), List.of(lander)).replay();

    Playback playback = Playback.of(replay, Output.NONE);

    assertThat(playback.failures()).isEmpty();
    assertThat(playback.game().finished()).isTrue();
    assertThat(playback.game().memory()).isEqualTo(Map.of("landings", "5"));
    assertThat(DeterminismCheck.check(replay)).isEmpty();
    assertThat(Playback.of(revisionOne(replay), Output.NONE).game().score()).isEqualTo(50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"homes/1.1.0/apps/floe/Floe.java", "apps/1.1.0/floe.jar"})
  void theExampleOfSeveralFilesStillPassesItsReplay(String app) {
    Path released = Path.of("src/test/resources");
    Program floe = AppFile.at(released.resolve(app)).load();
    Replay replay =
        ReplayFile.read(released.resolve("apps/1.1.0/Floe.replay"), List.of(floe)).replay();

    Playback playback = Playback.of(replay, Output.NONE);

    assertThat(playback.failures()).isEmpty();
    assertThat(playback.game().finished()).isTrue();
  }

  @Test
  void theManualNamesEveryCall() throws IOException {
    String manual = Files.readString(Path.of("docs/apps.md"));

    for (Class<?> type : List.of(App.class, Phone.class, Screen.class, Sprite.class, Tune.class)) {
      Stream.of(type.getMethods())
          .filter(method -> method.getDeclaringClass() == type)
          .forEach(method -> assertThat(manual).contains(method.getName() + "("));
    }
  }

  private static Replay revisionOne(Replay replay) {
    return new Replay(replay.setup().withRevision(1), false, replay.steps());
  }

  /** Returns what javap says of each public type. */
  private static String listing() throws IOException {
    StringBuilder listing = new StringBuilder();
    try (Stream<Path> files = Files.list(Path.of("target/classes/brickphone/api"))) {
      for (String file : files.map(Path::toString).sorted().toList()) {
        if (file.endsWith(".class")) {
          StringWriter text = new StringWriter();
          PrintWriter out = new PrintWriter(text);
          ToolProvider.findFirst("javap")
              .orElseThrow()
              .run(out, out, "-public", "-constants", file);
          List<String> lines = text.toString().lines().skip(1).toList();
          if (lines.get(0).startsWith("public ")) {
            lines.forEach(line -> listing.append(line).append('\n'));
          }
        }
      }
    }
    return listing.toString().replaceAll("\\b(brickphone\\.api|java\\.lang)\\.", "");
  }
}
