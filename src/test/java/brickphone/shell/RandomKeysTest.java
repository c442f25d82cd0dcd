package brickphone.shell;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.api.Option;
import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.LiveGame;
import brickphone.session.FakePhone;
import brickphone.shell.game.GameController;
import brickphone.shell.menu.IdlePage;
import brickphone.shell.settings.Settings;
import brickphone.testing.Games;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold for any keys at all, in the menus and in every built-in app. */
class RandomKeysTest {
  private static final List<Key> GAME_KEYS =
      Stream.of(Key.values()).filter(Game::reachesApps).toList();

  /** Returns every app with each of its choices in turn, levels apart. */
  static List<Setup> everyGame() {
    List<Setup> setups = new ArrayList<>();
    for (Program program : BuiltInApps.builtIn()) {
      setups.add(Setup.of(program));
      for (Option option : program.about().options()) {
        option.choices().stream()
            .filter(
                choice ->
                    !option.key().equals("level") && !choice.value().equals(option.defaultValue()))
            .forEach(
                choice ->
                    setups.add(
                        Setup.of(program).withOptions(Map.of(option.key(), choice.value()))));
      }
    }
    return setups;
  }

  private static FakePhone playing(Setup setup, long seed) {
    FakePhone phone = new FakePhone();
    setup.options().forEach((key, value) -> phone.set(Settings.key(setup.program(), key), value));
    return phone.games(games -> games.start(setup.program(), OptionalLong.of(seed)));
  }

  @ParameterizedTest
  @ValueSource(longs = {3310, -84048})
  void randomKeysMeetNoExceptionAndNoDeadEnd(long seed) {
    Random random = new Random(seed);
    mash(new FakePhone(), random, 5000);
    for (Setup setup : everyGame()) {
      mash(playing(setup, seed >>> 1), random, 300);
    }
  }

  @Test
  void randomKeysTypingAndClicksReachEveryScreenBeyondTheGames() {
    Random random = new Random(3310);
    Set<String> reached = new TreeSet<>();
    FakePhone phone = new FakePhone();
    for (int round = 0; round < 30; round++) {
      // Chance alone would seldom leave the idle screen, or get to a service code's last key.
      for (String start : List.of("c", "* # 0 6", "navi 3 9", "navi 4 1", "navi 4 2", "navi 5")) {
        phone = new FakePhone(phone.storage, BuiltInApps.builtIn()).keys(start);
        for (int i = 0; i < 60; i++) {
          switch (random.nextInt(8)) {
            case 0 -> phone.type("" + (char) (' ' + random.nextInt(300)));
            case 1 -> phone.click(random.nextInt(84), random.nextInt(48));
            case 2 -> phone.keys("navi");
            default -> phone.keys(Key.values()[random.nextInt(16)].word());
          }
          reached.add(phone.shell.top().getClass().getSimpleName());
          phone.pass(random.nextInt(400));
        }
        phone.animations.forEach(gif -> assertThat(gif.play((nanos, scene) -> {})).isPositive());
        assertLeadsToIdle(phone);
      }
    }
    assertThat(reached)
        .contains("DialPage", "TextPage", "NameEditor", "SymbolPage", "CalculatorPage")
        .contains("MessagesMenu", "MessageEditor", "Options", "SendingPage")
        .contains("OutboxPage", "MessageMenu", "QuestionPage");
  }

  @Test
  void randomKeysReachEveryScreenRoundAGame() {
    Random random = new Random(3310);
    Set<String> reached = new TreeSet<>();
    for (int round = 0; round < 12; round++) {
      FakePhone phone = new FakePhone();
      phone.workMillis = round % 2 * 15L;
      phone.watch(Games.replay("app snake; set level 9; set maze 1; wait 9s"));
      reached.addAll(mash(phone, random, 300));
      reached.addAll(mash(phone.keys("navi navi"), random, 300));
    }
    assertThat(reached)
        .contains(
            "TitlePage", "GamePage", "RewindPage", "GameOverPage", "WatchPage", "ProgressPage");
  }

  /** Returns the names of the pages that it met. */
  private static Set<String> mash(FakePhone phone, Random random, int presses) {
    Set<String> reached = new TreeSet<>();
    for (int i = 0; i < presses; i++) {
      // Games would hardly be played if Navi and C came as often as in the menus.
      boolean playOn = phone.shell.steering() && random.nextInt(10) > 0;
      Key key = playOn ? GAME_KEYS.get(random.nextInt(14)) : Key.values()[random.nextInt(16)];
      phone.press(key);
      reached.add(phone.shell.top().getClass().getSimpleName());
      phone.pass(random.nextInt(20) == 0 ? 900 : random.nextInt(60));
      switch (random.nextInt(120)) {
        case 0 -> phone.games(GameController::pause);
        case 1 -> phone.games(GameController::step);
        case 2 -> phone.games(games -> games.rewind(true));
        case 3, 4, 5, 6, 7, 8 -> phone.games(games -> games.rewind(false));
        default -> phone.pass(random.nextInt(200));
      }
      phone.release(key);
    }
    assertThat(phone.crashes).isEmpty();
    assertLeadsToIdle(phone);
    return reached;
  }

  private static void assertLeadsToIdle(FakePhone phone) {
    for (int i = 0; i < 600 && !(phone.shell.top() instanceof IdlePage); i++) {
      phone.tap(Action.BACK);
    }
    assertThat(phone.shell.top()).isInstanceOf(IdlePage.class);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 3310, -84048})
  void pausingSavingAndContinuingGivesTheSameGameAsPlayingStraightThrough(long seed) {
    Random random = new Random(seed);
    for (Setup setup : everyGame()) {
      LiveGame straight = new LiveGame(setup.withSeed(seed >>> 1), false);
      straight.start();
      FakePhone phone = playing(setup, seed >>> 1);
      boolean choosing = setup.program().about().choosing();
      long hold = 0;
      for (int i = 0; i < 60 && !straight.finished(); i++) {
        assertThat(phone.frame).isEqualTo(straight.frame());
        boolean continued = random.nextInt(6) == 0;
        if (continued) {
          phone.session.close();
          straight.playOutDying();
          if (straight.finished()) {
            break;
          }
          phone = new FakePhone(phone.storage, BuiltInApps.builtIn());
          phone.openMenu(setup.program()).keys(choosing ? "1s navi" : "1s navi 1s");
          assertThat(phone.frame).isEqualTo(straight.frame());
        }
        Key key = GAME_KEYS.get(random.nextInt(14));
        int wait = random.nextInt(400);
        phone.keys(key.word()).pass(wait);
        straight.press(key);
        straight.release(key);
        // After Continue the game's clock stands until the next tick is a whole period away.
        if (continued && !choosing) {
          hold =
              Math.max(
                  0, Math.min(1000, straight.period()) - (straight.deadline() - straight.now()));
        }
        straight.advanceTo(straight.now() + wait - hold);
        hold = Math.max(0, hold - wait);
      }
      phone.session.close();
      straight.playOutDying();
      assertThat(phone.lastGame().toText()).isEqualTo(straight.replay().toText());
    }
  }
}
