package brickphone.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.testing.Await;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DisplayLossIT {
  private static final long HOUR_MILLIS = 3_600_000;

  @TempDir Path folder;

  @Test
  void whenTheXServerGoesDuringALongGifTheGameIsSaved() throws IOException {
    Path paused = Files.createDirectory(folder.resolve("paused")).resolve("snake.replay");
    Files.writeString(paused, "app snake\nset level 9\nwait 1h");
    Files.writeString(folder.resolve("settings.txt"), "capture-scale = 32");
    ProcessBuilder jar = Jar.command(folder, "--home", ".", "--save-replay", "last.replay");
    try (XDisplay display = XDisplay.start();
        LivePhone phone = LivePhone.start(display, jar)) {
      Frame board =
          Playback.of(ReplayFile.read(paused, BuiltInApps.builtIn()).replay(), Output.NONE)
              .game()
              .frame();
      phone.key("Return");
      phone.awaitFrame(board);
      phone.key("shift+g");
      Await.until("the GIF to start", () -> hasThread(phone, "captures"));
      Await.until("the launch to end", () -> !hasThread(phone, "desktop"));
      // To the phone, having its connection cut is the same as the server going.
      phone.xdotool("windowkill WINDOW");
      assertThat(phone.awaitEnd().err()).contains("the display has gone");
    }
    assertThat(
            ReplayFile.read(folder.resolve("last.replay"), BuiltInApps.builtIn()).replay().millis())
        .isGreaterThanOrEqualTo(HOUR_MILLIS);
    assertThat(paused).content().contains("# paused");
  }

  private static boolean hasThread(LivePhone phone, String name) {
    String names = "cat /proc/" + phone.pid() + "/task/*/comm";
    return Jar.run(new ProcessBuilder("sh", "-c", names)).out().lines().anyMatch(name::equals);
  }
}
