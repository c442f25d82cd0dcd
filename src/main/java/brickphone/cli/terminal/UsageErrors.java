package brickphone.cli.terminal;

import static java.util.Objects.requireNonNull;

import brickphone.apps.BuiltInApps;
import brickphone.loader.AppFile;
import brickphone.replay.Replay;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Works out what was meant by a command line that picocli refuses. */
public final class UsageErrors {
  private UsageErrors() {}

  /** Returns whether the line names a replay, perhaps with options of watch, but no command. */
  public static boolean lacksOnlyWatch(ParameterException error) {
    CommandLine line = error.getCommandLine();
    if (!(error instanceof UnmatchedArgumentException unknown)
        || line.getParent() != null
        || line.getParseResult().hasSubcommand()) {
      return false;
    }
    List<String> words = unknown.getUnmatched();
    CommandSpec watch = requireNonNull(line.getSubcommands().get("watch")).getCommandSpec();
    boolean option = watch.optionsMap().containsKey(words.get(0).split("=", -1)[0]);
    return words.stream().limit(option ? words.size() : 1).anyMatch(Replay::isNamedAsOne);
  }

  public static BadInputException explain(ParameterException error) {
    if (error.getCause() instanceof BadInputException cause) {
      return cause;
    }
    CommandLine line = error.getCommandLine();
    String fix = "See " + line.getCommandSpec().qualifiedName() + " --help.";
    if (error instanceof MissingParameterException
        && line.getUnmatchedArguments().stream().anyMatch(word -> !word.startsWith("--"))) {
      fix = "Put -- before a text or a name that starts with a dash. " + fix;
    } else if (error instanceof UnmatchedArgumentException unknown) {
      if (line.getParent() == null && !unknown.isUnknownOption()) {
        return notACommand(unknown.getUnmatched().get(0), line);
      } else if (!unknown.getSuggestions().isEmpty()) {
        fix = "Did you mean " + unknown.getSuggestions().get(0) + "? " + fix;
      }
    }
    return new BadInputException(error.getMessage() + "\n" + fix);
  }

  private static BadInputException notACommand(String word, CommandLine line) {
    return new BadInputException(
        AppFile.isNamedAsApp(word) || BuiltInApps.has(word)
            ? "a command must come first. Try: play " + word
            : Spelling.unknown("command", word, line.getSubcommands().keySet()));
  }
}
