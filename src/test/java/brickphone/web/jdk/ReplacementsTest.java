package brickphone.web.jdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.LocalDate;
import java.util.Random;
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
  @ValueSource(ints = {1, 2, 7, 64, 1000, (1 << 30) + 1, Integer.MAX_VALUE})
  void drawsAsTheJdkDoes(int bound) {
    Random jdk = new Random(bound);
    Random ours = new Random(bound);
    for (int i = 0; i < 200; i++) {
      assertThat(Replacements.nextInt(ours, bound)).isEqualTo(jdk.nextInt(bound));
      assertThat(Replacements.nextInt(ours, -3, bound - 3)).isEqualTo(jdk.nextInt(-3, bound - 3));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2024-02-29", "0001-01-01", "-0044-03-15", "+12345-12-31"})
  void readsADateAsTheJdkDoes(String date) {
    assertThat(Replacements.parse(date)).isEqualTo(LocalDate.parse(date));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "2023-02-29", "2024-2-9", "12345-12-31", "2024-01-01 "})
  void refusesADateAsTheJdkDoes(String date) {
    assertThatThrownBy(() -> Replacements.parse(date))
        .hasSameClassAs(catchThrowable(() -> LocalDate.parse(date)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a", "a\n", "\n", "a\r\n\r\nb\rc\n\n"})
  void splitsLinesAsTheJdkDoes(String text) {
    assertThat(Replacements.lines(text).toList()).isEqualTo(text.lines().toList());
  }
}
