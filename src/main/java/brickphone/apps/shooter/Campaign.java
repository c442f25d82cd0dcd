package brickphone.apps.shooter;

import static brickphone.apps.shooter.Shooter.SECOND;

import brickphone.api.Phone;
import brickphone.api.Screen;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order of play, from the first level's card to the ending. */
final class Campaign {
  static final int CARD_TICKS = 2 * SECOND;
  private static final int ENDING_TICKS = 8 * SECOND;
  private static final int BONUS_TICK = 3 * SECOND;
  private static final int BONUS_PER_LIFE = 100;

  final Pilot pilot;
  private final Phone phone;
  private final Sounds sounds;
  private final List<Level> levels;
  private int cleared;
  private int cardAge;

  /** The battle in progress, or null while a card shows. */
  @Nullable Battle battle;

  Campaign(Phone phone, List<Level> levels) {
    this.phone = phone;
    this.pilot = new Pilot(phone);
    this.sounds = new Sounds(phone);
    this.levels = levels;
    sounds.play(Sounds.LEVEL);
  }

  void tick() {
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

  void draw(Screen screen) {
    if (battle != null) {
      battle.draw(screen);
    } else if (won()) {
      Cards.ending(screen, cardAge, cardAge < BONUS_TICK ? 0 : bonus());
    } else {
      Cards.level(screen, levels, cleared, cardAge);
    }
  }
}
