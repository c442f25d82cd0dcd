package brickphone.shell.storage;

import brickphone.api.About;
import brickphone.api.Option;
import brickphone.core.Setup;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The best result in one table.
 *
 * @param table the options that have scores of their own, such as {@code level:5 maze:0}
 */
public record TopScore(String appId, String table, int score, LocalDate date) {
  public static TopScore of(Setup setup, int score, LocalDate date) {
    return new TopScore(setup.program().id(), table(setup), score, date);
  }

  public static String table(Setup setup) {
    Set<String> choices = new TreeSet<>();
    for (Option option : setup.program().about().options()) {
      if (!option.sharesScores()) {
        choices.add(option.key() + ":" + setup.options().get(option.key()));
      }
    }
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
