package brickphone.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The jar in this folder was compiled against release 1.0.0, from the sources beside it. */
class OldProgramsTest {
  private static final Path OLD = Path.of("src/test/resources/apps/1.0.0");

  @Test
  void anOldScreenStillLinks() throws Exception {
    URL[] path = {OLD.resolve("lander.jar").toUri().toURL()};
    try (var loader = new URLClassLoader(path, App.class.getClassLoader())) {
      Object own = loader.loadClass("OwnPhone").getConstructor().newInstance();
      Screen screen = (Screen) own;

      screen.erase(Sprite.of(".#"), 1, 2);
      screen.circle(3, 4, 0);
      screen.dither(0, 0, 2, 1, 50);

      assertThat(own).hasToString("light 2,2;dark 3,4;dark 0,0;");
    }
  }
}
