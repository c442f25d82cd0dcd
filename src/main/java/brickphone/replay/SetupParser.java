package brickphone.replay;

import brickphone.api.Option;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Parses the app, seed and options that a person names, in a replay or on the command line. */
public final class SetupParser {
  private SetupParser() {}

  /** Returns the first of the programs that has the id. */
  public static Program program(String id, List<Program> programs) {
    List<String> ids = new ArrayList<>();
    for (Program program : programs) {
      if (program.id().equalsIgnoreCase(id)) {
        return program;
      }
      ids.add(program.id());
    }
    throw new BadInputException(Spelling.unknown("app", id, ids));
  }

  /** Returns what to tell the author of an app whose id another app has. */
  public static String idTaken(Program program) {
    return "another app has the id "
        + Spelling.quote(program.id())
        + ". Rename yours, or give it About.withId.";
  }

  public static long seed(String typed) {
    ReplayLine line = new ReplayLine(typed);
    long seed = line.number("the seed", 0, Long.MAX_VALUE);
    line.end();
    return seed;
  }

  /** Returns the setup with one option set, or says which keys and values there are. */
  public static Setup set(Setup setup, String typedKey, String typedValue) {
    String key = typedKey.strip().toLowerCase(Locale.ROOT);
    String value = typedValue.strip().toLowerCase(Locale.ROOT);
    for (Option option : setup.program().about().options()) {
      if (!option.key().equals(key)) {
        continue;
      }
      String chosen = option.has(value) ? value : value.replaceFirst("^\\+?0*(?=\\d+$)", "");
      if (!option.has(chosen)) {
        List<String> values = option.choices().stream().map(Option.Choice::value).toList();
        throw new BadInputException(Spelling.unknown(key, value, values));
      }
      return setup.withOptions(Map.of(key, chosen));
    }
    throw new BadInputException(Spelling.unknown("option", key, setup.options().keySet()));
  }
}
