package brickphone.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Words for messages about typos. */
public final class Spelling {
  private static final int LONGEST_QUOTE = 40;
  private static final int LONGEST_LIST = 40;

  private Spelling() {}

  /** Returns a message such as: unknown key "nav". Did you mean "navi"? */
  public static String unknown(String what, String word, Collection<String> valid) {
    String error = "unknown " + what + " " + quote(word) + ".";
    String nearest = nearest(word, valid);
    if (nearest == null) {
      return error + " There are none to choose from.";
    }
    boolean close = isClose(word, nearest);
    return close || valid.size() > LONGEST_LIST
        ? error + " Did you mean " + quote(nearest) + "?"
        : error + " Use one of: " + String.join(", ", valid) + ".";
  }

  /** Returns the valid word of which this one is probably a typo. */
  public static Optional<String> nearMiss(String word, Collection<String> valid) {
    return Optional.ofNullable(nearest(word, valid)).filter(nearest -> isClose(word, nearest));
  }

  private static boolean isClose(String word, String other) {
    return word.length() > 2 && distance(word, other) <= (word.length() + 1) / 3;
  }

  /** Quotes a user's word for a message: cut short, and with nothing that upsets a terminal. */
  public static String quote(String word) {
    boolean tooLong = word.length() > LONGEST_QUOTE;
    return Json.quote(tooLong ? word.substring(0, LONGEST_QUOTE) + "..." : word);
  }

  private static @Nullable String nearest(String word, Collection<String> valid) {
    return valid.stream().min(Comparator.comparingInt(other -> distance(word, other))).orElse(null);
  }

  /** Counts the letters to add, drop, change or swap. */
  private static int distance(String typed, String b) {
    if (typed.length() > LONGEST_QUOTE + b.length()) {
      return typed.length();
    }
    String a = typed.toLowerCase(Locale.ROOT);
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
