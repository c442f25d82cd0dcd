package brickphone.shell.game;

import brickphone.replay.Notes.Rival;
import brickphone.shell.challenge.Challenge;
import brickphone.shell.challenge.Daily;
import brickphone.shell.ui.ListPage;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Today's daily game, the recent ones and the last rivals, each with its standing. */
final class ChallengeList extends ListPage {
  private static final int MOST_DAILIES = 14;

  private final GameController games;

  ChallengeList(GameController games) {
    super(games.shell(), "Challenges");
    this.games = games;
  }

  static String title(Challenge challenge) {
    Rival rival = challenge.rival();
    return rival == null
        ? Daily.dateIn(challenge.id()).map(Daily::label).orElse("")
        : rival.label();
  }

  /** Returns what is listed. An old daily game is left out, unless a try at it is paused. */
  private List<Challenge> listed() {
    String today = Daily.id(shell.today());
    List<Challenge> all = games.challenges.stored.all();
    List<String> dates =
        all.stream()
            .filter(each -> each.rival() == null)
            .map(Challenge::id)
            .sorted(Comparator.reverseOrder())
            .limit(MOST_DAILIES)
            .toList();
    return Stream.concat(
            games.challenges.stored.find(today).stream(),
            all.stream().filter(each -> !each.id().equals(today)))
        .filter(each -> games.menus.withId(each.app()).isPresent())
        .filter(
            each ->
                each.rival() != null
                    || each.id().equals(today)
                    || dates.contains(each.id())
                    || isPaused(each))
        .toList();
  }

  @Override
  protected List<Entry> entries() {
    String today = Daily.id(shell.today());
    return listed().stream()
        .map(
            each ->
                new Entry(
                    each.id().equals(today) ? "Today" : title(each),
                    isPaused(each) ? "Paused" : standing(each),
                    () -> games.menus.open(each)))
        .toList();
  }

  private boolean isPaused(Challenge challenge) {
    return shell.storage().hasPaused(challenge.slotName());
  }

  private static String standing(Challenge challenge) {
    Rival rival = challenge.rival();
    if (rival == null) {
      return challenge.tries() == 0 ? "New" : "" + challenge.best();
    }
    int lead = challenge.best() - rival.score();
    return lead > 0 ? "Won" : lead == 0 ? "Tied" : lead + "";
  }
}
