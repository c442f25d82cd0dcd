package brickphone.web.jdk;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplacementsTest {
  @ParameterizedTest
  @ValueSource(
      doubles = {
        0,
        0.49999999999999994,
        0.5,
        1.5,
        2.5,
        2.51,
        1e15 + 0.5,
        1e30,
        Double.NaN,
        Double.POSITIVE_INFINITY
      })
  void roundsAsTheJdkDoes(double size) {
    for (double value : new double[] {size, -size}) {
      assertThat(Replacements.round(value)).isEqualTo(Math.round(value));
      assertThat(Replacements.round((float) value)).isEqualTo(Math.round((float) value));
      assertThat((Object) Replacements.rint(value)).isEqualTo(Math.rint(value));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a", "a\n", "\n", "a\r\n\r\nb\rc\n\n"})
  void splitsLinesAsTheJdkDoes(String text) {
    assertThat(Replacements.lines(text).toList()).isEqualTo(text.lines().toList());
  }
}
