package brickphone.session;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.shell.challenge.Challenges;
import brickphone.shell.storage.Draft;
import brickphone.shell.storage.Slot;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import brickphone.shell.storage.TopScore;
import brickphone.shell.ui.QuestionPage;
import brickphone.testing.Games;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * From many states, no single key, tap or reload destroys a score, a paused game or typed text. A
 * state is a short script, which is run again for each input that is tried from it.
 */
class NothingIsLostTest {
  private static final String SCORE = "navi navi navi 3s navi 572ms 8 88ms 6 440ms ";

  /** The length of a draft that is among the tunes as well, and so may make way for another. */
  private static final int SAVED = -1;

  private static final String WRITE = "navi 4 1 4 4 0 6 6 3 ";
  private static final String COMPOSE = "navi 2 1 1 2 3 4 ";

  /** Ways into the parts of the phone that hold something, from which chance goes on. */
  static final List<String> OPENINGS =
      List.of(
          SCORE,
          SCORE + "c",
          SCORE + "c 2",
          SCORE + "2 88ms 4 88ms 8 400ms",
          SCORE + "2 88ms 4 88ms 8 9s",
          SCORE + "c 3 navi 400ms",
          SCORE + "c 3 navi 400ms c",
          "navi navi 5 3s navi 5 400ms",
          "navi navi 6 3s navi 5 6 5",
          WRITE,
          WRITE + "navi",
          WRITE + "navi 1 3s 2 navi",
          COMPOSE,
          COMPOSE + "navi",
          COMPOSE + "navi 2 2 3 4",
          COMPOSE + "navi 2 2 3 4 navi 3s");

  private record Try(String name, Consumer<FakePhone> action) {}

  /** All that a storage holds of the player's work. A text is known by where it is kept. */
  private record Holdings(
      Map<String, Integer> scores,
      Map<String, Replay> paused,
      List<String> listed,
      Map<Draft, Integer> draftLengths) {}

  private final List<Try> tries = everyInput();

  private static List<Try> everyInput() {
    List<Try> tries = new ArrayList<>();
    Action.byName().forEach((name, action) -> tries.add(new Try(name, phone -> phone.tap(action))));
    for (Action held : List.of(Action.of(Key.C), Command.REWIND)) {
      tries.add(
          new Try(
              "held " + held,
              phone -> phone.send(new Input.Press(1, held)).pass(900).send(new Input.Release(1))));
    }
    for (int y : new int[] {3, 12, 22, 32, 44}) {
      tries.add(new Try("tap at " + y, phone -> phone.click(40, y)));
    }
    tries.add(new Try("a link", phone -> phone.watch(Games.replay("app snake; wait 1s"))));
    tries.add(new Try("a paste", phone -> phone.send(new Input.Paste("Up:d=4,o=5,b=125:c,d,e"))));
    tries.add(new Try("a reload", phone -> {}));
    return tries;
  }

  @ParameterizedTest
  @FieldSource("OPENINGS")
  void noSingleInputLosesAnything(String opening) {
    for (int steps : new int[] {0, 3}) {
      FakePhone untouched = reach(opening, steps);
      boolean asking = untouched.shell.top() instanceof QuestionPage;
      Holdings stored = holdings(untouched.storage);
      Optional<Replay> playing = untouched.games.history.lastPlayed();
      untouched.session.close();
      Holdings before = holdings(untouched.storage);
      assertKept(stored, before, untouched, "a reload after " + opening);
      playing
          .filter(game -> !game.rewound() && game.bestExpected() > 0)
          .ifPresent(
              game ->
                  assertThat(before.scores().get(scoreKey(game)))
                      .isGreaterThanOrEqualTo(game.bestExpected()));

      for (Try input : tries) {
        if (asking && List.of("navi", "select", "tap at 44").contains(input.name())) {
          continue; // These say yes.
        }
        FakePhone phone = reach(opening, steps);
        input.action().accept(phone);
        phone.session.close();
        assertKept(
            before,
            holdings(phone.storage),
            phone,
            input.name() + " after " + opening + " and " + steps + " more");
      }
    }
  }

  private FakePhone reach(String opening, int steps) {
    FakePhone phone = new FakePhone().set("snake.level", "9").keys(opening);
    Random random = new Random(3310L * opening.hashCode() + steps);
    for (int i = 0; i < steps; i++) {
      tries.get(random.nextInt(tries.size())).action().accept(phone);
      phone.pass(random.nextInt(300));
    }
    return phone;
  }

  private static void assertKept(Holdings before, Holdings after, FakePhone phone, String what) {
    before
        .scores()
        .forEach(
            (table, score) ->
                assertThat(after.scores().get(table)).as(what).isGreaterThanOrEqualTo(score));
    before
        .paused()
        .forEach(
            (app, game) -> {
              Replay now = after.paused().get(app);
              if (now == null) {
                // Only its own end may take a game away.
                assertThat(phone.endedGames)
                    .as(what)
                    .anyMatch(
                        ended ->
                            continues(game, ended)
                                && Playback.of(ended, Output.NONE).game().finished());
              } else {
                assertThat(now.rewound() || continues(game, now)).as(what).isTrue();
              }
            });
    for (String text : before.listed()) {
      assertThat(after.listed()).as(what).anyMatch(kept -> isNearly(text, kept));
    }
    before
        .draftLengths()
        .forEach(
            (draft, length) -> {
              boolean filed = after.listed().size() > before.listed().size();
              int now = after.draftLengths().get(draft);
              assertThat(filed || length == SAVED || now == SAVED || now >= length - 1)
                  .as(what)
                  .isTrue();
            });
  }

  /** A name that is being typed may gain anything, and lose or change its last character. */
  private static boolean isNearly(String text, String kept) {
    if (!text.contains("\t")) {
      return kept.equals(text);
    }
    String name = text.substring(text.lastIndexOf('\t') + 1);
    return name.length() <= 1
        || kept.contains(name.substring(0, name.length() - 1))
        || (kept.contains("\t") && kept.length() >= text.length() - 1);
  }

  private static boolean continues(Replay earlier, Replay later) {
    return later.setup().equals(earlier.setup()) && later.millis() >= earlier.millis();
  }

  private static String scoreKey(Replay game) {
    return game.setup().program().id() + " " + TopScore.table(game.setup());
  }

  private static Holdings holdings(Storage storage) {
    Map<String, Integer> scores = new HashMap<>();
    Map<String, Replay> paused = new HashMap<>();
    for (Program app : BuiltInApps.builtIn()) {
      storage
          .topScores(app.id())
          .forEach(top -> scores.put(app.id() + " " + top.table(), top.score()));
      Stream.of("", "daily-2026-12-25")
          .flatMap(challenge -> storage.paused(new Slot(app, challenge)).stream())
          .forEach(
              game -> {
                paused.put(game.slot().name(), game.replay());
                game.result(LocalDate.EPOCH)
                    .ifPresent(
                        top -> scores.merge(scoreKey(game.replay()), top.score(), Math::max));
              });
    }
    new Challenges(storage).all().forEach(each -> scores.put(each.id(), each.best()));
    List<String> listed =
        Stream.of(TextList.values())
            .filter(list -> list != TextList.CHALLENGES)
            .flatMap(list -> storage.texts(list).stream())
            .toList();
    int notes =
        storage
            .tuneStorage()
            .draft()
            .map(tune -> listed.contains(tune.toRtttl()) ? SAVED : tune.notes().size())
            .orElse(0);
    return new Holdings(
        scores,
        paused,
        listed,
        Map.of(Draft.MESSAGE, storage.draft(Draft.MESSAGE).length(), Draft.TUNE, notes));
  }
}
