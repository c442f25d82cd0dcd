package brickphone.apps.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.apps.shooter.Level.Arrival;
import brickphone.core.Canvas;
import org.junit.jupiter.api.Test;

class LevelsTest {
  @Test
  void wavesComeInFileOrAbreastAndInOrderOfTime() {
    assertThat(Level.waves(" 4 drone  27 19+35\n 1 turret\n 2 life 12\n"))
        .containsExactly(
            new Arrival(20, EnemyType.TURRET, 27),
            new Arrival(40, PowerUp.LIFE, 12),
            new Arrival(80, EnemyType.DRONE, 27),
            new Arrival(95, EnemyType.DRONE, 19),
            new Arrival(95, EnemyType.DRONE, 35));
  }

  @Test
  void everyKindOfEnemyAttackAndGiftAppears() {
    assertThat(Levels.ALL.stream().flatMap(level -> level.arrivals().stream()).map(Arrival::what))
        .contains(EnemyType.values())
        .contains(PowerUp.values());
    assertThat(Levels.ALL.stream().flatMap(level -> level.boss().attacks().stream()))
        .contains(Attack.values());
  }

  @Test
  void everythingComesWithinTheShipsReach() {
    assertThat(Levels.ALL.stream().flatMap(level -> level.arrivals().stream()))
        .allSatisfy(arrival -> assertThat(arrival.row()).isBetween(10, 44));
  }

  @Test
  void theSceneryLeavesTwiceTheShipsHeightAndIsLowByTheTimeOfTheBoss() {
    for (Level level : Levels.ALL) {
      Scenery scenery = level.scenery();
      for (int column = 0; column < 600; column++) {
        assertThat(scenery.gap(column, 16).height())
            .as("%s at %s", level.name(), column)
            .isGreaterThanOrEqualTo(2 * ShipArt.SHIP.height());
      }
      // The earliest that a boss can attack: the last wave, the alarm, its entry and a rest.
      int tick = level.arrivals().get(level.arrivals().size() - 1).tick() + 4 * Shooter.SECOND;
      assertThat(scenery.gap(tick / 2, 600).height()).as(level.name()).isGreaterThanOrEqualTo(34);
    }
  }

  @Test
  void namesFitTheirCards() {
    Canvas canvas = new Canvas();
    for (Level level : Levels.ALL) {
      assertThat(canvas.textWidth(Font.LARGE, level.name())).isLessThan(Screen.WIDTH);
      assertThat(canvas.textWidth(Font.SMALL, level.boss().name())).isLessThan(48);
    }
  }
}
