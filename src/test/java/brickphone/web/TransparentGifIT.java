package brickphone.web;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.capture.Decoded;
import brickphone.testing.Commands;
import brickphone.testing.Games;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Most GIFs are seen in a browser, whose decoder must leave nothing of one frame in the next. */
class TransparentGifIT {
  private static final String FRAMES_AS_PNGS =
      """
      const data = Uint8Array.from(atob(arguments[0]), c => c.charCodeAt(0));
      const decoder = new ImageDecoder({data, type: "image/gif"});
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const pngs = [];
      while (pngs.length < decoder.tracks.selectedTrack.frameCount) {
        const {image} = await decoder.decode({frameIndex: pngs.length});
        const canvas = document.createElement("canvas");
        [canvas.width, canvas.height] = [image.displayWidth, image.displayHeight];
        canvas.getContext("2d").drawImage(image, 0, 0);
        image.close();
        pngs.push(canvas.toDataURL().split(",")[1]);
      }
      return pngs;
      """;

  @TempDir Path folder;

  @Test
  void chromiumShowsEveryFrameOfThePhoneOnNothingAsImageIoDoes() throws IOException {
    Files.copy(Games.workloadFile("maze"), folder.resolve("a.replay"));
    String export =
        "export a.replay -o a.gif --skin classic --scale 1 --background none --margin 5 --last 4s --end-card";
    assertThat(Commands.run(folder, export.split(" ")).status()).isZero();
    byte[] gif = Files.readAllBytes(folder.resolve("a.gif"));

    List<Long> shown = new ArrayList<>();
    Chromium browser = Chromium.start();
    try {
      // A blank tab is no secure context, and has no ImageDecoder.
      browser.get(Files.writeString(folder.resolve("a.html"), "").toUri().toString());
      String data = Base64.getEncoder().encodeToString(gif);
      for (Object png : (List<?>) browser.executeScript(FRAMES_AS_PNGS, data)) {
        BufferedImage frame =
            ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode((String) png)));
        int width = frame.getWidth();
        int[] argb = frame.getRGB(0, 0, width, frame.getHeight(), null, 0, width);
        assertThat(argb[0]).as("the corner").isZero();
        shown.add(Decoded.fingerprint(argb));
      }
    } finally {
      browser.quit();
    }
    assertThat(shown)
        .hasSizeGreaterThan(20)
        .isEqualTo(Decoded.frames(gif).stream().map(Decoded::picture).toList());
  }
}
