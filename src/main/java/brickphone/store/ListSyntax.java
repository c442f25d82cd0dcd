package brickphone.store;

import brickphone.shell.storage.TextList;
import brickphone.text.BadInputException;
import brickphone.text.Json;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines of a list's file. Their keys mean nothing, so a line may lack one, or repeat one. */
final class ListSyntax implements KeyValueFile.Syntax {
  /** A line in which the first = is RTTTL's own or a tempo's, or that has none. */
  private static final String BARE_TUNE =
      "(?is)[^=]*|([^=]*[:,])?\\s*[a-z]\\s*=\\s*\\d+\\s*[,:].*"
          + "|[^=]*\\b(tempo|bpm)\\s*=\\s*\\d.*";

  private final TextList list;

  ListSyntax(TextList list) {
    this.list = list;
  }

  /** A message may start with anything, such as "#1" or "[brb]". */
  @Override
  public boolean isComment(String line) {
    return list == TextList.OUTBOX
        ? (KeyValueLine.strip(line) + " ").matches("(?s) |#+\\s.*")
        : KeyValueLine.isComment(line);
  }

  @Override
  public @Nullable KeyValueLine parse(String line, Map<String, String> earlier) {
    KeyValueLine item =
        switch (list) {
          case OUTBOX -> message(KeyValueLine.strip(line));
          case TUNES -> tune(line);
          case WORDS, NAMES, CHALLENGES ->
              line.contains("=") ? KeyValueLine.parse(line) : bare(line);
        };
    return item != null && (item.key().isEmpty() || earlier.containsKey(item.key()))
        ? new KeyValueLine("entry " + (earlier.size() + 1), item.value(), item.comment())
        : item;
  }

  private static KeyValueLine bare(String text) {
    return new KeyValueLine("", KeyValueLine.strip(text), "");
  }

  private static @Nullable KeyValueLine tune(String line) {
    String text = line.replaceFirst("\\s#\\s[^:]*$", "");
    return text.matches(BARE_TUNE) ? bare(text) : KeyValueLine.parse(line);
  }

  /** All of a line is the message, but for the key and the quotes that the phone writes. */
  private static KeyValueLine message(String line) {
    if (!line.matches("(?s)text\\.\\d+\\s*=.*")) {
      return bare(line);
    }
    String[] sides = line.split("\\s*=\\s*", 2);
    try {
      StringBuilder unquoted = new StringBuilder();
      if (Json.unquote(sides[1], 0, unquoted) == sides[1].length()) {
        return new KeyValueLine(sides[0], unquoted.toString(), "");
      }
    } catch (BadInputException notQuoted) {
      // Then it stands as it was typed.
    }
    return new KeyValueLine(sides[0], sides[1], "");
  }
}
