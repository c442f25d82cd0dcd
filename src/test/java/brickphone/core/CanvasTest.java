package brickphone.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CanvasTest {
  private static String corner(Consumer<Screen> drawing) {
    return Sprite.of(Frame.drawn(drawing).toString())
        .part(0, 0, 5, 3)
        .toString()
        .replace('\n', ' ')
        .strip();
  }

  @Test
  void shapes() {
    assertThat(corner(screen -> screen.rect(0, 0, 4, 3))).isEqualTo("####. #..#. ####.");
    assertThat(corner(screen -> screen.rect(1, 1, 3, 1))).isEqualTo("..... .###. .....");
    assertThat(corner(screen -> screen.line(4, 2, 0, 0))).isEqualTo("#.... .##.. ...##");
    assertThat(corner(screen -> screen.fill(-1, -1, 3, 3))).isEqualTo("##... ##... .....");
    assertThat(corner(screen -> screen.fill(3, 2, -2, -2))).isEqualTo("..... ..... .....");
    assertThat(corner(screen -> screen.sprite(Sprite.of("#.#\n.##"), -1, 1)))
        .isEqualTo("..... .#... ##...");
    assertThat(
            corner(
                screen -> {
                  screen.fill(0, 0, 4, 3);
                  screen.clear(0, 0, 1, 1);
                  screen.invert(3, 1, 2, 2);
                }))
        .isEqualTo(".###. ###.# ###.#");
  }

  @Property(tries = 300, seed = "84")
  void anyCoordinatesAreClipped(
      @ForAll int x, @ForAll int y, @ForAll int width, @ForAll int height) {
    Frame filled = Frame.drawn(screen -> screen.fill(x, y, width, height));
    Frame everything =
        Frame.drawn(
            screen -> {
              screen.pixel(x, y);
              screen.line(x, y, width, height);
              screen.rect(x, y, width, height);
              screen.sprite(Sprite.of("##\n##"), x, y);
              screen.text(Font.LARGE, "clip", x, y);
            });
    for (int i = 0; i < Screen.WIDTH; i++) {
      assertThat(everything.column(i) >>> Screen.HEIGHT).isZero();
      for (int j = 0; j < Screen.HEIGHT; j++) {
        assertThat(filled.isDark(i, j))
            .isEqualTo(i >= x && i < (long) x + width && j >= y && j < (long) y + height);
      }
    }
  }

  @Test
  void aSpriteLargerThanTheScreenShowsThePartThatIsOnIt() {
    Sprite map = Sprite.of((".".repeat(200) + "\n").repeat(99) + "#.#" + ".".repeat(196) + "#");
    assertThat(corner(screen -> screen.sprite(map, 1, -98))).isEqualTo("..... .#.#. .....");
    assertThat(corner(screen -> screen.sprite(map, -197, -99))).isEqualTo("..#.. ..... .....");
  }

  @Test
  void bytesAreInTheLcdsOwnLayout() {
    byte[] expected = new byte[504];
    expected[84 * 2 + 5] = 1 << 3;
    assertThat(Frame.drawn(screen -> screen.pixel(5, 19)).toBytes()).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource(Font.class)
  void everyFontCoversLatin1(Font font) {
    Frame unknown = text(font, "蛇");
    assertThat(unknown).isEqualTo(text(font, "?"));
    for (char c = '!'; c <= 'ÿ'; c++) {
      if (c != '?' && (c < 127 || c > 160)) {
        assertThat(text(font, "" + c)).as("%s in %s", c, font).isNotIn(unknown, Frame.BLANK);
      }
    }
  }

  private static Frame text(Font font, String text) {
    return Frame.drawn(screen -> screen.text(font, text, 0, 0));
  }

  @Test
  void spritesTurnAndTouch() {
    Sprite hook = Sprite.of("###\r\n#..");
    assertThat(hook.mirrored()).hasToString("###\n..#\n");
    assertThat(hook.rotated()).hasToString("##\n.#\n.#\n");
    assertThat(hook.overlaps(10, 10, hook, 12, 9)).isTrue();
    assertThat(hook.overlaps(10, 10, hook, 11, 11)).isFalse();
    assertThatThrownBy(() -> Sprite.of("##\n#")).hasMessageContaining("Row 2");
  }
}
