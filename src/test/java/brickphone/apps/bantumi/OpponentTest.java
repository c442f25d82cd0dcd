package brickphone.apps.bantumi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpponentTest {
  @ParameterizedTest
  @CsvSource({"NEAR,NEAR", "NEAR,FAR", "FAR,NEAR", "FAR,FAR"})
  void levelFiveBeatsLevelOne(Side strong, Side first) {
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      Board board = Board.opening(first);
      while (!board.isOver()) {
        Opponent player = new Opponent(board.turn() == strong ? 5 : 1, random::nextInt);
        board = board.after(player.choose(board), Board.UNWATCHED);
      }
      assertThat(board.lead(strong)).as("seed %d", seed).isPositive();
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "2,3", "3,5", "4,7", "5,8"})
  void choosesAsWellAsAFullSearchOfItsDepth(int level, int plies) {
    Opponent opponent = new Opponent(level, new Random(level)::nextInt);
    for (Board board = Board.opening(Side.NEAR); !board.isOver(); ) {
      Side side = board.turn();
      Board next = board.after(opponent.choose(board), Board.UNWATCHED);
      assertThat(minimax(next, side, plies - 1)).isEqualTo(minimax(board, side, plies));
      board = next;
    }
  }

  private static int minimax(Board board, Side side, int plies) {
    if (plies == 0 || board.isOver()) {
      return board.lead(side);
    }
    int sign = board.turn() == side ? 1 : -1;
    int best = Integer.MIN_VALUE;
    for (int pit = board.turn().firstPit; pit < board.turn().store; pit++) {
      if (board.beans(pit) > 0) {
        best = Math.max(best, sign * minimax(board.after(pit, Board.UNWATCHED), side, plies - 1));
      }
    }
    return sign * best;
  }
}
