package brickphone.apps.shooter;

import static brickphone.apps.shooter.Shooter.SECOND;

import brickphone.api.Phone;
import brickphone.api.Screen;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One level in play: its waves, the alarm, the boss, and who hits whom. */
final class Battle {
  private static final int HIT_POINTS = 5;
  private static final int KILL_POINTS = 10;
  private static final int BOSS_POINTS = 100;
  private static final int ALARM_TICKS = 2 * SECOND;

  final Level level;
  final Pilot pilot;
  final Sounds sounds;
  final Ship ship;
  final List<Foe> foes = new ArrayList<>();
  private final List<Bullet> bullets = new ArrayList<>();
  private final List<Actor> others = new ArrayList<>();
  private final Phone phone;
  private int time;
  private int arrived;
  private int alarm;
  private @Nullable Boss boss;

  Battle(Level level, Pilot pilot, Phone phone, Sounds sounds) {
    this.level = level;
    this.pilot = pilot;
    this.phone = phone;
    this.sounds = sounds;
    this.ship = new Ship(pilot);
  }

  void tick() {
    time++;
    direct();
    ship.tick(this);
    tickAll(foes);
    tickAll(others);
    tickAll(bullets);
    collide();
    foes.removeIf(foe -> foe.gone);
  }

  private void direct() {
    List<Level.Arrival> arrivals = level.arrivals();
    for (; arrived < arrivals.size() && arrivals.get(arrived).tick() <= time; arrived++) {
      arrivals.get(arrived).what().enter(this, arrivals.get(arrived).row());
    }
    if (boss != null) {
      if (boss.gone && others.stream().noneMatch(Debris.class::isInstance)) {
        ship.leave();
      }
    } else if (arrived == arrivals.size() && foes.isEmpty()) {
      if (alarm++ == 0) {
        sounds.shake(Sounds.ALARM, 150);
      } else if (alarm > ALARM_TICKS) {
        boss = new Boss(level.boss());
        foes.add(boss);
      }
    }
  }

  /** By index, since an actor may add more. */
  private void tickAll(List<? extends Actor> actors) {
    for (int i = 0; i < actors.size(); i++) {
      Actor actor = actors.get(i);
      if (!actor.gone) {
        actor.age++;
        actor.tick(this);
      }
    }
    actors.removeIf(actor -> actor.gone);
  }

  private void collide() {
    for (Foe foe : List.copyOf(foes)) {
      if (!ship.isWrecked() && foe.isStruckBy(ship.hull())) {
        ship.hit(this);
        if (foe instanceof Enemy) {
          hurt(foe, foe.health);
        }
      }
    }
  }

  void hurt(Foe foe, int damage) {
    foe.health = Math.max(0, foe.health - damage);
    boolean killed = foe.health == 0;
    sounds.play(killed ? Sounds.KILL : Sounds.HIT);
    if (foe instanceof Boss) {
      pilot.earn(killed ? BOSS_POINTS : HIT_POINTS);
    } else if (boss == null) { // A boss's brood is endless, so it scores nothing.
      pilot.earn(killed ? KILL_POINTS : HIT_POINTS);
    }
    if (killed) {
      foe.die(this);
      if (foe instanceof Boss) {
        wipeOutBrood();
      }
    }
  }

  private void wipeOutBrood() {
    bullets.clear();
    for (int i = 0; i < foes.size(); i++) {
      if (foes.get(i).health > 0) {
        foes.get(i).die(this);
      }
    }
  }

  /** Fires an enemy's bullet along a direction, unless the ship is too near to dodge it. */
  void shoot(int column, int row, int across, int down) {
    int distance = Math.max(Math.abs(column - ship.column()), Math.abs(row - ship.row()));
    if (distance > Bullet.SAFE_RANGE) {
      Bullet bullet = new Bullet(column, row);
      bullet.head(across * Body.PIXEL, down * Body.PIXEL, level.bulletSpeed());
      bullets.add(bullet);
    }
  }

  boolean hasBullets() {
    return !bullets.isEmpty();
  }

  void wipeBullets(Box box) {
    bullets.removeIf(bullet -> bullet.touches(box));
  }

  void add(Actor actor) {
    others.add(actor);
  }

  int random(int bound) {
    return phone.random(bound);
  }

  /** Returns how many pixels of scenery have passed. */
  int scroll() {
    return time / 2;
  }

  /** Returns the open space between the roof and the ground, over some columns of the screen. */
  Box gap(int left, int width) {
    return level.scenery().gap(scroll() + left, width);
  }

  boolean isSolid(int column, int row) {
    Box gap = gap(column, 1);
    return row < gap.y() || row >= gap.bottom();
  }

  void draw(Screen screen) {
    level.scenery().draw(screen, scroll());
    foes.forEach(foe -> foe.draw(screen));
    others.forEach(other -> other.draw(screen));
    if (alarm > 0 && boss == null) {
      Cards.alarm(screen, level.boss().name(), alarm);
    }
    ship.draw(screen);
    bullets.forEach(bullet -> bullet.draw(screen));
    StatusRow.draw(screen, pilot, boss);
    level.scenery().light(screen);
  }
}
