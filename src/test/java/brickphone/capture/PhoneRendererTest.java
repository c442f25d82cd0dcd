package brickphone.capture;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.capture.gif.ColourQuantizer;
import brickphone.capture.gif.Gif;
import brickphone.capture.gif.IndexedRenderer;
import brickphone.capture.gif.SceneSequence;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.skin.Cover;
import brickphone.render.skin.PhonePainter;
import brickphone.render.skin.Skin;
import brickphone.render.skin.Skins;
import brickphone.testing.Games;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PhoneRendererTest {
  private static final Skin SKIN = Skins.in(Path.of("no-such-folder")).find(Skins.DEFAULT);
  private static final LcdStyle STYLE = LcdStyle.LCD.withGhosting(true);

  @Test
  void theScreenIsExactAndTheBodyIsSmoothInEveryState() {
    Cover cover = Cover.parse("cherry");
    IndexedRenderer renderer = new PhoneRenderer(SKIN, cover, STYLE, 3);
    PhonePainter truth = PhonePainter.around(SKIN, cover, STYLE, 3);
    long now = 0;
    for (Scene scene :
        List.of(
            FakeScenes.numbered(1),
            new Scene(FakeScenes.numbered(2).frame(), Set.of(Key.TWO, Key.NAVI), true),
            new Scene(FakeScenes.numbered(3).frame(), Set.of(Key.EIGHT), false))) {
      now += 20 * Game.MILLI;
      renderer.paint(now, scene);
      truth.paint(now, scene);
      int[] palette = renderer.palette();
      assertThat(palette.length).isLessThanOrEqualTo(256);
      double error = 0;
      int wrongOnScreen = 0;
      for (int at = 0; at < truth.pixels().length; at++) {
        int shown = palette[renderer.pixels()[at] & 0xFF];
        int distance = ColourQuantizer.distance(shown, truth.pixels()[at]);
        boolean onScreen = truth.screen().contains(at % renderer.width(), at / renderer.width());
        wrongOnScreen += onScreen && distance > 0 ? 1 : 0;
        error += truth.pixels()[at] >>> 24 == 255 ? distance : 0;
      }
      assertThat(wrongOnScreen).isZero();
      double levels =
          Math.sqrt(error / truth.pixels().length / ColourQuantizer.distance(0, 0x010101));
      assertThat(levels).as("the root mean square error, of 255").isLessThan(3);
    }
  }

  @Test
  void aTappedKeyGoesDownAndLeavesNoTrace() throws IOException {
    SceneSequence scenes =
        SceneSequence.of(Games.replay("app snake; set level 1; wait 100; tap 5; wait 200"));
    Gif gif = Gif.of(scenes, new CaptureStyle(LcdStyle.FLAT, 1, SKIN, Cover.ORIGINAL));
    List<Decoded> frames = Decoded.frames(GifTest.bytes(gif));
    assertThat(frames).extracting(Decoded::delay).containsExactly(10, 8, 12);
    assertThat(frames.get(2).picture())
        .isEqualTo(frames.get(0).picture())
        .isNotEqualTo(frames.get(1).picture());
  }
}
