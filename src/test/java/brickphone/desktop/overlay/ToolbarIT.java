package brickphone.desktop.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.controls.KeyMap;
import brickphone.core.Frame;
import brickphone.shell.settings.Settings;
import brickphone.testing.Await;
import brickphone.testing.Games;
import brickphone.testing.LivePhone;
import brickphone.testing.XDisplay;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolbarIT {
  @TempDir Path folder;

  @Test
  void twoClicksRecordAGifAndTheRewindButtonActsWhileItIsHeld() throws IOException {
    List<Frame> steps = Games.frames(Games.replay("app snake; seed 2; set level 1; wait 2s"));
    List<Frame> run = Games.frames(Games.replay("app snake; seed 2; set level 1; wait 60s"));
    String[] args = "play snake --seed 2 --set level=1 --look flat --home .".split(" ");
    Path paused = folder.resolve("paused/snake.replay");
    try (XDisplay display = XDisplay.start();
        LivePhone phone = LivePhone.start(display, folder, args)) {
      Point middle = pointAt(phone, Command.RECORD);
      // The buttons come a moment after the phone.
      Rectangle corner = new Rectangle(middle.x - 20, middle.y, 1, 1);
      Await.until(
          "the toolbar",
          () -> display.screenshot(corner).getRGB(0, 0),
          colour -> colour == Theme.PANEL.getRGB());
      phone.xdotool("click 1");
      // Record's tooltip lies over the LCD, which can be read only while the pointer is elsewhere.
      pointAt(phone, Command.REWIND);
      phone.awaitFrame("some steps", frame -> run.contains(frame) && !steps.contains(frame));
      pointAt(phone, Command.RECORD);
      phone.xdotool("click 1");
      assertThat(phone.awaitCaptures(1).get(0).toString()).endsWith(".gif");
      pointAt(phone, Command.REWIND);
      phone.xdotool("mousedown 1");
      phone.awaitFrame(steps.get(0));
      phone.xdotool("mouseup 1");
      phone.key("Escape");
      Await.until(
          "a saved game",
          () -> Files.exists(paused) && Files.readString(paused).contains("rewound"));
      assertThat(phone.quit().err()).isEmpty();
    }
    assertThat(Games.frames(ReplayFile.read(paused, BuiltInApps.builtIn()).replay()))
        .containsOnly(steps.get(0));
  }

  private static Point pointAt(LivePhone phone, Command command) {
    Rectangle window = phone.bounds();
    Settings settings = new Settings(Map.of());
    CommandLabels labels =
        new CommandLabels(
            new KeyMap(settings, false),
            new Command.State(settings, false),
            Set.of(Command.BACK_UP));
    Rectangle button =
        new Toolbar(new WindowLayout(window.width, window.height, 1, false), labels)
            .button(command);
    Point middle =
        new Point(window.x + (int) button.getCenterX(), window.y + (int) button.getCenterY());
    phone.xdotool("mousemove " + middle.x + " " + middle.y);
    return middle;
  }
}
