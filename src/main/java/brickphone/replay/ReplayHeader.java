package brickphone.replay;

import brickphone.core.Memory;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the lines before a replay's first event. They may come in any order. */
final class ReplayHeader {
  static final List<String> WORDS =
      List.of("brickphone", "app", "revision", "seed", "set", "memory", "rewound");

  private record Said(String value, int line) {}

  private final Map<String, Said> said = new LinkedHashMap<>();
  private final Memory memory = new Memory();
  private int errorLine;

  void read(String word, ReplayLine line, int number) {
    switch (word) {
      case "brickphone" -> checkFormat(line.number("the format version", 1, Integer.MAX_VALUE));
      case "app" -> say(word, line.word("the app's id"), number);
      case "revision" -> say(word, "" + line.number("the revision", 1, Integer.MAX_VALUE), number);
      case "seed" -> say(word, "" + line.number("the seed", 0, Long.MAX_VALUE), number);
      case "set" -> say("set " + line.word("an option"), line.word("the option's value"), number);
      case "memory" -> remember(line.word("a memory key"), line.jsonString());
      default -> say(word, "", number);
    }
  }

  private static void checkFormat(long format) {
    if (format > Replay.FORMAT) {
      throw BadInputException.tooNew(
          "this is replay format "
              + format
              + ", and this Brickphone reads format "
              + Replay.FORMAT
              + ". Get a newer Brickphone.");
    }
  }

  private void say(String what, String value, int number) {
    Said before = said.putIfAbsent(what, new Said(value, number));
    if (before != null && !before.value().equals(value)) {
      throw new BadInputException(
          "line "
              + before.line()
              + " already has "
              + Spelling.quote(what + " " + before.value())
              + ". Keep one of the two.");
    }
  }

  private void remember(String key, String text) {
    try {
      memory.put(key, text);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(e.getMessage() + ".");
    }
  }

  boolean rewound() {
    return said.containsKey("rewound");
  }

  /** Returns the line that the last error of {@link #toSetup} was on, or 0. */
  int errorLine() {
    return errorLine;
  }

  Setup toSetup(List<Program> programs) {
    Said app = said.get("app");
    if (app == null) {
      throw new BadInputException(
          "no app is named. Start the replay with a line such as \"app snake\".");
    }
    errorLine = app.line();
    Setup setup = Setup.of(program(app.value(), programs)).withMemory(memory.toMap());
    for (Map.Entry<String, Said> entry : said.entrySet()) {
      String what = entry.getKey();
      String value = entry.getValue().value();
      errorLine = entry.getValue().line();
      if (what.equals("seed")) {
        setup = setup.withSeed(Long.parseLong(value));
      } else if (what.equals("revision")) {
        setup = revise(setup, Integer.parseInt(value));
      } else if (what.startsWith("set ")) {
        setup = SetupParser.set(setup, what.substring("set ".length()), value);
      }
    }
    return setup;
  }

  private static Program program(String id, List<Program> programs) {
    try {
      return SetupParser.program(id, programs);
    } catch (BadInputException unknown) {
      throw new BadInputException(
          unknown.getMessage() + "\nFor an app of your own, add --app FILE.");
    }
  }

  private static Setup revise(Setup newest, int revision) {
    if (revision > newest.revision()) {
      throw BadInputException.tooNew(
          "this needs revision "
              + revision
              + " of "
              + newest.program().id()
              + ", and the newest here is "
              + newest.revision()
              + ". Get a newer version.");
    }
    return newest.withRevision(revision);
  }
}
