package brickphone.apps.pairs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The cards on the table, and the rules for turning them. Places count along the rows. */
final class Deal {
  /** What came of turning a card. */
  enum Outcome {
    NOTHING,
    FIRST,
    PAIR,
    MISS
  }

  private final Level level;
  private final List<Integer> faces = new ArrayList<>();
  private final List<Integer> faceUp = new ArrayList<>();
  private final BitSet paired = new BitSet();

  Deal(Level level, IntUnaryOperator random) {
    this.level = level;
    List<Integer> unused = new ArrayList<>(IntStream.range(0, Faces.ALL.size()).boxed().toList());
    while (faces.size() < level.cards()) {
      Integer face = unused.remove(random.applyAsInt(unused.size()));
      faces.add(random.applyAsInt(faces.size() + 1), face);
      faces.add(random.applyAsInt(faces.size() + 1), face);
    }
  }

  Outcome turn(int place) {
    settle();
    if (paired.get(place) || isFaceUp(place)) {
      return Outcome.NOTHING;
    }
    faceUp.add(place);
    if (faceUp.size() == 1) {
      return Outcome.FIRST;
    }
    if (face(faceUp.get(0)) != face(place)) {
      return Outcome.MISS;
    }
    faceUp.forEach(paired::set);
    return Outcome.PAIR;
  }

  /** If two cards are face up, takes them away or turns them back. */
  void settle() {
    if (faceUp.size() == 2) {
      faceUp.clear();
    }
  }

  Level level() {
    return level;
  }

  int face(int place) {
    return faces.get(place);
  }

  boolean isFaceUp(int place) {
    return faceUp.contains(place);
  }

  boolean isGone(int place) {
    return paired.get(place) && !isFaceUp(place);
  }

  boolean isSolved() {
    return paired.cardinality() == level.cards();
  }
}
