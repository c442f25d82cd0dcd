package brickphone.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/**
 * What an app declares about itself. The phone builds the app's menu from it. Immutable.
 *
 * <pre>{@code
 * public About about() {
 *   return About.named("Pong")
 *       .withInstructions("Move with 2 and 8.")
 *       .withOption(Option.level(5, 2));
 * }
 * }</pre>
 */
public final class About {
  private final String id;
  private final String name;
  private final String help;
  private final String instructions;
  private final List<Option> options;
  private final int revision;
  private final boolean choosing;

  private About(
      String id,
      String name,
      String help,
      String instructions,
      List<Option> options,
      int revision,
      boolean choosing) {
    this.id = Words.check("An app's id", id);
    this.name = name;
    this.help = requireNonNull(help, "the help is null");
    this.instructions = requireNonNull(instructions, "the instructions are null");
    this.options = List.copyOf(options);
    this.revision = revision;
    this.choosing = choosing;
  }

  /** Starts a declaration. The id follows from the name: "Moon Lander" is {@code moon-lander}. */
  public static About named(String name) {
    return new About(Words.from(name), name, "", "", List.of(), 1, false);
  }

  /** Sets the word that replays and top scores know the app by, so that its name may change. */
  public About withId(String id) {
    return new About(id, name, help, instructions, options, revision, choosing);
  }

  /** Sets a few words that say what the app is, for a player who rests on it in Games. */
  public About withHelp(String help) {
    return new About(id, name, help, instructions, options, revision, choosing);
  }

  /** Sets the text of the Instructions page. The phone wraps it. */
  public About withInstructions(String instructions) {
    return new About(id, name, help, instructions, options, revision, choosing);
  }

  /** Adds an entry to the app's menu. */
  public About withOption(Option option) {
    if (option.choices().isEmpty()) {
      throw new IllegalArgumentException("The option " + option.key() + " has no choices");
    }
    for (Option other : options) {
      if (other.key().equals(option.key())) {
        throw new IllegalArgumentException("Two options have the key " + option.key());
      }
    }
    List<Option> more = new ArrayList<>(options);
    more.add(option);
    return new About(id, name, help, instructions, more, revision, choosing);
  }

  /**
   * Sets the newest revision of the rules, 1 at first. Raise it when the rules change, and keep the
   * old ones for a lower {@link Phone#revision}, so that old replays still play.
   */
  public About withRevision(int revision) {
    if (revision < 1) {
      throw new IllegalArgumentException("Revisions start at 1, not " + revision);
    }
    return new About(id, name, help, instructions, options, revision, choosing);
  }

  /**
   * Says that the game is played by choosing with 5, as cards are, and not by steering. The
   * computer's Enter then arrives as 5, and Esc pauses.
   */
  public About withChoosing() {
    return new About(id, name, help, instructions, options, revision, true);
  }

  /** Returns the word that replays and top scores know the app by. */
  public String id() {
    return id;
  }

  /** Returns the name shown in menus. */
  public String name() {
    return name;
  }

  /** Returns the words that say what the app is, or "". */
  public String help() {
    return help;
  }

  /** Returns the text of the Instructions page, or "". */
  public String instructions() {
    return instructions;
  }

  /** Returns the options, in menu order. */
  public List<Option> options() {
    return options;
  }

  /** Returns the newest revision of the rules. */
  public int revision() {
    return revision;
  }

  /** Returns whether the game is played by choosing. */
  public boolean choosing() {
    return choosing;
  }
}
