package brickphone.cli;

import brickphone.api.Option;
import brickphone.core.Program;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skins;
import brickphone.store.UserDirectories;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(name = "list", description = "List the apps with their options, the skins and the covers.")
final class ListCommand implements Callable<Integer> {
  @ParentCommand Brickphone parent = new Brickphone();

  @Override
  public Integer call() {
    UserDirectories home = parent.home();
    StringBuilder text = new StringBuilder("Apps\n");
    for (Program program : parent.installedApps()) {
      text.append(row("  " + program.id(), program.about().name()));
      for (Option option : program.about().options()) {
        List<String> values = option.choices().stream().map(Option.Choice::value).toList();
        text.append(
            row(
                "    " + option.key(),
                String.join(" ", values) + " (default " + option.defaultValue() + ")"));
      }
    }
    text.append("\nSkins\n  ").append(String.join("\n  ", new Skins(home.skins()).names()));
    text.append("\n\nCovers\n  ").append(String.join(" ", Cover.names()));
    System.out.println(text);
    return Brickphone.OK;
  }

  private static String row(String left, String right) {
    return String.format(Locale.ROOT, "%-15s %s\n", left, right);
  }
}
