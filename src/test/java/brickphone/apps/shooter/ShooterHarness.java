package brickphone.apps.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Setup;
import brickphone.testing.Games;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Flies made-up levels, tick by tick, from the moment that the first battle begins. */
final class ShooterHarness {
  /** Soaks up any fire, and rests for an hour before it attacks. */
  static final Boss.Plan DUMMY = boss(1000, 72_000, Attack.STRAFE);

  final Game game;
  final Campaign campaign;
  final Battle battle;
  final Ship ship;
  final Pilot pilot;

  ShooterHarness(Level... levels) {
    List<Campaign> started = new ArrayList<>();
    App app =
        new App() {
          @Override
          public About about() {
            return About.named("Sortie");
          }

          @Override
          public void start(Phone phone) {
            started.add(new Campaign(phone, List.of(levels)));
          }

          @Override
          public void keyDown(Key key) {
            started.get(0).pilot.press(key);
          }

          @Override
          public void draw(Screen screen) {}
        };
    game = new Game(Setup.of(Games.program(() -> app)), Output.NONE);
    game.start();
    campaign = started.get(0);
    fly(Campaign.CARD_TICKS);
    battle = campaign.battle;
    ship = battle.ship;
    pilot = campaign.pilot;
  }

  /** Starts in empty space, with no boss for an hour. */
  static ShooterHarness against(String... waves) {
    return over(Scenery.DAY, waves);
  }

  static ShooterHarness over(Scenery scenery, String... waves) {
    String script = String.join("\n", waves) + "\n3600 drone 27";
    return new ShooterHarness(new Level("Test", scenery, 16, DUMMY, Level.waves(script.strip())));
  }

  /** Starts once the boss has arrived and the shield has run out. */
  static ShooterHarness against(Boss.Plan boss) {
    return new ShooterHarness(new Level("Test", Scenery.DAY, 16, boss, List.of())).fly(70);
  }

  static Boss.Plan boss(int health, int rest, Attack attack) {
    return new Boss.Plan("TEST", BossArt.WATCHER, health, rest, EnemyType.DRONE, List.of(attack));
  }

  ShooterHarness fly(int ticks) {
    for (int i = 0; i < ticks && !game.finished(); i++) {
      campaign.tick();
    }
    return this;
  }

  ShooterHarness until(BooleanSupplier condition) {
    for (int ticks = 0; !condition.getAsBoolean(); ticks++) {
      assertThat(ticks).as("ticks waited").isLessThan(2000);
      fly(1);
    }
    return this;
  }

  ShooterHarness hold(Key key, int ticks) {
    game.press(key);
    fly(ticks);
    game.release(key);
    return this;
  }

  ShooterHarness tap(Key key) {
    return hold(key, 0);
  }

  Frame frame() {
    return Frame.drawn(campaign::draw);
  }
}
