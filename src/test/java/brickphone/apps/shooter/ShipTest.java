package brickphone.apps.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShipTest {
  @Test
  void aTapMovesOnePixelAndAHeldKeyOneEachTick() {
    ShooterHarness sortie = ShooterHarness.against().tap(Key.SIX).tap(Key.TWO).fly(5);
    assertThat(List.of(sortie.ship.column(), sortie.ship.row())).containsExactly(10, 26);

    sortie.hold(Key.EIGHT, 7).fly(5);
    assertThat(sortie.ship.row()).isEqualTo(33);
  }

  @Test
  void itStaysWithinTheField() {
    ShooterHarness sortie = ShooterHarness.against().hold(Key.TWO, 99).hold(Key.FOUR, 99);
    assertThat(List.of(sortie.ship.left(), sortie.ship.top())).containsExactly(0, 7);

    sortie.hold(Key.EIGHT, 99).hold(Key.SIX, 99);
    assertThat(List.of(sortie.ship.nose(), sortie.ship.top())).containsExactly(84, 41);
    assertThat(sortie.pilot.lives).isEqualTo(3);
  }

  @Test
  void tappingFiresAsFastAsHoldingAndNoFaster() {
    ShooterHarness held = ShooterHarness.against(ShooterHarness.DUMMY).hold(Key.FIVE, 1);
    ShooterHarness tapped = ShooterHarness.against(ShooterHarness.DUMMY).hold(Key.FIVE, 1);
    held.hold(Key.FIVE, 100);
    for (int i = 0; i < 50; i++) {
      tapped.tap(Key.FIVE).tap(Key.FIVE).fly(2);
    }
    assertThat(tapped.game.score()).isPositive();
    assertThat(tapped.frame()).isEqualTo(held.frame());
  }

  @Test
  void aCollisionCostsALifeAndTheShipComesBackShieldedForThreeSeconds() {
    ShooterHarness sortie = ShooterHarness.against("0 drone 27");
    sortie.until(sortie.ship::isWrecked);
    assertThat(sortie.pilot.lives).isEqualTo(2);

    sortie.until(() -> !sortie.ship.isWrecked()).fly(3 * Shooter.SECOND - 1);
    sortie.ship.hit(sortie.battle);
    assertThat(sortie.pilot.lives).isEqualTo(2);

    sortie.fly(1).ship.hit(sortie.battle);
    assertThat(sortie.pilot.lives).isEqualTo(1);
  }

  @Test
  void theGameEndsOnceTheLastWreckHasBurntOut() {
    ShooterHarness sortie = ShooterHarness.against("0 drone 27", "10 drone 27", "20 drone 27");
    sortie.until(() -> sortie.pilot.lives == 0);
    assertThat(sortie.game.finished()).isFalse();
    assertThat(sortie.fly(Ship.WRECK_TICKS).game.finished()).isTrue();
    assertThat(sortie.campaign.won()).isFalse();
  }

  @Test
  void itSkimsHillsAtFullSpeed() {
    ShooterHarness sortie =
        ShooterHarness.over(Scenery.DAY.withGround(TerrainArt.CAVE, "000123123")).fly(60);
    sortie.game.press(Key.EIGHT);
    sortie.fly(20).hold(Key.SIX, 70).fly(200);
    assertThat(sortie.pilot.lives).isEqualTo(3);
  }

  @Test
  void aTowerWrecksIt() {
    ShooterHarness sortie = ShooterHarness.over(Scenery.DAY.withGround(TerrainArt.CITY, "00002"));
    assertThat(sortie.hold(Key.EIGHT, 150).pilot.lives).isEqualTo(2);
  }

  @Test
  void livesStopAtFive() {
    assertThat(ShooterHarness.against("0 life 27").fly(200).pilot.lives).isEqualTo(4);
    assertThat(ShooterHarness.against("0 life 27 27 27").fly(200).pilot.lives).isEqualTo(5);
    assertThat(ShooterHarness.against("0 life 12").fly(200).pilot.lives).isEqualTo(3);
  }

  @Test
  void aBoxSwapsTheSpecialAndAddsTwoChargesUpToNine() {
    Pilot pilot = ShooterHarness.against("0 wall 27").fly(200).pilot;
    assertThat(pilot.special).isEqualTo(PowerUp.WALL);
    assertThat(pilot.charges).isEqualTo(5);
    assertThat(ShooterHarness.against("0 beam 27 27 27 27").fly(250).pilot.charges).isEqualTo(9);
  }
}
