package brickphone.capture.style;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.capture.Decoded;
import brickphone.capture.FakeScenes;
import brickphone.capture.gif.Gif;
import brickphone.clip.SceneSequence;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.render.lcd.Argb;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.PhonePainter;
import brickphone.render.phone.SkinImage;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import brickphone.render.skin.Skins;
import brickphone.testing.Games;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhoneRendererTest {
  private static final Skin SKIN = new Skins(Path.of("no-such-folder")).find(Skins.DEFAULT);
  private static final LcdStyle STYLE = LcdStyle.LCD.withGhosting(true);

  @Test
  void theScreenIsExactAndTheBodyIsSmoothInEveryState() {
    Cover cover = Cover.parse("cherry");
    CaptureStyle style = new CaptureStyle(STYLE, 3, SKIN.handset(cover), Framing.NONE);
    SkinImage skin = style.draw(style.phone());
    IndexedRenderer renderer = new PhoneRenderer(skin, style);
    PhonePainter truth = PhonePainter.of(skin, STYLE, 3);
    List<Rect> keys = Stream.of(Key.values()).map(skin::bounds).toList();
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
      IntSummaryStatistics onBody = new IntSummaryStatistics();
      IntSummaryStatistics onKeys = new IntSummaryStatistics();
      int wrongOnScreen = 0;
      for (int at = 0; at < truth.pixels().length; at++) {
        int shown = palette[renderer.pixels()[at] & 0xFF];
        int distance = ColourQuantizer.distance(shown, truth.pixels()[at]);
        int x = at % renderer.layout().width();
        int y = at / renderer.layout().width();
        wrongOnScreen += truth.screen().contains(x, y) && distance > 0 ? 1 : 0;
        if (truth.pixels()[at] >>> 24 == 255) {
          (keys.stream().anyMatch(key -> key.contains(x, y)) ? onKeys : onBody).accept(distance);
        }
      }
      assertThat(wrongOnScreen).isZero();
      assertThat(levels(onBody)).isLessThan(3);
      assertThat(levels(onKeys)).as("the keys, which have few colours").isLessThan(8);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0xFFFFFFFF, 0xFF111114, 0xFF00FF00})
  void theOutlineBlendsIntoAnySolidBackground(int background) {
    CaptureStyle style =
        new CaptureStyle(
            STYLE, 4, SKIN.handset(Cover.ORIGINAL), Framing.NONE.withBackground(background));
    IndexedRenderer renderer = style.renderer();
    renderer.paint(0, FakeScenes.numbered(1));
    int[] palette = renderer.palette();
    int[] phone = style.draw(style.phone()).lit().pixels();
    IntSummaryStatistics onOutline = new IntSummaryStatistics();
    for (int at = 0; at < phone.length; at++) {
      int alpha = phone[at] >>> 24;
      if (alpha > 0 && alpha < 255) {
        onOutline.accept(
            ColourQuantizer.distance(
                palette[renderer.pixels()[at] & 0xFF], Argb.mix(background, phone[at], alpha)));
      }
    }
    assertThat(onOutline.getCount()).isGreaterThan(1000);
    assertThat(levels(onOutline)).isLessThan(8);
  }

  /** Returns the root mean square error, of 255. */
  private static double levels(IntSummaryStatistics distances) {
    return Math.sqrt(distances.getAverage() / ColourQuantizer.distance(0, 0x010101));
  }

  @Test
  void aTappedKeyGoesDownAndLeavesNoTrace() throws IOException {
    SceneSequence scenes =
        SceneSequence.of(Games.replay("app snake; set level 1; wait 100; tap 5; wait 200"));
    Gif gif =
        Gif.of(
            scenes, new CaptureStyle(LcdStyle.FLAT, 1, SKIN.handset(Cover.ORIGINAL), Framing.NONE));
    List<Decoded> frames = Decoded.frames(FakeScenes.bytes(gif));
    assertThat(frames).extracting(Decoded::delay).containsExactly(10, 8, 12);
    assertThat(frames.get(2).picture())
        .isEqualTo(frames.get(0).picture())
        .isNotEqualTo(frames.get(1).picture());
  }
}
