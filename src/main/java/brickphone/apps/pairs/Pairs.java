package brickphone.apps.pairs;

import static java.util.Objects.requireNonNull;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Option;
import brickphone.api.Phone;
import brickphone.api.Screen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pairs, against the clock or as a puzzle. */
public final class Pairs implements App {
  private @Nullable PairsGame game;

  @Override
  public About about() {
    return About.named("Pairs")
        .withHelp("Turn cards to find\nthose that match")
        .withChoosing()
        .withInstructions(
            "Find the cards that match. Tap a card to turn it, or move with 2, 4, 6 and 8 and turn"
                + " with 5. A pair scores the level plus 4, and a miss costs 1. In a time trial,"
                + " clear each level before the candle burns down. In a puzzle, take your time and"
                + " uncover the picture.")
        .withOption(Option.level(Level.ALL.size(), 1).withHelp("Higher levels\nhave more cards"))
        .withOption(
            Option.named("mode", "Mode")
                .withChoice("clock", "Time trial")
                .withChoice("puzzle", "Puzzle")
                .withHelp("With a time limit,\nor without")
                .withHelp("clock", "Finish before the\ncandle burns out")
                .withHelp("puzzle", "Uncover a picture\nin your own time"));
  }

  @Override
  public void start(Phone phone) {
    game = new PairsGame(phone);
  }

  @Override
  public void keyDown(Key key) {
    requireNonNull(game).keyDown(key);
  }

  @Override
  public void tick() {
    requireNonNull(game).tick();
  }

  @Override
  public void draw(Screen screen) {
    requireNonNull(game).draw(screen);
  }

  @Override
  public String hint() {
    return requireNonNull(game).hint();
  }

  @Override
  public List<Key> tap(int x, int y) {
    return requireNonNull(game).tap(x, y);
  }

  @Override
  public void drawTitlePicture(Screen screen, Phone phone) {
    Title.draw(screen, (int) phone.now().toMillis());
  }
}
