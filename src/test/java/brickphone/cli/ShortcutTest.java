package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class ShortcutTest {
  private static final Map<String, String> VALUES =
      Map.of("--look", "FLAT", "--scale", "3", "--palette", "mint", "--set", "level=9");

  private static void assertReadAsByPicocli(Object command, String... args) {
    CommandLine.ParseResult parsed = Brickphone.commandLine().parseArgs(args);
    Object expected =
        (parsed.hasSubcommand() ? parsed.subcommand() : parsed).commandSpec().userObject();
    assertThat(command).hasSameClassAs(expected).usingRecursiveComparison().isEqualTo(expected);
  }

  @Test
  void knowsEveryOptionOfTheWindow() {
    List<String> args = new ArrayList<>(List.of("play", "snake"));
    for (CommandLine.Model.OptionSpec option :
        Brickphone.commandLine().getSubcommands().get("play").getCommandSpec().options()) {
      if (!option.usageHelp() && !option.versionHelp()) {
        args.add(option.longestName());
        if (option.arity().max() > 0) {
          args.add(VALUES.getOrDefault(option.longestName(), "${user.dir} \"é\""));
        }
      }
    }
    String[] line = args.toArray(String[]::new);
    assertThat(args).contains("--home", "--seed", "--mute");
    assertReadAsByPicocli(Shortcut.read(line), line);
  }

  @Property(seed = "3310", tries = 300)
  void whateverItReadsPicocliReadsTheSame(@ForAll("lines") String line) {
    String[] args = line.isEmpty() ? new String[0] : line.split(" ", -1);
    Object command = Shortcut.read(args);
    if (command != null) {
      assertReadAsByPicocli(command, args);
    }
  }

  @Provide
  Arbitrary<String> lines() {
    String usual =
        "play snake,play snake,--home h,--home=a=b,--home new,--skin play,--mute,--force,"
            + "--set a=b,--set=c=d,--seed 1,--look=lcd,--scale 2,--record x.gif,--no-timeout";
    String odd = "play,list,play list,--home,--home=,--mute=false,--scale 0,--seed -1,--,-h,@x";
    return Arbitraries.frequencyOf(
            Tuple.of(5, Arbitraries.of(usual.split(","))),
            Tuple.of(1, Arbitraries.of(odd.split(","))))
        .list()
        .ofMaxSize(4)
        .map(parts -> String.join(" ", parts));
  }
}
