package brickphone.apps.snake;

import static java.util.Objects.requireNonNull;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Option;
import brickphone.api.Phone;
import brickphone.api.Screen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Snake for two: against a friend, or against the phone. */
public final class SnakeDuel implements App {
  private @Nullable Duel duel;

  @Override
  public About about() {
    return About.named("Snake Duel")
        .withId("duel")
        .withHelp("Outlast a friend,\nor the phone")
        .withInstructions(
            "Outlast the other snake to win a round. Three rounds win the match. When heads meet,"
                + " the longer snake survives, so eat.\n"
                + "Against the phone, you are the solid snake. "
                + SnakeApp.STEERING
                + "\nFor two players, set Rival to Friend. Player 1 is solid, and steers with 2, 4,"
                + " 5 and 6, or W, A, S and D. Player 2 is hollow, and steers with 8, *, 0 and #,"
                + " or the arrows.")
        .withOption(
            // Only three rows show, and two friends must see theirs without scrolling.
            Option.named("rival", "Rival")
                .withChoice("friend", "Friend")
                .withChoice("easy", "Easy phone")
                .withChoice("fair", "Fair phone")
                .withChoice("hard", "Hard phone")
                .withDefault("easy")
                .withHelp("A friend, or\nthe phone")
                .withHelp("friend", "Two players\nshare the keys")
                .withHelp("easy", "It only chases\nthe food")
                .withHelp("fair", "It keeps out\nof trouble")
                .withHelp("hard", "It tries to\ncut you off"))
        .withOption(Rules.LEVEL.withDefault("4"))
        .withOption(
            Option.named("edges", "Edges")
                .withChoice("walls", "Walls")
                .withChoice("wrap", "Wrap")
                .withHelp("What the edge\ndoes to a snake")
                .withHelp("walls", "The edge kills")
                .withHelp("wrap", "Out at one side,\nin at the other"))
        .withOption(Steering.TURNS);
  }

  @Override
  public void start(Phone phone) {
    duel = new Duel(phone);
  }

  @Override
  public void keyDown(Key key) {
    duel().press(key);
  }

  @Override
  public void tick() {
    duel().tick();
  }

  @Override
  public void draw(Screen screen) {
    DuelView.draw(duel(), screen);
  }

  @Override
  public String hint() {
    return duel().hint();
  }

  /** A tap would be 5, which between friends steers player 1. */
  @Override
  public List<Key> tap(int x, int y) {
    return duel().betweenFriends() ? List.of() : App.super.tap(x, y);
  }

  @Override
  public void drawTitlePicture(Screen screen, Phone phone) {
    Titles.duel(screen, (int) phone.now().toMillis());
  }

  Duel duel() {
    return requireNonNull(duel);
  }
}
