package brickphone.render.lcd;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LcdPainterTest {
  private static final long MS = Game.MILLI;
  private static final Scene BLANK = Scene.of(Frame.BLANK);
  private static final Scene DOT = Scene.of(Frame.drawn(screen -> screen.pixel(10, 20)));

  @ParameterizedTest
  @CsvSource({"1,48", "2,144", "3,192", "4,240", "5,288", "6,384"})
  void lcdPixelsAreAQuarterTallerAndFlatOnesSquare(int scale, int height) {
    assertThat(new LcdPainter(LcdStyle.LCD, scale).pixels()).hasSize(84 * scale * height);
    assertThat(new LcdPainter(LcdStyle.FLAT, scale).pixels()).hasSize(84 * scale * 48 * scale);
  }

  @Test
  void faintPixelsAreFarLighterThanInkInEveryLookAndAddNoColourToFiles() {
    for (LcdStyle look : List.of(LcdStyle.FLAT, LcdStyle.LCD, LcdStyle.LCD.withGhosting(true))) {
      for (LcdStyle.Palette colours : LcdStyle.Palette.values()) {
        LcdPainter lcd =
            new LcdPainter(
                new LcdStyle(look.flat(), colours, true, true, true, look.ghosting(), true), 1);
        Scene scene = Scene.of(Frame.drawn(screen -> screen.pixel(0, 0)));
        lcd.paint(0, scene.withFaint(Frame.drawn(screen -> screen.fill(0, 0, 2, 1))));
        int[] tones =
            IntStream.range(0, 3).map(x -> Argb.tone(lcd.livePalette()[lcd.pixels()[x]])).toArray();

        assertThat((tones[2] - tones[1]) * 100 / (tones[2] - tones[0])).isBetween(20, 24);
        assertThat(lcd.pixels()[1]).isGreaterThanOrEqualTo((byte) lcd.palette().length);
        lcd.paint(1, scene);
        assertThat(lcd.pixels()[1]).isEqualTo(lcd.pixels()[2]);
      }
    }
  }

  @Test
  void flatHasTwoColoursWhateverTheLight() {
    LcdPainter lcd = new LcdPainter(LcdStyle.FLAT, 3);
    lcd.paint(0, BLANK);
    assertThat(lcd.palette()).containsExactly(0xFFCFE984, 0xFF2B391A);
    assertThat(lcd.paint(1, new Scene(DOT.frame(), Set.of(), false)))
        .isEqualTo(new Rect(30, 60, 3, 3));
    assertThat(lcd.paint(2, DOT).isEmpty()).isTrue();
  }

  @Test
  void theGridIsLighterAndTheShadowDarkerThanAClearPixel() {
    LcdPainter lcd = new LcdPainter(LcdStyle.LCD, 4);
    lcd.paint(0, DOT);
    assertThat(green(lcd, 1, 1)).isEqualTo(0xE9);
    assertThat(green(lcd, 3, 1)).isGreaterThan(0xE9);
    assertThat(green(lcd, 41, 101)).isEqualTo(0x39);
    assertThat(green(lcd, 44, 102)).isStrictlyBetween(0xB0, 0xE9);
    lcd.paint(1, new Scene(DOT.frame(), Set.of(), false));
    assertThat(green(lcd, 1, 1)).isEqualTo(0xC4);
  }

  @Test
  void withEveryEffectOffTwoColoursAreLeft() {
    LcdStyle plain =
        new LcdStyle(false, LcdStyle.Palette.CLASSIC, true, false, false, false, false);
    assertThat(new LcdPainter(plain, 8).palette()).containsExactly(0xFFAEC48E, 0xFF2B391A);
  }

  @Test
  void aPixelDarkensIn60MillisecondsAndClearsIn125() {
    LcdPainter lcd = new LcdPainter(LcdStyle.LCD.withGhosting(true), 4);
    lcd.paint(0, BLANK);
    assertThat(lcd.paint(1000 * MS, DOT).isEmpty()).as("it starts at once").isFalse();
    lcd.paint(1059 * MS, DOT);
    assertThat(lcd.settled()).isFalse();
    lcd.paint(1060 * MS, DOT);
    assertThat(lcd.settled()).isTrue();
    assertThat(green(lcd, 41, 101)).isEqualTo(0x39);
    lcd.paint(2000 * MS, BLANK);
    lcd.paint(2124 * MS, BLANK);
    assertThat(green(lcd, 41, 101)).isStrictlyBetween(0xB0, 0xE9);
    lcd.paint(2125 * MS, BLANK);
    assertThat(lcd.settled()).isTrue();
    assertThat(green(lcd, 41, 101)).isEqualTo(0xE9);
  }

  @Property(tries = 30, seed = "3310")
  void thePictureDoesNotDependOnHowOftenItIsPainted(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int scale) {
    Random random = new Random(seed);
    LcdStyle style = LcdStyle.LCD.withGhosting(true);
    LcdPainter often = new LcdPainter(style, scale);
    LcdPainter seldom = new LcdPainter(style, scale);
    int[] kept = new int[often.pixels().length];
    Scene scene = BLANK;
    for (long now = 0; now < 400 * MS; now += 5 * MS) {
      boolean changes = now == 0 || random.nextInt(8) == 0;
      if (changes) {
        Frame frame = Frame.drawn(s -> s.fill(random.nextInt(84), random.nextInt(48), 30, 20));
        scene = new Scene(frame, Set.of(), random.nextInt(5) > 0);
        seldom.paint(now, scene);
      }
      often.copyTo(kept, 0, often.width(), often.paint(now, scene));
      assertThat(!changes || Arrays.equals(often.pixels(), seldom.pixels())).isTrue();
    }
    often.copyTo(kept, 0, often.width(), often.paint(1000 * MS, scene));
    LcdPainter fresh = new LcdPainter(style, scale);
    int[] expected = new int[kept.length];
    fresh.copyTo(expected, 0, fresh.width(), fresh.paint(0, scene));
    assertThat(Arrays.mismatch(kept, expected)).as("the first stale pixel").isEqualTo(-1);
  }

  private static int green(LcdPainter lcd, int x, int y) {
    return lcd.palette()[lcd.pixels()[y * lcd.width() + x]] >> 8 & 0xFF;
  }
}
