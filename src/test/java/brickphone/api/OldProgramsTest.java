package brickphone.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import brickphone.testing.UserApps;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar in this folder was compiled against release 1.0.0, from the sources beside it. */
class OldProgramsTest {
  private static final Path OLD = Path.of("src/test/resources/apps/1.0.0");

  @Test
  void anOldPhoneAndScreenStillCompile(@TempDir Path folder) throws Exception {
    checkOwnPhone(
        UserApps.jar(folder.resolve("a.jar"), folder.resolve("a"), OLD.resolve("OwnPhone.java")));
  }

  @Test
  void anOldPhoneAndScreenStillLink() throws Exception {
    checkOwnPhone(OLD.resolve("lander.jar"));
  }

  private static void checkOwnPhone(Path jar) throws Exception {
    URL[] path = {jar.toUri().toURL()};
    try (var loader = new URLClassLoader(path, App.class.getClassLoader())) {
      Object own = loader.loadClass("OwnPhone").getConstructor().newInstance();
      Phone phone = (Phone) own;
      Screen screen = (Screen) own;

      phone.loop(Tune.beep(440, 10));
      phone.dying(true);
      screen.erase(Sprite.of(".#"), 1, 2);
      screen.circle(3, 4, 0);
      screen.dither(0, 0, 2, 1, 50);
      phone.finish("Done");

      assertThat(own).hasToString("light 2,2;dark 3,4;dark 0,0;finish;");
      assertThatIllegalArgumentException().isThrownBy(() -> phone.text("a.txt"));
    }
  }
}
