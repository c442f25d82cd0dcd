package brickphone.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import brickphone.api.Key;
import brickphone.core.AppCrashException;
import brickphone.core.Setup;
import brickphone.loader.AppFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Asks a user's app its two questions, through every wrapper. */
class HintsAndTapsTest {
  @TempDir Path folder;

  @Test
  void byDefaultThereIsNoHintAndATapIsFive() throws IOException {
    LiveGame game = start("");

    assertThat(game.hint()).isEmpty();
    assertThat(game.tap(3, 4)).containsExactly(Key.FIVE);
  }

  @Test
  void theAppAnswersUntilItFinishesAndNothingIsLogged() throws IOException {
    LiveGame game =
        start(
            """
            Phone phone;
            public void start(Phone given) { phone = given; }
            public void keyDown(Key key) { phone.finish(); }
            public String hint() { return "{fire} ends it"; }
            public List<Key> tap(int x, int y) { return List.of(Key.values()[x], Key.NAVI, Key.values()[y]); }
            """);

    assertThat(game.hint()).isEqualTo("{fire} ends it");
    assertThat(game.tap(3, 4)).containsExactly(Key.THREE, Key.FOUR);
    assertThat(game.replay().steps()).isEmpty();
    game.press(Key.FIVE);
    assertThat(game.hint()).isEmpty();
    assertThat(game.tap(3, 4)).isEmpty();
  }

  @Test
  void aFaultInAnAnswerIsTheAppsCrashAndComesOnce() throws IOException {
    LiveGame game = start("public String hint() { return null; }");

    assertThat(catchThrowableOfType(AppCrashException.class, game::hint))
        .hasMessageContaining("hint() returned null");
    assertThat(game.hint()).isEmpty();
  }

  private LiveGame start(String members) throws IOException {
    String source =
        """
        import brickphone.api.*;
        import java.util.List;
        public class A implements App { public void draw(Screen screen) {}
        """;
    Path file = Files.writeString(folder.resolve("A.java"), source + members + "}");
    LiveGame game = new LiveGame(Setup.of(AppFile.at(file).load()), false);
    game.start();
    return game;
  }
}
