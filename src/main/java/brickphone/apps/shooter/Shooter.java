package brickphone.apps.shooter;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Star Dart: a card and a battle for each level, then the flight home. */
@SuppressWarnings("NullAway.Init") // The phone calls start first.
public final class Shooter implements App {
  /** The rules count time in ticks, of which this many make a second. */
  static final int SECOND = 20;

  static final int CARD_TICKS = 2 * SECOND;
  private static final int ENDING_TICKS = 8 * SECOND;
  private static final int BONUS_TICK = 3 * SECOND;
  private static final int BONUS_PER_LIFE = 100;

  Pilot pilot;
  private Phone phone;
  private Sounds sounds;
  private List<Level> levels;
  private int cleared;
  private int cardAge;

  /** The battle in progress, or null while a card shows. */
  @Nullable Battle battle;

  @Override
  public About about() {
    return About.named("Star Dart")
        .withId("shooter")
        .withInstructions(
            "Fight through eight levels, and beat the boss of each. Steer with 2, 4, 6 and 8."
                + " Hold 5 to fire. Press 0, * or # for your special weapon: a homing missile, a"
                + " wall that sweeps the screen, or a beam. Fly into boxes for more, and for lives."
                + " You can skim a slope, but not a cliff.");
  }

  @Override
  public void start(Phone phone) {
    begin(phone, Levels.ALL);
    phone.tickEvery(Duration.ofMillis(1000 / SECOND));
  }

  void begin(Phone phone, List<Level> levels) {
    this.phone = phone;
    this.pilot = new Pilot(phone);
    this.sounds = new Sounds(phone);
    this.levels = levels;
    sounds.play(Sounds.LEVEL);
  }

  @Override
  public void keyDown(Key key) {
    pilot.press(key);
  }

  @Override
  public String hint() {
    String special = pilot.special.name().toLowerCase(Locale.ROOT);
    return "{left} {up} {down} {right} steer · Hold {fire} to fire"
        + (pilot.charges > 0 ? " · {0} fires a " + special : "");
  }

  @Override
  public void tick() {
    if (battle != null) {
      fight(battle);
    } else if (won()) {
      celebrate();
    } else if (++cardAge == CARD_TICKS) {
      battle = new Battle(levels.get(cleared), pilot, phone, sounds);
    }
    pilot.forgetTaps();
  }

  private void fight(Battle current) {
    current.tick();
    phone.dying(current.ship.isWrecked());
    if (current.ship.isLost()) {
      phone.finish();
    } else if (current.ship.hasLeft()) {
      battle = null;
      cardAge = 0;
      cleared++;
      sounds.play(won() ? Sounds.ENDING : Sounds.LEVEL);
    }
  }

  private void celebrate() {
    if (++cardAge == BONUS_TICK) {
      pilot.earn(bonus());
    } else if (cardAge == ENDING_TICKS) {
      phone.finish("You win!");
    }
  }

  private int bonus() {
    return pilot.lives * BONUS_PER_LIFE;
  }

  boolean won() {
    return cleared == levels.size();
  }

  @Override
  public void draw(Screen screen) {
    if (battle != null) {
      battle.draw(screen);
    } else if (won()) {
      Cards.ending(screen, cardAge, cardAge < BONUS_TICK ? 0 : bonus());
    } else {
      Cards.level(screen, levels, cleared, cardAge);
    }
  }

  @Override
  public void drawTitlePicture(Screen screen, Phone phone) {
    Title.draw(screen, (int) phone.now().toMillis());
  }
}
