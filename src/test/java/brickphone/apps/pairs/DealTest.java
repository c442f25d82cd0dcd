package brickphone.apps.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.pairs.Deal.Outcome;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DealTest {
  /** With no chance in the shuffle, places 0 and 1 match, and so do 2 and 3. */
  private final Deal deal = new Deal(Level.of(1), bound -> 0);

  @Test
  void aPairStaysOnShowAndThenGoes() {
    assertThat(deal.turn(0)).isEqualTo(Outcome.FIRST);
    assertThat(deal.turn(1)).isEqualTo(Outcome.PAIR);
    assertThat(deal.isFaceUp(0)).isTrue();
    deal.settle();
    assertThat(deal.isGone(0)).isTrue();
    assertThat(deal.turn(1)).isEqualTo(Outcome.NOTHING);
    assertThat(deal.isSolved()).isFalse();
    deal.turn(2);
    deal.turn(3);
    assertThat(deal.isSolved()).isTrue();
  }

  @Test
  void theNextCardTurnsAMissBack() {
    deal.turn(0);
    assertThat(deal.turn(2)).isEqualTo(Outcome.MISS);
    assertThat(deal.turn(3)).isEqualTo(Outcome.FIRST);
    assertThat(IntStream.range(0, 4).filter(deal::isFaceUp)).containsExactly(3);
    assertThat(IntStream.range(0, 4).filter(deal::isGone)).isEmpty();
  }

  @Test
  void aCardIsNoMatchForItself() {
    deal.turn(0);
    assertThat(deal.turn(0)).isEqualTo(Outcome.NOTHING);
    assertThat(deal.isFaceUp(0)).isTrue();
  }

  @Property(tries = 100, seed = "3310")
  void eachFaceIsDealtTwice(@ForAll @IntRange(min = 1, max = 7) int number, @ForAll long seed) {
    Deal shuffled = new Deal(Level.of(number), new Random(seed)::nextInt);
    Map<Integer, Long> counts =
        IntStream.range(0, shuffled.level().cards())
            .boxed()
            .collect(Collectors.groupingBy(shuffled::face, Collectors.counting()));
    assertThat(counts.values()).containsOnly(2L);
  }

  @Test
  void levelsGrowFromFourCardsToSixty() {
    assertThat(Level.ALL).map(Level::cards).containsExactly(4, 8, 12, 18, 24, 40, 60);
  }

  @ParameterizedTest
  @CsvSource({"5,1,0,6", "5,0,1,9", "4,-1,0,7", "7,1,0,4", "1,0,-1,9", "9,0,1,1"})
  void theCursorWrapsWithinItsRowAndColumn(int from, int dx, int dy, int to) {
    assertThat(Level.of(3).step(from, dx, dy)).isEqualTo(to);
  }

  @Test
  void anyTwoFacesDifferInTenPixelsOrMore() {
    for (int i = 0; i < Faces.ALL.size(); i++) {
      for (int j = 0; j < i; j++) {
        String a = Faces.ALL.get(i).toString();
        String b = Faces.ALL.get(j).toString();
        assertThat(IntStream.range(0, a.length()).filter(k -> a.charAt(k) != b.charAt(k)).count())
            .as("%n%s%n%s", a, b)
            .isGreaterThanOrEqualTo(10);
      }
    }
  }
}
