package brickphone.web.storage;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.replay.Replay;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.testing.Games;
import brickphone.testing.StorageContract;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BrowserStorageTest extends StorageContract {
  private static final LocalDate TODAY = LocalDate.of(2026, 12, 25);

  private final FakeKeyValues browser = new FakeKeyValues();
  private final List<String> problems = new ArrayList<>();

  private Storage tab() {
    return new BrowserStorage(browser, "brickphone", () -> TODAY, problems::add);
  }

  @Override
  protected Storage launch() {
    assertThat(problems).isEmpty();
    return tab();
  }

  private static Replay game(int score) {
    return Games.replay("app snake; wait 500; expect score " + score);
  }

  private static void offer(Storage tab, int score) {
    tab.offer(TopScore.of(game(score).setup(), score, TODAY), game(score));
  }

  private static List<Integer> scores(Storage tab) {
    return tab.topScores("snake").stream().map(TopScore::score).toList();
  }

  @Test
  void aTabThatHasNotYetHeardOfAHigherScoreDoesNotOverwriteIt() {
    offer(tab(), 30);
    Map<String, String> inFlight = Map.copyOf(browser.items);
    browser.items.clear();
    offer(tab(), 20);
    browser.items.putAll(inFlight);
    assertThat(scores(tab())).containsExactly(30);
  }

  @Test
  void anotherTabsPausedGameIsNotDroppedAndKeepsItsScoreWhenReplaced() {
    Storage first = tab();
    first.keepPaused(PausedGame.of(game(5)));
    first.keepPaused(PausedGame.of(game(10)));
    assertThat(scores(first)).isEmpty();
    tab().keepPaused(PausedGame.of(game(0)));
    assertThat(scores(first)).containsExactly(10);
    first.dropPaused("snake");
    assertThat(first.hasPaused("snake")).isTrue();
  }

  @Test
  void aFullStorageIsToldOnceLosesNothingAndCatchesUp() {
    Storage tab = tab();
    offer(tab, 10);
    tab.keepPaused(PausedGame.of(game(20)));
    browser.full = true;
    offer(tab, 20);
    tab.dropPaused("snake");
    assertThat(problems).singleElement().asString().contains("blocked or full");
    assertThat(scores(tab)).containsExactly(20);
    assertThat(tab.hasPaused("snake")).isFalse();
    assertThat(scores(tab())).containsExactly(10);
    assertThat(tab().hasPaused("snake")).isTrue();

    browser.full = false;
    tab.set("sound", "off");
    assertThat(scores(tab())).containsExactly(20);
    assertThat(tab().hasPaused("snake")).isFalse();
  }

  @Test
  void whatItCannotReadIsPassedOverAndKept() {
    Map<String, String> odd =
        Map.of(
            "brickphone/2/setting/sound", "off",
            "other/1/setting/sound", "off",
            "brickphone/1/score/snake/x", "y",
            "brickphone/1/tunes", "{\n\"no tune\"");
    browser.items.putAll(odd);
    browser.items.put("brickphone/1/paused/snake", "brickphone 99");
    Storage tab = tab();
    assertThat(tab.settings()).isEmpty();
    assertThat(scores(tab)).isEmpty();
    assertThat(tab.tuneStorage().tunes()).isEmpty();
    assertThat(tab.paused(Slot.own(BuiltInApps.SNAKE))).isEmpty();
    tab.keepPaused(PausedGame.of(game(0)));
    assertThat(browser.items).containsAllEntriesOf(odd).containsValue("brickphone 99");
  }

  @Test
  void aShorterGameOrDraftDoesNotReplaceOneWhoseResultHasNoRoom() {
    Storage tab = tab();
    tab.keepPaused(PausedGame.of(game(2000)));
    tab.set("message-draft", "Hello");
    browser.full = true;
    offer(tab, 2000);
    tab.dropPaused("snake");
    tab.keepPaused(PausedGame.of(game(0)));
    tab.addText(TextList.OUTBOX, "Hello");
    tab.set("message-draft", "");
    assertThat(tab().paused(Slot.own(BuiltInApps.SNAKE)).orElseThrow().score()).isEqualTo(2000);
    assertThat(tab().settings()).containsEntry("message-draft", "Hello");
  }
}
