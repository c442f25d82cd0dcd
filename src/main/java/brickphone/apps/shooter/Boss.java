package brickphone.apps.shooter;

import static brickphone.apps.shooter.Shooter.SECOND;

import brickphone.api.Screen;
import java.util.List;

/** A level's last foe. It patrols, gives warning, attacks, and goes on to its next attack. */
final class Boss extends Foe {
  /** A boss as data. It patrols for {@code rest} ticks between attacks, and less once hurt. */
  record Plan(String name, Art art, int health, int rest, EnemyType brood, List<Attack> attacks) {}

  private enum Mood {
    ARRIVING,
    PATROLLING,
    WARNING,
    ATTACKING,
    DYING
  }

  private static final int DYING_TICKS = 2 * SECOND;

  final Plan plan;
  private Mood mood = Mood.ARRIVING;
  private int moodAge;
  private Attack attack = Attack.RAM;
  private int attacksMade;
  private int climb = PIXEL / 2;

  Boss(Plan plan) {
    super(plan.art(), Screen.WIDTH + plan.art().width() / 2, Box.FIELD.middle(), plan.health());
    this.plan = plan;
  }

  @Override
  void tick(Battle battle) {
    int tick = moodAge++;
    switch (mood) {
      case ARRIVING -> {
        x -= PIXEL;
        become(Mood.PATROLLING, left() + art.width() < Screen.WIDTH);
      }
      case PATROLLING -> {
        patrol(battle);
        if (moodAge >= (2 * health > plan.health() ? plan.rest() : plan.rest() / 2)) {
          warn(battle);
        }
      }
      case WARNING ->
          become(Mood.ATTACKING, moodAge >= (attack == Attack.RAM ? SECOND : SECOND / 2));
      case ATTACKING -> {
        attack.play(tick, this, battle);
        become(Mood.PATROLLING, moodAge == attack.ticks);
      }
      case DYING -> blowUp(tick, battle);
    }
  }

  private void become(Mood next, boolean due) {
    if (due) {
      mood = next;
      moodAge = 0;
    }
  }

  /** A ship that shelters too close to be fired on is rammed instead. */
  private void warn(Battle battle) {
    boolean close = left() - battle.ship.column() <= Bullet.SAFE_RANGE;
    attack = close ? Attack.RAM : plan.attacks().get(attacksMade % plan.attacks().size());
    if (attack == Attack.RAM) {
      if (battle.hasBullets()) {
        return; // They could fence the ship into the path of the charge.
      }
      battle.sounds.play(Sounds.GROWL);
    }
    attacksMade += close ? 0 : 1;
    become(Mood.WARNING, true);
  }

  void patrol(Battle battle) {
    int misfit = misfit(battle.gap(left(), art.width()));
    climb = misfit == 0 ? climb : Integer.signum(misfit) * Math.abs(climb);
    y += climb;
  }

  @Override
  void die(Battle battle) {
    become(Mood.DYING, true);
    battle.sounds.shake(Sounds.BOSS_DOWN, 600);
  }

  private void blowUp(int tick, Battle battle) {
    if (tick == DYING_TICKS) {
      gone = true;
      battle.add(new Debris(column(), row()));
      battle.add(new Blast(ShipArt.BLAST, column(), row()));
    } else if (tick % 3 == 0) {
      int column = left() + battle.random(art.width());
      battle.add(new Blast(ShipArt.BLAST, column, top() + battle.random(art.height())));
    }
  }

  boolean isWarning() {
    return mood == Mood.WARNING;
  }

  /** Knocks more holes in the picture with each tick. */
  private void crumble(Screen screen) {
    int places = art.width() * art.height();
    for (int hole = 0; hole < 2 * moodAge; hole++) {
      int place = hole * 149 % places;
      screen.clear(left() + place % art.width() - 1, top() + place / art.width(), 3, 2);
    }
  }

  @Override
  void draw(Screen screen) {
    boolean warns = isWarning();
    boolean shakes = mood == Mood.DYING || (warns && attack == Attack.RAM);
    art.draw(screen, warns ? 1 : frame(), left() + (shakes ? age % 2 * 2 - 1 : 0), top());
    if (mood == Mood.DYING) {
      crumble(screen);
    } else if (warns && !shakes) {
      Art charge = EnemyArt.CHARGE;
      charge.draw(screen, moodAge / 2, left() - charge.width(), row() - charge.height() / 2);
    }
  }
}
