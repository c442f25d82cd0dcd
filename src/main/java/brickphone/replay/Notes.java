package brickphone.replay;

import brickphone.text.Json;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What a replay's comments say of its player and their race. None of it changes the game.
 *
 * @param by the name that the player gave, or ""
 * @param counted the score that counts for a try which was then rewound
 */
public record Notes(String by, @Nullable Rival rival, OptionalInt counted) {
  public static final Notes NONE = new Notes("", null, OptionalInt.empty());
  public static final int LONGEST_NAME = 12;

  /** Whose game was to be beaten. The name may be "". */
  public record Rival(String name, int score) {
    /** The name for a game of the player's own. */
    public static final String OWN = "Record";

    public Rival {
      name = plain(name);
    }

    public String label() {
      return name.isEmpty() ? "Rival" : name;
    }
  }

  public Notes {
    by = plain(by);
  }

  /** A stranger's name is repeated in chats, where other marks make mentions, markup and links. */
  public static String plain(String name) {
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < name.length() && kept.length() < LONGEST_NAME; i++) {
      char c = name.charAt(i);
      kept.append(Character.isLetterOrDigit(c) || " '-".indexOf(c) >= 0 ? String.valueOf(c) : "");
    }
    return kept.toString().strip();
  }

  /** Returns the notes of a game that has a rival to beat, if any, and nothing else. */
  public static Notes against(@Nullable Rival rival) {
    return new Notes("", rival, OptionalInt.empty());
  }

  public Notes withBy(String name) {
    return new Notes(name, rival, counted);
  }

  /** Returns these notes with what a comment adds. Any other comment adds nothing. */
  Notes with(String comment) {
    String[] words = comment.strip().split(" ", 4);
    if (comment.matches("# by \".*\"\\s*")) {
      return withBy(comment.substring(comment.indexOf('"')));
    } else if (comment.matches("# against \\d{1,9} \".*\"\\s*")) {
      return new Notes(by, new Rival(words[3], Integer.parseInt(words[2])), counted);
    } else if (comment.matches("# counted \\d{1,9}\\s*")) {
      return new Notes(by, rival, OptionalInt.of(Integer.parseInt(words[2])));
    }
    return this;
  }

  String toText() {
    return (by.isEmpty() ? "" : "# by " + Json.quote(by) + "\n")
        + (rival == null
            ? ""
            : "# against " + rival.score() + " " + Json.quote(rival.name()) + "\n")
        + (counted.isEmpty() ? "" : "# counted " + counted.getAsInt() + "\n");
  }
}
