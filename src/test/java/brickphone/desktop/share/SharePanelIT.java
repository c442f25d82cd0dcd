package brickphone.desktop.share;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.capture.Decoded;
import brickphone.capture.ExternalDecoders;
import brickphone.capture.ReplayFile;
import brickphone.clip.CarriedGame;
import brickphone.testing.Await;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.Tools;
import brickphone.testing.XDisplay;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The share panel in a real window, worked by keys and the mouse. */
class SharePanelIT {
  private static final String GAME = Games.workloadFile("maze").toString();

  @TempDir Path folder;
  @AutoClose final XDisplay display = XDisplay.start();

  private LivePhone watch() throws IOException {
    Tools.require("xwininfo");
    LivePhone phone =
        LivePhone.start(display, folder, GAME, "--home", "home"); // A file alone is watched.
    // On a busy machine a progress bar comes first, and the board's left wall is what follows it.
    Await.until("the replay", phone::lcd, lcd -> lcd.frame().isDark(0, 20));
    return phone;
  }

  @Test
  void theKeyboardAloneMakesWhatExportWouldAndThePictureHoldsForTheKeys() throws IOException {
    try (LivePhone phone = watch()) {
      phone.key("e");
      ShareWindow panel = ShareWindow.await(display);
      assertThat(display.bounds().contains(panel.bounds())).isTrue();
      int[] first = panel.preview();
      Await.until("a moving preview", () -> !Arrays.equals(first, panel.preview()));

      panel.operate(
          phone, "Next Home Tab Home Next shift+Tab shift+Right shift+Right Right alt+Right");
      panel.operate(phone, "Tab Tab Tab");
      phone.key("H i");
      panel.operate(phone, "Tab ".repeat(8) + "1 Tab Tab 2");
      phone.key("Return");
      Path saved = phone.awaitCaptures(1).get(0);
      String options =
          "-o same.gif --from 2.2s --to 10.2s --speed 2 --shape 1:1 --margin 8 --caption Hi";
      ProcessBuilder export = Jar.command(folder, "export", GAME);
      export.command().addAll(List.of(options.split(" ")));
      assertThat(Jar.run(export).status()).isZero();
      assertThat(saved).hasSameBinaryContentAs(folder.resolve("same.gif"));
      assertThat(Decoded.length(Decoded.frames(saved))).isEqualTo(400);

      phone.key("Escape");
      panel.awaitClosed();
      phone.key("p");
      BufferedImage picture = ImageIO.read(phone.awaitCaptures(2).get(1).toFile());
      assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(352, 352);
      assertThat(phone.quit().err()).isEmpty();
    }
  }

  @Test
  void aHandleIsDraggedTheClipIsCopiedAndAVideoHasASizeForVideoSites() throws IOException {
    Tools.require("xclip", "ffmpeg", "ffprobe");
    try (LivePhone phone = watch()) {
      phone.key("e");
      ShareWindow panel = ShareWindow.await(display);
      phone.key("Home");
      int left = panel.bounds().x + 22;
      int y = panel.bounds().y + 484;
      phone.xdotool(
          "mousemove %d %d mousedown 1 mousemove %d %d mouseup 1"
              .formatted(left, y, left + 248, y));
      phone.key("ctrl+c");
      Path saved = phone.awaitCaptures(1).get(0);
      CarriedGame game = ReplayFile.read(saved, BuiltInApps.builtIn());
      long start = game.partStart().orElseThrow();
      assertThat((double) start / game.replay().millis()).isBetween(0.45, 0.55);
      ProcessBuilder paste =
          new ProcessBuilder("xclip -o -selection clipboard -t text/uri-list".split(" "));
      Await.until(
          "the clipboard",
          () -> Jar.run(display.on(paste)).out().contains("" + saved.getFileName()));

      panel.operate(phone, "Next Home Tab Home Right Right Tab Tab Tab Tab m");
      phone.key("Return");
      assertThat(
              ExternalDecoders.probe(
                  phone.awaitCaptures(2).get(1), "stream=codec_name,width,height"))
          .matches("h264,1496,1076\\s+aac");
    }
  }
}
