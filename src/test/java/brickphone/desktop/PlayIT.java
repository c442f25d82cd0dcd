package brickphone.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A newcomer's first minute, with real keys, the mouse, and the LCD read from the screen. */
class PlayIT {
  @TempDir Path folder;

  @Test
  void menusAndSnakeAnswerToKeysAndTheMouse() throws IOException {
    try (XDisplay display = XDisplay.start();
        LivePhone phone = LivePhone.start(display, folder, "--home", "home")) {
      phone.awaitScreen("shell/snake-menu");
      assertThat(phone.lcd().strays()).isZero();
      assertThat(phone.lcd().scale()).isEqualTo(3);
      assertThat(display.bounds().contains(phone.bounds())).isTrue();

      phone.key("Down Return");
      phone.awaitScreen("shell/level");
      phone.click(Key.C);
      phone.click(Key.SCROLL_UP);
      phone.awaitScreen("shell/snake-menu");
      phone.xdotool("click 4");
      phone.awaitScreen("shell/snake-menu-end");

      assertThat(phone.quit()).isEqualTo(new Jar.Result(0, "", ""));
    }
  }
}
