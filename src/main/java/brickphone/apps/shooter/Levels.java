package brickphone.apps.shooter;

import static brickphone.apps.shooter.Attack.CURTAIN;
import static brickphone.apps.shooter.Attack.FAN;
import static brickphone.apps.shooter.Attack.LASER;
import static brickphone.apps.shooter.Attack.RAM;
import static brickphone.apps.shooter.Attack.SNIPE;
import static brickphone.apps.shooter.Attack.SPREAD;
import static brickphone.apps.shooter.Attack.STRAFE;
import static brickphone.apps.shooter.Attack.SUMMON;
import static brickphone.apps.shooter.Attack.TWIN_LASER;

import java.util.List;

/** The eight levels: their scenery and their bosses. */
final class Levels {
  private static final Level ORBIT =
      new Level(
          "Orbit",
          Scenery.NIGHT.withStars(14).withDistant(SkyArt.HOME, 30, 29),
          12,
          new Boss.Plan("WATCHER", BossArt.WATCHER, 40, 40, EnemyType.DRONE, List.of(STRAFE, FAN)),
          Level.waves(Waves.ORBIT));

  private static final Level MOON =
      new Level(
          "Moon",
          Scenery.DAY
              .withStars(6)
              .withDistant(SkyArt.FAR_MOON, 70, 9)
              .withGround(TerrainArt.MOON, "001021001203010023100203100"),
          13,
          new Boss.Plan(
              "MOTHER SHIP",
              BossArt.MOTHER,
              50,
              36,
              EnemyType.DRONE,
              List.of(FAN, SNIPE, SUMMON, STRAFE)),
          Level.waves(Waves.MOON));

  private static final Level BELT =
      new Level(
          "The Belt",
          Scenery.NIGHT.withStars(14).withDistant(SkyArt.RINGED_PLANET, 60, 10),
          14,
          new Boss.Plan(
              "OLD SKULL",
              BossArt.SKULL,
              60,
              34,
              EnemyType.PEBBLE,
              List.of(SUMMON, RAM, SPREAD, SNIPE)),
          Level.waves(Waves.BELT));

  private static final Level CITY =
      new Level(
          "City",
          Scenery.DAY
              .withDistant(SkyArt.CLOUD, 40, 8)
              .withDistant(SkyArt.CLOUD, 105, 12)
              .withDistant(SkyArt.CLOUD, 180, 9)
              .withGround(TerrainArt.CITY, "010413210421301243102130412"),
          15,
          new Boss.Plan(
              "CHOPPER",
              BossArt.CHOPPER,
              64,
              34,
              EnemyType.HUNTER,
              List.of(STRAFE, LASER, SUMMON, FAN)),
          Level.waves(Waves.CITY));

  private static final Level DEEP =
      new Level(
          "The Deep",
          Scenery.NIGHT
              .withDistant(SkyArt.WHALE, 55, 14)
              .withDistant(SkyArt.WHALE, 175, 18)
              .withRoof(TerrainArt.SURFACE, "0")
              .withGround(TerrainArt.SEABED, "030120310230132031023102301"),
          16,
          new Boss.Plan(
              "ANGLER",
              BossArt.ANGLER,
              84,
              28,
              EnemyType.JELLY,
              List.of(SPREAD, RAM, SNIPE, SUMMON, CURTAIN)),
          Level.waves(Waves.DEEP));

  private static final Level CAVES =
      new Level(
          "Caves",
          Scenery.DAY
              .withGround(TerrainArt.CAVE, "030102100301200310210030120")
              .withRoof(TerrainArt.CAVE, "301030031203002103002130301"),
          17,
          new Boss.Plan(
              "VAMPIRE",
              BossArt.VAMPIRE,
              76,
              26,
              EnemyType.BAT,
              List.of(SUMMON, SPREAD, STRAFE, RAM, SNIPE)),
          Level.waves(Waves.CAVES));

  private static final Level FORTRESS =
      new Level(
          "Fortress",
          Scenery.DAY
              .withGround(TerrainArt.FORTRESS, "030010203001020030102003010")
              .withRoof(TerrainArt.FORTRESS, "003001000203000201000302001"),
          18,
          new Boss.Plan(
              "BASTION",
              BossArt.BASTION,
              110,
              24,
              EnemyType.HUNTER,
              List.of(TWIN_LASER, SNIPE, CURTAIN, SUMMON, LASER, SPREAD)),
          Level.waves(Waves.FORTRESS));

  private static final Level HIVE =
      new Level(
          "The Hive",
          Scenery.NIGHT
              .withGround(TerrainArt.HIVE, "010012001010020010200101200")
              .withRoof(TerrainArt.HIVE, "001000010201001201001200010"),
          19,
          new Boss.Plan(
              "THE QUEEN",
              BossArt.QUEEN,
              160,
              22,
              EnemyType.WASP,
              List.of(SPREAD, SUMMON, LASER, CURTAIN, SNIPE, TWIN_LASER, FAN)),
          Level.waves(Waves.HIVE));

  static final List<Level> ALL = List.of(ORBIT, MOON, BELT, CITY, DEEP, CAVES, FORTRESS, HIVE);

  private Levels() {}
}
