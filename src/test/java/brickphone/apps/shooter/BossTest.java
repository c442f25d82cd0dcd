package brickphone.apps.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.api.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BossTest {
  private static final int REACTION_TICKS = 8;

  static List<Integer> levels() {
    return IntStream.rangeClosed(1, Levels.ALL.size()).boxed().toList();
  }

  @Test
  void aBossScoresAHundredAndTheLastLeadsToABonusForEachLife() {
    ShooterHarness sortie =
        ShooterHarness.against(ShooterHarness.boss(8, 72_000, Attack.STRAFE)).tap(Key.ZERO);
    sortie.until(sortie.campaign::won);
    assertThat(sortie.game.score()).isEqualTo(100);
    sortie.until(sortie.game::finished);
    assertThat(sortie.game.score()).isEqualTo(400);
  }

  @Test
  void itsBroodScoresNothingAndDiesWithIt() {
    ShooterHarness sortie = ShooterHarness.against(ShooterHarness.boss(50, 20, Attack.SUMMON));
    List<Foe> foes = sortie.battle.foes;
    sortie.until(() -> foes.size() == 3);
    sortie.battle.hurt(foes.get(1), 1);
    assertThat(sortie.game.score()).isZero();

    sortie.battle.hurt(foes.get(0), 50);
    assertThat(sortie.fly(1).battle.foes).singleElement().isInstanceOf(Boss.class);
  }

  @Test
  void itRamsAShipThatSheltersTooCloseToBeFiredOn() {
    ShooterHarness sortie =
        ShooterHarness.against(ShooterHarness.boss(50, 50, Attack.STRAFE)).hold(Key.SIX, 35);
    Foe boss = sortie.battle.foes.get(0);
    int home = boss.left();
    sortie.until(() -> boss.left() < 10).until(() -> boss.left() == home);
    assertThat(boss.health).isEqualTo(50);
  }

  @Test
  void aRamWaitsUntilTheBulletsHavePassed() {
    ShooterHarness sortie = ShooterHarness.against(ShooterHarness.boss(50, 10, Attack.RAM));
    Boss boss = (Boss) sortie.battle.foes.get(0);
    sortie.battle.shoot(80, 10, -1, 0);
    assertThat(sortie.until(boss::isWarning).battle.hasBullets()).isFalse();
  }

  @Test
  void aLaserIsHarmlessUntilItsWarningEnds() {
    ShooterHarness sortie = ShooterHarness.against(ShooterHarness.DUMMY);
    sortie.battle.add(new Laser((Boss) sortie.battle.foes.get(0), sortie.ship.row()));
    assertThat(sortie.fly(Laser.WARNING_TICKS - 1).pilot.lives).isEqualTo(3);
    assertThat(sortie.fly(1).pilot.lives).isEqualTo(2);
  }

  /** From each of these places one move up or down, begun 400 ms late or more, is enough. */
  @ParameterizedTest
  @MethodSource("levels")
  void everyAttackCanBeDodged(int number) {
    Level level = Levels.ALL.get(number - 1);
    List<Attack> attacks = new ArrayList<>(level.boss().attacks());
    attacks.remove(Attack.SUMMON); // The brood is for shooting.
    int threats = 0;
    for (Attack attack : attacks) {
      for (int bossRow = 12; bossRow <= 42; bossRow += 15) {
        for (int shipRow = 9; shipRow <= 45; shipRow += 6) {
          Duel duel = new Duel(level, attack, bossRow, shipRow);
          if (!duel.survives(0, 0)) {
            threats++;
            assertThat(duel.canDodge()).as("%s, rows %s, %s", attack, bossRow, shipRow).isTrue();
          }
        }
      }
    }
    assertThat(threats).isPositive();
  }

  private record Duel(Level level, Attack attack, int bossRow, int shipRow) {
    boolean canDodge() {
      for (int delay = REACTION_TICKS; delay <= 32; delay += 12) {
        for (int rows = 1; rows <= 30; rows++) {
          if (survives(delay, rows) || survives(delay, -rows)) {
            return true;
          }
        }
      }
      return false;
    }

    /** The boss rests for 60 ticks, so that its next attack comes after this one has passed. */
    boolean survives(int delay, int rows) {
      Boss.Plan plan =
          new Boss.Plan("", level.boss().art(), 9, 60, EnemyType.DRONE, List.of(attack));
      ShooterHarness sortie =
          new ShooterHarness(new Level("", arena(), level.bulletSpeed(), plan, List.of()));
      sortie.until(() -> !sortie.battle.foes.isEmpty());
      Boss boss = (Boss) sortie.battle.foes.get(0);
      sortie.until(boss::isWarning);
      for (Body body : List.of(boss, sortie.ship)) {
        body.place(body.column(), body == boss ? bossRow : shipRow);
        body.y += Body.PIXEL * body.misfit(sortie.battle.gap(0, Screen.WIDTH));
      }
      // A ram is told apart at once, and any other attack only when it comes.
      sortie.until(() -> attack == Attack.RAM || !boss.isWarning());
      sortie.fly(delay).hold(rows < 0 ? Key.TWO : Key.EIGHT, Math.abs(rows));
      return sortie.until(() -> !boss.isWarning()).until(boss::isWarning).pilot.lives == 3;
    }

    /** A flat ground and roof, as thick as those under which the level's boss is fought. */
    private Scenery arena() {
      Box gap = level.scenery().gap(10_000, Screen.WIDTH);
      return Scenery.DAY
          .withGround(slab(Screen.HEIGHT - gap.bottom()), "")
          .withRoof(slab(gap.y() - Box.FIELD.y()), "");
    }

    private static Art slab(int height) {
      return Art.of(".".repeat(16) + ("\n" + "#".repeat(16)).repeat(height));
    }
  }
}
