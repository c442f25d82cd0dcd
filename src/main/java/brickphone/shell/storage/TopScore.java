package brickphone.shell.storage;

import brickphone.api.About;
import brickphone.api.Option;
import brickphone.core.Setup;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The best result in one table.
 *
 * @param table the options that have scores of their own, such as {@code level:5 maze:0}
 * @param date is null if it is not known
 */
public record TopScore(String appId, String table, int score, @Nullable LocalDate date) {
  public static TopScore of(Setup setup, int score, LocalDate date) {
    return new TopScore(setup.program().id(), table(setup), score, date);
  }

  public static String table(Setup setup) {
    return table(setup, Map.of());
  }

  /** Returns the table of a game that was played with options that the app may since have lost. */
  static String table(Setup setup, Map<String, String> played) {
    Map<String, String> options = new HashMap<>(setup.options());
    options.putAll(played);
    for (Option option : setup.program().about().options()) {
      if (option.sharesScores()) {
        options.remove(option.key());
      }
    }
    Set<String> choices = new TreeSet<>();
    options.forEach((key, value) -> choices.add(key + ":" + value));
    return String.join(" ", choices);
  }

  /** Returns the table as the menus name it, such as "Level 5, No maze". */
  public String label(About about) {
    List<String> chosen = List.of(table.split(" "));
    List<String> labels = new ArrayList<>();
    for (Option option : about.options()) {
      for (Option.Choice choice : option.choices()) {
        if (chosen.contains(option.key() + ":" + choice.value())) {
          labels.add(choice.label());
        }
      }
    }
    return String.join(", ", labels);
  }
}
