package brickphone.apps.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WeaponsTest {
  @Test
  void aHitScoresFiveAndAKillTen() {
    assertThat(ShooterHarness.against("0 drone 27").hold(Key.FIVE, 60).game.score()).isEqualTo(10);
    assertThat(ShooterHarness.against("0 hunter 27").hold(Key.FIVE, 60).game.score()).isEqualTo(15);
  }

  @Test
  void aBoltStopsAtTheFirstEnemy() {
    ShooterHarness sortie = ShooterHarness.against("0 drone 27 27").fly(40).tap(Key.FIVE).fly(30);
    assertThat(sortie.battle.foes).hasSize(1);
  }

  @Test
  void aRockBreaksInTwo() {
    ShooterHarness sortie = ShooterHarness.against("0 rock 27").fly(20).hold(Key.FIVE, 20);
    sortie.until(() -> sortie.game.score() == 25);
    assertThat(sortie.battle.foes).hasSize(2).allMatch(foe -> foe.art == EnemyArt.PEBBLE);
  }

  @ParameterizedTest
  @EnumSource(names = {"ZERO", "STAR", "HASH"})
  void aPressSpendsOneChargeHoweverLongItIsHeld(Key key) {
    assertThat(ShooterHarness.against().hold(key, 40).pilot.charges).isEqualTo(2);
  }

  @Test
  void withNoChargeNothingIsFired() {
    ShooterHarness sortie = ShooterHarness.against("0 drone 27").fly(20);
    sortie.pilot.charges = 0;
    assertThat(sortie.tap(Key.ZERO).fly(40).game.score()).isZero();
    assertThat(sortie.pilot.charges).isZero();
  }

  @Test
  void aMissileFindsAnEnemyInAnotherRow() {
    ShooterHarness sortie = ShooterHarness.against("0 gunship 11").fly(20).tap(Key.ZERO).fly(35);
    assertThat(sortie.battle.foes).isEmpty();
  }

  @Test
  void aWallHurtsEveryRow() {
    ShooterHarness sortie = ShooterHarness.against("0 drone 10+20+34+44").fly(20);
    sortie.pilot.collect(PowerUp.WALL);
    assertThat(sortie.tap(Key.ZERO).fly(40).game.score()).isEqualTo(40);
  }

  @Test
  void aWallHurtsABossOnlyOnce() {
    ShooterHarness sortie = ShooterHarness.against(ShooterHarness.DUMMY);
    sortie.pilot.collect(PowerUp.WALL);
    assertThat(sortie.tap(Key.ZERO).fly(50).battle.foes.get(0).health).isEqualTo(994);
  }

  @Test
  void aWallWipesOutBullets() {
    ShooterHarness bare = ShooterHarness.against().fly(60);
    ShooterHarness walled = ShooterHarness.against().fly(60);
    walled.pilot.collect(PowerUp.WALL);
    walled.tap(Key.ZERO);
    bare.battle.shoot(60, 27, -1, 0);
    walled.battle.shoot(60, 27, -1, 0);
    assertThat(bare.fly(60).pilot.lives).isEqualTo(2);
    assertThat(walled.fly(60).pilot.lives).isEqualTo(3);
  }

  @Test
  void aBeamBurnsThroughItsOwnRowOnly() {
    ShooterHarness sortie = ShooterHarness.against("0 drone 27+12 27 27").fly(50);
    sortie.pilot.collect(PowerUp.BEAM);
    assertThat(sortie.tap(Key.ZERO).fly(1).game.score()).isEqualTo(30);
    assertThat(sortie.battle.foes).hasSize(1);
  }

  @Test
  void nothingFiresFromTooNearToDodge() {
    ShooterHarness sortie = ShooterHarness.against().fly(60);
    sortie.battle.shoot(sortie.ship.column() + Bullet.SAFE_RANGE, 27, -1, 0);
    assertThat(sortie.fly(60).pilot.lives).isEqualTo(3);
  }
}
