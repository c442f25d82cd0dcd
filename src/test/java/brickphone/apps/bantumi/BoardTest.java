package brickphone.apps.bantumi;

import static brickphone.apps.bantumi.Side.FAR;
import static brickphone.apps.bantumi.Side.NEAR;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BoardTest {
  @Test
  void sowsOneBeanAHoleAndPassesTheTurn() {
    Board board = Board.opening(NEAR).after(4, Board.UNWATCHED);
    assertThat(beans(board)).containsExactly(4, 4, 4, 4, 0, 5, 1, 5, 5, 4, 4, 4, 4, 0);
    assertThat(board.turn()).isEqualTo(FAR);
  }

  @Test
  void endingInYourStoreGivesAnotherTurn() {
    assertThat(Board.opening(NEAR).after(2, Board.UNWATCHED).turn()).isEqualTo(NEAR);
    assertThat(Board.opening(FAR).after(9, Board.UNWATCHED).turn()).isEqualTo(FAR);
  }

  @Test
  void passesOverTheOtherStore() {
    assertThat(after(5, NEAR, 1, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0))
        .containsExactly(2, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0);
  }

  @Test
  void endingInYourEmptyPitCaptures() {
    assertThat(after(7, FAR, 1, 1, 1, 5, 1, 1, 0, 2, 0, 0, 1, 1, 1, 0))
        .containsExactly(1, 1, 1, 0, 1, 1, 0, 0, 1, 0, 1, 1, 1, 6);
  }

  @Test
  void theLastBeanIsCapturedEvenWithNoneOpposite() {
    assertThat(after(0, NEAR, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0))
        .containsExactly(0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0);
  }

  @Test
  void endingInTheirEmptyPitCapturesNothing() {
    assertThat(after(5, NEAR, 0, 0, 0, 0, 7, 3, 0, 0, 0, 0, 0, 0, 0, 0))
        .containsExactly(0, 0, 0, 0, 7, 0, 1, 1, 1, 0, 0, 0, 0, 0);
  }

  @Test
  void thirteenBeansGoRightRoundAndCapture() {
    assertThat(after(0, NEAR, 13, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0))
        .containsExactly(0, 1, 1, 1, 1, 1, 5, 1, 1, 1, 1, 1, 0, 0);
  }

  @Test
  void whenARowIsEmptyTheOtherGoesToItsOwner() {
    assertThat(after(5, NEAR, 0, 0, 0, 0, 0, 1, 20, 1, 2, 0, 0, 0, 4, 20))
        .containsExactly(0, 0, 0, 0, 0, 0, 21, 0, 0, 0, 0, 0, 0, 27);
  }

  @Property(tries = 100, seed = "3310")
  void theWatcherSeesEveryBeanMoveAndAllEndInTheStores(@ForAll long seed) {
    Random random = new Random(seed);
    Board board = Board.opening(NEAR);
    int[] seen = beans(board);
    while (!board.isOver()) {
      int pit = board.turn().firstPit + random.nextInt(Side.PITS);
      if (board.beans(pit) > 0) {
        board = board.after(pit, (deed, hole, change) -> seen[hole] += change);
        assertThat(seen).isEqualTo(beans(board));
      }
    }
    assertThat(board.beans(NEAR.store) + board.beans(FAR.store)).isEqualTo(48);
  }

  private static int[] after(int pit, Side turn, int... beans) {
    return beans(new Board(turn, beans).after(pit, Board.UNWATCHED));
  }

  private static int[] beans(Board board) {
    return IntStream.range(0, Board.HOLES).map(board::beans).toArray();
  }
}
