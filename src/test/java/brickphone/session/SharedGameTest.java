package brickphone.session;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.App;
import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.apps.BuiltInApps;
import brickphone.clip.Clip;
import brickphone.controls.Command;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.replay.Replay;
import brickphone.shell.menu.IdlePage;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import brickphone.testing.FakeStorage;
import brickphone.testing.Games;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** Every way of sharing means the same game, and gives away no more of it than it must. */
class SharedGameTest {
  private static final Replay FRIENDS = Games.workload("maze");
  private static final Replay OTHER_FRIENDS = Games.workload("typical");

  /**
   * Shows the digits that are typed. It reads one thing from its memory, and overwrites another.
   */
  private static final class Vault implements App {
    private Phone phone;
    private String shown = "";

    @Override
    public void start(Phone given) {
      phone = given;
      phone.remember("visits", "1");
      shown = phone.recall("Greeting") + phone.recall("visits");
    }

    @Override
    public void keyDown(Key key) {
      shown = key == Key.HASH ? "" : shown + Integer.parseInt(key.word());
    }

    @Override
    public void draw(Screen screen) {
      screen.text(Font.BOLD, shown, 2, 2);
    }
  }

  private final Program vault = Games.program(Vault::new);
  private FakePhone phone = new FakePhone();

  private FakePhone play(long seed) {
    return phone.send(new Input.Play(BuiltInApps.SNAKE, OptionalLong.of(seed)));
  }

  private void assertEveryWayShares(Setup game) {
    phone.clips.clear();
    phone.tap(Command.SHARE).send(new Input.DialogClosed()).tap(Command.CLIP).tap(Command.GAME_GIF);
    phone.clips.add(phone.shared.get(0));

    assertThat(phone.linked().setup()).isEqualTo(game);
    assertThat(phone.clips)
        .hasSize(3)
        .allSatisfy(
            source -> assertThat(source.clip().get().carried().replay().setup()).isEqualTo(game));
  }

  @Test
  void justAfterAgainItIsTheGameBefore() {
    phone.set("snake.maze", "1");
    Setup first = play(7).pass(60_000).lastGame().setup();
    assertThat(phone.keys("navi 500ms").lastGame().setup()).isNotEqualTo(first);

    assertEveryWayShares(first);
  }

  @Test
  void afterLeavingAFriendsLinkItIsThePlayersOwn() {
    Setup own = play(7).pass(5000).lastGame().setup();
    phone.watch(FRIENDS).keys("3s c");

    assertEveryWayShares(own);
  }

  @Test
  void ofTwoLinksItIsTheOneOnTheScreenAndCLeavesBoth() {
    phone.watch(FRIENDS).keys("3s").watch(OTHER_FRIENDS).keys("3s");

    assertEveryWayShares(OTHER_FRIENDS.setup());
    assertThat(phone.keys("c").shell.top()).isInstanceOf(IdlePage.class);
  }

  @Test
  void afterAReloadItIsThePausedGame() {
    Setup own = play(7).pass(5000).lastGame().setup();
    phone.session.close();
    phone = new FakePhone(phone.storage, BuiltInApps.builtIn()).send(new Input.SwitchOn());

    assertEveryWayShares(own);
    assertThat(phone.keys("c c c").linked().setup()).isEqualTo(own);
  }

  @Test
  void whereThereIsNoneEveryWaySaysSo() {
    play(7).pass(5000).openMenu(BuiltInApps.PAIRS);
    phone.tap(Command.CLIP).tap(Command.GAME_GIF).tap(Command.LINK);
    String none = "There is no game of Pairs to share yet. Play one first.";
    assertThat(phone.problems).containsExactly(none, none, none);
  }

  private void playVault() {
    phone = new FakePhone(new FakeStorage(), List.of(vault));
    phone.storage.keepMemory("vault", Map.of("greeting", "Hi", "note", "private", "visits", "9"));
    phone.send(new Input.Play(vault, OptionalLong.of(1))).keys("4 7 1 1 # 6s 5 1s");
  }

  @Test
  void aGifALinkAndACrashReportHoldOnlyTheMemoryThatWasRead() {
    playVault();
    Replay inGif = phone.tap(Command.GAME_GIF).clips.get(0).clip().get().carried().replay();
    Replay inLink = phone.linked();

    assertThat(Games.frames(inLink)).isEqualTo(Games.frames(phone.lastGame()));
    assertThat(List.of(inGif, inLink, phone.keys("*").crashes.get(0)))
        .allSatisfy(game -> assertThat(game.setup().memory()).isEqualTo(Map.of("greeting", "Hi")));
  }

  @Test
  void aLinkToAPausedGameThatNowCrashesEndsNothing() {
    playVault();
    phone.keys("c");
    String text = phone.storage.paused(Slot.own(vault)).orElseThrow().toText() + "tap star\n";
    phone.storage.keepPaused(PausedGame.parse(text, "", vault));
    phone =
        new FakePhone(phone.storage, List.of(vault)).send(new Input.SwitchOn()).tap(Command.LINK);

    assertThat(phone.problems).singleElement().asString().startsWith("No link was made");
    assertThat(phone.storage.hasPaused("vault")).isTrue();
  }

  @Test
  void aCheckOfMemoryThatWasNotReadIsLeftOutToo() {
    String text = "app vault\nmemory note \"private\"\nwait 1s\nexpect memory note \"private\"\n";

    assertThat(Replay.parse(text, "", List.of(vault)).toShare().toText()).doesNotContain("private");
  }

  @Test
  void aPartOfAUsersGameCarriesNoKeys() {
    playVault();
    Clip whole = phone.tap(Command.GAME_GIF).clips.get(0).clip().get();

    assertThat(whole.last(500 * Game.MILLI).carried()).isNull();
    assertThat(whole.between(0, 500 * Game.MILLI).carried()).isNull();
  }
}
