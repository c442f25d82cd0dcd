package brickphone.shell.challenge;

import brickphone.core.Setup;
import brickphone.link.Links;
import brickphone.shell.storage.PausedGame;
import brickphone.shell.storage.Purpose;
import brickphone.shell.storage.Storage;
import brickphone.shell.storage.TextList;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The stored challenges, a line each. Nothing here depends on today's date but the streak that is
 * shown, so a wrong clock loses nothing. Two lines for one challenge count as the best of both.
 */
public final class Challenges {
  private static final int MOST_RIVALS = 20;

  /** Past this many characters, the oldest daily games keep their scores but not their keys. */
  private static final int ROOM = 400_000;

  private final Storage storage;

  /** A menu asks at every drawing, so the lines are parsed only when they change. */
  private List<String> lines = List.of();

  private final Map<String, Challenge> byId = new LinkedHashMap<>();

  public Challenges(Storage storage) {
    this.storage = storage;
  }

  /** Returns them all, from the line that was written last. */
  public List<Challenge> all() {
    List<Challenge> all = new ArrayList<>(read().values());
    Collections.reverse(all);
    return all;
  }

  /** Returns a challenge as it stands. A daily game that has never been tried is there too. */
  public Optional<Challenge> find(String id) {
    // The player's own game has no id, and its menu must not wait for the list to be read.
    return id.isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(read().get(id)).or(() -> Daily.dateIn(id).map(Challenge::daily));
  }

  /** Returns the days in a row with a finished try. Today's need not have been played yet. */
  public int streak(LocalDate today) {
    read();
    // After a flight to the west, the latest of those days can be tomorrow.
    LocalDate day = today.plusDays(1);
    while (!isInStreak(day) && !day.isBefore(today)) {
      day = day.minusDays(1);
    }
    int days = 0;
    while (isInStreak(day.minusDays(days))) {
      days++;
    }
    return days;
  }

  private boolean isInStreak(LocalDate day) {
    Challenge daily = byId.get(Daily.id(day));
    return daily != null && daily.inStreak();
  }

  /** Counts a new try, for the daily game as well if the rival's is one. */
  public void started(Challenge challenge, Setup setup) {
    if (find(challenge.id()).isEmpty()) {
      keep(challenge);
    }
    for (Challenge tried : triedBy(challenge.id(), setup)) {
      keep(tried.with(tried.tries() + 1, 0, false, ""));
    }
    makeRoom();
  }

  /**
   * Counts what a try has scored, unless it has been rewound.
   *
   * @param finished false for one that was given up, which does not keep up the streak
   */
  public void count(PausedGame game, boolean finished) {
    if (game.purpose() instanceof Purpose.Try attempt && !game.replay().rewound()) {
      String link = game.score() > 0 && Links.canHold(game.replay()) ? Links.to(game.replay()) : "";
      for (Challenge tried : triedBy(attempt.challenge(), game.replay().setup())) {
        keep(tried.with(0, game.score(), finished && attempt.onItsDay(), link));
      }
    }
  }

  private List<Challenge> triedBy(String id, Setup setup) {
    String daily = Daily.dateOf(setup).map(Daily::id).orElse(id);
    return Stream.of(daily, id).distinct().flatMap(each -> find(each).stream()).toList();
  }

  private void makeRoom() {
    int rivals = 0;
    int size = 0;

    for (Challenge challenge : all()) {
      size += challenge.toLine().length();
      boolean paused = storage.hasPaused(challenge.slotName());
      if (challenge.rival() != null && ++rivals > MOST_RIVALS && !paused) {
        remove(linesOf(challenge));
      } else if (size > ROOM && challenge.rival() == null && !challenge.bestGame().isEmpty()) {
        keep(challenge.withoutBestGame());
      }
    }
  }

  /** The new line comes first, so that a power cut between the two loses neither. */
  private void keep(Challenge challenge) {
    List<String> old = linesOf(challenge);
    storage.addText(TextList.CHALLENGES, challenge.toLine());
    remove(old);
  }

  private List<String> linesOf(Challenge challenge) {
    return storage.texts(TextList.CHALLENGES).stream()
        .filter(line -> line.startsWith(challenge.id() + " "))
        .toList();
  }

  private void remove(List<String> old) {
    old.forEach(line -> storage.removeText(TextList.CHALLENGES, line, 0));
  }

  private Map<String, Challenge> read() {
    List<String> stored = storage.texts(TextList.CHALLENGES);
    if (!stored.equals(lines)) {
      lines = stored;
      byId.clear();
      for (String line : stored) {
        Challenge.parse(line).ifPresent(found -> byId.merge(found.id(), found, Challenge::merged));
      }
    }
    return byId;
  }
}
