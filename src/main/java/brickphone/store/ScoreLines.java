package brickphone.store;

import brickphone.shell.storage.TopScore;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of the scores file, such as {@code snake level:5 maze:0 = 118 2026-12-25}. */
final class ScoreLines {
  /** The key of an app that is named like the file's own line. No id has a slash. */
  private static final String FORMAT_APP = "app/" + KeyValueFile.FORMAT_KEY;

  /** A score, perhaps with its thousands grouped, and then whatever was typed for its date. */
  private static final Pattern VALUE =
      Pattern.compile("(\\d{1,3}(?:[,. ']\\d{3}\\b){1,3}|\\d{1,10})(?:[\\s,;]+(.*))?");

  /** An app and its options, with only a colon or a space before the score. */
  private static final Pattern NO_EQUALS =
      Pattern.compile(
          "^(\\s*[\\w-]+(?:[\\s,]+[a-zA-Z][\\w-]*\\s*:\\s*[\\w-]+){0,16}+)(?:\\s*:\\s*|\\s+)(?=\\d[^=]*$)");

  private static final Pattern DATE = Pattern.compile("(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)\\b.*");

  private ScoreLines() {}

  /** Gives each table one key, however it was typed. Of two lines for it, the better counts. */
  static @Nullable KeyValueLine parse(String line, Map<String, String> earlier) {
    KeyValueLine entry = KeyValueLine.parse(NO_EQUALS.matcher(line).replaceFirst("$1 = "));
    if (entry == null || !VALUE.matcher(entry.value()).matches()) {
      return null;
    }
    String[] words = entry.key().replaceAll("\\s*:\\s*", ":").split("[\\s,]+", -1);
    Arrays.sort(words, 1, words.length);
    String key = escape(String.join(" ", words).strip());
    return new KeyValueLine(
        key, better(earlier.getOrDefault(key, entry.value()), entry.value()), entry.comment());
  }

  static String key(TopScore score) {
    return escape((score.appId() + " " + score.table()).strip());
  }

  private static String escape(String key) {
    return key.equals(KeyValueFile.FORMAT_KEY) ? FORMAT_APP : key;
  }

  static String value(TopScore score) {
    return score.date() == null ? "" + score.score() : score.score() + " " + score.date();
  }

  static TopScore score(String key, String value) {
    String[] words = (key.equals(FORMAT_APP) ? KeyValueFile.FORMAT_KEY : key).split(" ", 2);
    String table = words.length == 2 ? words[1] : "";
    return new TopScore(words[0], table, points(value), date(value).orElse(null));
  }

  static String better(String old, String challenger) {
    return points(challenger) > points(old) ? challenger : old;
  }

  static int points(String value) {
    String digits = VALUE.matcher(value).replaceFirst("$1").replaceAll("\\D", "");
    return (int) Math.min(Integer.MAX_VALUE, Long.parseLong(digits));
  }

  private static Optional<LocalDate> date(String value) {
    Matcher date = DATE.matcher(VALUE.matcher(value).replaceFirst("$2"));
    try {
      return date.matches()
          ? Optional.of(LocalDate.of(number(date, 1), number(date, 2), number(date, 3)))
          : Optional.empty();
    } catch (DateTimeException impossible) {
      return Optional.empty();
    }
  }

  private static int number(Matcher date, int group) {
    return Integer.parseInt(date.group(group));
  }
}
