package brickphone.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import brickphone.core.Frame;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DrawingTest {
  private static Sprite drawn(Consumer<Screen> drawing) {
    return Sprite.of(Frame.drawn(drawing).toString());
  }

  @Test
  void aCircleIsRoundThinAndClipped() {
    assertThat(drawn(screen -> screen.circle(3, 3, 3)).part(0, 0, 8, 7))
        .hasToString(
            """
            ..###...
            .#...#..
            #.....#.
            #.....#.
            #.....#.
            .#...#..
            ..###...
            """);
    assertThat(drawn(screen -> screen.circle(5, 6, 0))).isEqualTo(drawn(s -> s.pixel(5, 6)));
    assertThat(Frame.drawn(screen -> screen.circle(5, 6, -1))).isEqualTo(Frame.BLANK);
    assertThat(drawn(screen -> screen.circle(0, Integer.MAX_VALUE, Integer.MAX_VALUE)))
        .isEqualTo(drawn(screen -> screen.line(0, 0, 83, 0)));
  }

  @ParameterizedTest
  @CsvSource({"-5,0", "0,0", "6,1", "25,4", "50,8", "75,12", "100,16", "2147483647,16"})
  void aDitherDarkensItsShare(int percent, int ofSixteen) {
    String art = drawn(screen -> screen.dither(-3, -9, 7, 13, percent)).toString();

    assertThat(art.chars().filter(c -> c == '#')).hasSize(ofSixteen);
  }

  @Test
  void halfGreyIsACheckerboardWithNoSeam() {
    Sprite joined =
        drawn(
            screen -> {
              screen.dither(0, 0, 3, 2, 50);
              screen.dither(3, 0, 3, 2, 50);
            });

    assertThat(joined.part(0, 0, 7, 2)).hasToString("#.#.#..\n.#.#.#.\n");
  }

  @Test
  void erasingLightensOnlyTheSpritesDarkPixels() {
    Sprite result =
        drawn(
            screen -> {
              screen.fill(0, 0, 3, 2);
              screen.erase(Sprite.of("##.##\n..#.."), -1, 0);
            });

    assertThat(result.part(0, 0, 4, 2)).hasToString(".#..\n#.#.\n");
  }

  @Test
  void aMaskFollowsItsSprite() {
    Sprite plain = Sprite.of("#..\n...");
    Sprite shape = Sprite.of("##.\n#..");
    Sprite masked = plain.withMask(shape);

    assertThat(plain.mask()).isEqualTo(plain);
    assertThat(masked).isEqualTo(plain);
    assertThat(masked.mirrored().rotated().part(0, 1, 2, 2).mask())
        .isEqualTo(shape.mirrored().rotated().part(0, 1, 2, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> plain.withMask(shape.rotated()));
  }

  @ParameterizedTest
  @EnumSource(Font.class)
  void wrappedLinesFitAndLoseOnlySpaces(Font font) {
    Random chance = new Random(1);
    for (int i = 0; i < 200; i++) {
      StringBuilder text = new StringBuilder();
      chance.ints(40, 0, 8).forEach(n -> text.append("Wmié1  \n".charAt(n)));
      int width = chance.nextInt(60) - 2;

      List<String> lines = font.wrap(text.toString(), width);

      assertThat(lines).allMatch(line -> line.length() <= 1 || font.width(line) <= width);
      assertThat(lines).allMatch(line -> line.equals(line.strip()));
      assertThat(String.join("", lines)).isEqualToIgnoringWhitespace(text);
    }
  }

  @Test
  void wrapsBetweenWords() {
    assertThat(Font.THIN.wrap("one two three\n\nfour", Font.THIN.width("one two")))
        .containsExactly("one two", "three", "", "four");
  }
}
