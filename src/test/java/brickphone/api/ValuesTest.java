package brickphone.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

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
}
