package brickphone.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A choice that the player makes in the app's menu, before a game. Immutable.
 *
 * <pre>{@code
 * static final Option WALLS =
 *     Option.named("walls", "Walls").withChoice("off", "None").withChoice("on", "All round");
 *
 * boolean walls = phone.option("walls").equals("on");
 * }</pre>
 *
 * <p>Each choice has a top score of its own, unless the option is {@link #withSharedScores}.
 */
public final class Option {
  /**
   * One entry of an option's menu.
   *
   * <pre>{@code
   * String firstLabel = option.choices().get(0).label();
   * }</pre>
   *
   * @param value what {@link Phone#option} returns, and what a replay says
   * @param label what the menu shows
   * @param preview a picture of up to 78×28 for the menu, or null
   */
  public record Choice(String value, String label, @Nullable Sprite preview) {}

  private final String key;
  private final String title;
  private final List<Choice> choices;
  private final String defaultValue;
  private final boolean sharesScores;

  /** Each choice's help by its value, and the option's own under "". */
  private final Map<String, String> help;

  private Option(
      String key,
      String title,
      List<Choice> choices,
      String defaultValue,
      boolean sharesScores,
      Map<String, String> help) {
    this.key = key;
    this.title = requireNonNull(title, "the option's title is null");
    this.choices = List.copyOf(choices);
    this.defaultValue = defaultValue;
    this.sharesScores = sharesScores;
    this.help = help;
  }

  /** Starts an option with no choices yet. The key is a lower-case word. */
  public static Option named(String key, String title) {
    return new Option(Words.check("An option's key", key), title, List.of(), "", false, Map.of());
  }

  /** Returns the option {@code level}, from 1 to at most 9, which the menu shows as rising bars. */
  public static Option level(int highest, int byDefault) {
    if (highest < 1 || highest > 9) {
      throw new IllegalArgumentException("There can be 1 to 9 levels, not " + highest);
    }
    Option option = named("level", "Level");
    for (int level = 1; level <= highest; level++) {
      option = option.withChoice(Integer.toString(level), "Level " + level);
    }
    return option.withDefault(Integer.toString(byDefault));
  }

  /** Adds a choice. The value is a lower-case word or a number. The first is the default. */
  public Option withChoice(String value, String label) {
    return with(new Choice(value, label, null));
  }

  /** Adds a choice that the menu shows with a picture. */
  public Option withChoice(String value, String label, Sprite preview) {
    return with(new Choice(value, label, preview));
  }

  private Option with(Choice choice) {
    requireNonNull(choice.label(), "the choice's label is null");
    if (has(Words.check("A choice's value", choice.value()))) {
      throw new IllegalArgumentException(key + " has the choice " + choice.value() + " twice");
    }
    List<Choice> more = new ArrayList<>(choices);
    more.add(choice);
    String byDefault = choices.isEmpty() ? choice.value() : defaultValue;
    return new Option(key, title, more, byDefault, sharesScores, help);
  }

  /** Makes one of the choices so far the default. */
  public Option withDefault(String value) {
    return new Option(key, title, choices, checked(value), sharesScores, help);
  }

  /** Sets a few words that say what the option does, for a player who rests on it in the menu. */
  public Option withHelp(String text) {
    return withHelpUnder("", text);
  }

  /** Sets such words for one of the choices so far. Bars and pictures show none. */
  public Option withHelp(String value, String text) {
    return withHelpUnder(checked(value), text);
  }

  private Option withHelpUnder(String value, String text) {
    Map<String, String> more = new HashMap<>(help);
    more.put(value, requireNonNull(text, "the help is null"));
    return new Option(key, title, choices, defaultValue, sharesScores, more);
  }

  private String checked(String value) {
    if (!has(value)) {
      throw new IllegalArgumentException(key + " has no choice " + value);
    }
    return value;
  }

  /** Says that the choice makes a game no easier or harder, so all choices share a top score. */
  public Option withSharedScores() {
    return new Option(key, title, choices, defaultValue, true, help);
  }

  /** Returns whether one of the choices has this value. */
  public boolean has(String value) {
    for (Choice choice : choices) {
      if (choice.value().equals(value)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the word that {@link Phone#option} and replays know the option by. */
  public String key() {
    return key;
  }

  /** Returns the option's entry in the app's menu. */
  public String title() {
    return title;
  }

  /** Returns the words that say what the option does, or "". */
  public String help() {
    return help("");
  }

  /** Returns the words that say what a choice means, or "". */
  public String help(String value) {
    return help.getOrDefault(value, "");
  }

  /** Returns the choices, in menu order. */
  public List<Choice> choices() {
    return choices;
  }

  /** Returns the value that holds until the player chooses another. */
  public String defaultValue() {
    return defaultValue;
  }

  /** Returns whether all choices share one top score. */
  public boolean sharesScores() {
    return sharesScores;
  }
}
