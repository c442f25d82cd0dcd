package brickphone.apps.bantumi;

import static java.util.Objects.requireNonNull;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Option;
import brickphone.api.Phone;
import brickphone.api.Screen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bantumi, against the phone or a friend. */
public final class Bantumi implements App {
  private @Nullable Match match;

  @Override
  public About about() {
    return About.named("Bantumi")
        .withHelp("Sow beans, and\nstore the most")
        .withRevision(2)
        .withChoosing()
        .withInstructions(
            "Store more beans than your opponent. Your pits are the lower row, and your store is"
                + " on the right. Tap a pit to sow its beans, or choose with 4 and 6 and sow with 5."
                + " End in your store to go again. End in an empty pit of yours to capture that bean"
                + " and those opposite. When a row is empty, the other row goes to its owner. Press"
                + " 5 to hurry the sowing.")
        .withOption(Option.level(Opponent.LEVELS, 2).withHelp("How well the\nphone plays"))
        .withOption(
            Option.named("players", "Against")
                .withChoice("1", "Phone")
                .withChoice("2", "Friend")
                .withHelp("Play the phone,\nor a friend")
                .withHelp("1", "The phone plays\nthe upper row")
                .withHelp("2", "Two take turns\non this phone"))
        .withOption(
            Option.named("first", "First")
                .withChoice("you", "You")
                .withChoice("opponent", "Opponent")
                .withHelp("Who sows first")
                .withHelp("you", "The lower row\nsows first")
                .withHelp("opponent", "The upper row\nsows first"));
  }

  @Override
  public void start(Phone phone) {
    match = new Match(phone);
  }

  @Override
  public void keyDown(Key key) {
    requireNonNull(match).keyDown(key);
  }

  @Override
  public void tick() {
    requireNonNull(match).tick();
  }

  @Override
  public void draw(Screen screen) {
    requireNonNull(match).draw(screen);
  }

  @Override
  public String hint() {
    return requireNonNull(match).hint();
  }

  @Override
  public List<Key> tap(int x, int y) {
    return requireNonNull(match).tap(x, y);
  }

  @Override
  public void drawTitlePicture(Screen screen, Phone phone) {
    Title.draw(screen, (int) phone.now().toMillis());
  }
}
