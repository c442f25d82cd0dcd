package brickphone.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest {
  @Test
  void spritesAreEqualByShapeAndPixels() {
    assertThat(Sprite.of("#.").mirrored())
        .isEqualTo(Sprite.of(".#"))
        .hasSameHashCodeAs(Sprite.of(".#"))
        .isNotEqualTo(Sprite.of(".\n#"))
        .isNotEqualTo(Sprite.of("#."));
  }

  @Test
  void aTuneMayBeComposerTextButCommasMakeItRtttl() {
    assertThat(Tune.of("8c1 4#d2")).isEqualTo(Tune.of("x:b=100:8c5,4d#6"));
    assertThat(Tune.of("8c3, 4d3"))
        .isEqualTo(Tune.of("x:o=3:8c,4d"))
        .isNotEqualTo(Tune.of("8c3 4d3"));
  }

  @ParameterizedTest
  @CsvSource({"1, TWO FOUR FIVE SIX ONE THREE", "2, EIGHT STAR ZERO HASH SEVEN NINE"})
  void eachHalfOfASplitKeypadHasUpLeftDownRightAndTwoButtons(int player, String names) {
    List<Key> half = Stream.of(names.split(" ")).map(Key::valueOf).toList();

    assertThat(Stream.of(Key.values()).filter(key -> key.player() == player))
        .containsExactlyInAnyOrderElementsOf(half);
    assertThat(half)
        .map(Key::unsplit)
        .containsExactly(Key.TWO, Key.FOUR, Key.EIGHT, Key.SIX, Key.FIVE, Key.ZERO);
  }
}
