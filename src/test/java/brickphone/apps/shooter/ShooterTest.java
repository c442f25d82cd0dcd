package brickphone.apps.shooter;

import static brickphone.testing.Pictures.assertScreen;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Setup;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.testing.Games;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Watches the committed win, and keeps a picture of each part of it. */
class ShooterTest {
  private static final Shooter shooter = new Shooter();
  private static final Map<String, Frame> pictures = new HashMap<>();
  private static final List<Duration> vibrations = new ArrayList<>();
  private static Playback playback;

  @BeforeAll
  static void playTheWin() {
    Path file = Path.of("src/test/resources/replays/shooter-r1-win.replay");
    Replay replay = ReplayFile.read(file, BuiltInApps.builtIn()).replay();
    Setup setup =
        Setup.of(Games.program(() -> shooter))
            .withSeed(replay.setup().seed())
            .withRevision(replay.setup().revision());
    Output renderer =
        new Output() {
          @Override
          public void frame(long nanos, Frame frame) {
            pictures.putIfAbsent(subject(), frame);
          }

          @Override
          public void vibrate(long nanos, Duration length) {
            vibrations.add(length);
          }
        };
    playback = Playback.of(new Replay(setup, false, replay.steps()), renderer);
  }

  private static String subject() {
    Battle battle = shooter.campaign().battle;
    if (battle == null) {
      return pictures.containsKey("level-3") ? "card" : "";
    }
    int number = Levels.ALL.indexOf(battle.level) + 1;
    if (battle.foes.stream().anyMatch(foe -> foe instanceof Boss boss && boss.isWarning())) {
      return "boss-" + number;
    }
    return battle.scroll() > 150 && battle.foes.size() >= 4 ? "level-" + number : "";
  }

  @Test
  void theReplayWinsWithoutLosingALife() {
    assertThat(playback.failures()).isEmpty();
    assertThat(playback.game().finished()).isTrue();
    assertThat(shooter.campaign().won()).isTrue();
    // The motor runs as each boss comes and goes, and would run for a wreck.
    assertThat(vibrations).hasSize(2 * 8);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void eachLevelAndItsBoss(int number) {
    assertScreen("shooter/level-" + number, pictures.get("level-" + number));
    assertScreen("shooter/boss-" + number, pictures.get("boss-" + number));
  }

  @Test
  void theCardAndTheEnding() {
    assertScreen("shooter/card", pictures.get("card"));
    assertScreen("shooter/ending", playback.game().frame());
  }

  @Test
  void theAlarmNamesTheBoss() {
    Level last = Levels.ALL.get(7);
    ShooterHarness sortie =
        new ShooterHarness(new Level("", Scenery.DAY, 16, last.boss(), List.of()));
    assertScreen("shooter/alarm", sortie.fly(22).frame());
  }

  @ParameterizedTest
  @EnumSource(names = {"MISSILE", "WALL", "BEAM"})
  void eachSpecialAndItsBox(PowerUp special) {
    String name = special.name().toLowerCase(Locale.ROOT);
    ShooterHarness sortie = ShooterHarness.against("1 " + name + " 40").fly(60);
    sortie.pilot.collect(special);
    assertScreen("shooter/" + name, sortie.tap(Key.ZERO).fly(12).frame());
  }

  @Test
  void aPlayerWhoDoesNothingLosesInTheFirstLevel() {
    Game game = Games.play("app shooter; wait 180s");
    assertThat(game.finished()).isTrue();
    assertThat(game.score()).isLessThan(100);
  }

  @Test
  void theHintSaysHowToFireAndNamesTheSpecialWhileThereIsOne() {
    assertThat(Games.play("app shooter").hint())
        .endsWith("Hold {fire} to fire · {0} fires a missile");
    String spent = "app shooter; wait 4s;" + "tap 0; wait 1500;".repeat(3);
    assertThat(Games.play(spent).hint()).endsWith("Hold {fire} to fire");
  }
}
