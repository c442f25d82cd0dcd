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
    items.put("record/" + name(score), game.toText());
    return true;
  }

  Optional<String> replay(TopScore score) {
    return items.get("record/" + name(score));
  }

  private List<TopScore> all(String appId) {
    List<TopScore> scores = new ArrayList<>();
    for (Map.Entry<String, String> item : items.under("score/" + appId + "/").entrySet()) {
      int slash = item.getKey().lastIndexOf('/');
      try {
        int points = Integer.parseInt(item.getKey().substring(slash + 1));
        String table = item.getKey().substring(0, Math.max(0, slash));
        LocalDate date = item.getValue().isEmpty() ? null : LocalDate.parse(item.getValue());
        scores.add(new TopScore(appId, table, points, date));
      } catch (NumberFormatException | DateTimeException notAScore) {
        // It stays where it is, and the other scores still count.
      }
    }
    return scores;
  }

  private static String name(TopScore score) {
    return score.appId() + "/" + score.table() + "/" + score.score();
  }
}
