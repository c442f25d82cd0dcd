package brickphone.web.storage;

import brickphone.replay.Replay;
import brickphone.shell.storage.TopScore;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The top scores and their games. A score is part of its key, so a tab that has not yet heard of a
 * higher one can't overwrite it.
 */
record Scores(Items items) {
  List<TopScore> best(String appId) {
    Map<String, TopScore> tables = new TreeMap<>();
    for (TopScore score : all(appId)) {
      tables.merge(score.table(), score, (one, other) -> one.score() > other.score() ? one : other);
    }
    return List.copyOf(tables.values());
  }

  boolean offer(TopScore score, Replay game) {
    return offer(score, game.toText());
  }

  /** A backup may have a score without its replay, for which there was no room. */
  boolean offer(TopScore score, @Nullable String replay) {
    List<TopScore> rivals =
        all(score.appId()).stream().filter(old -> old.table().equals(score.table())).toList();
    if (rivals.stream().anyMatch(old -> old.score() >= score.score())) {
      return false;
    }
    items.put("score/" + name(score), Objects.toString(score.date(), ""));
    for (TopScore beaten : rivals) {
      items.remove("score/" + name(beaten));
      items.remove("record/" + name(beaten));
    }
    if (replay != null) {
      items.put("record/" + name(score), replay);
    }
    return true;
  }

  Optional<String> replay(TopScore score) {
    return items.get("record/" + name(score));
  }

  private List<TopScore> all(String appId) {
    List<TopScore> scores = new ArrayList<>();
    String folder = "score/" + appId + "/";
    items.under(folder).forEach((key, date) -> parse(folder + key, date).ifPresent(scores::add));
    return scores;
  }

  /** Reads an item such as {@code score/snake/level:5 maze:0/120}. */
  static Optional<TopScore> parse(String key, String date) {
    int afterApp = key.indexOf('/', "score/".length());
    int afterTable = key.lastIndexOf('/');
    if (afterApp < 0 || afterApp == afterTable) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new TopScore(
              key.substring("score/".length(), afterApp),
              key.substring(afterApp + 1, afterTable),
              Integer.parseInt(key.substring(afterTable + 1)),
              date.isEmpty() ? null : LocalDate.parse(date)));
    } catch (NumberFormatException | DateTimeException notAScore) {
      return Optional.empty(); // It stays where it is, and the other scores still count.
    }
  }

  private static String name(TopScore score) {
    return score.appId() + "/" + score.table() + "/" + score.score();
  }
}
