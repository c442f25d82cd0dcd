package brickphone.shell.game;

import static java.util.Objects.requireNonNull;

import brickphone.api.About;
import brickphone.api.Option;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.shell.challenge.Daily;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.Slot;
import brickphone.shell.ui.ChoicePages;
import brickphone.shell.ui.TextPage;
import java.util.List;
import java.util.function.Consumer;

/** One game's menu, built from what its app declares. */
final class GameMenu extends AppMenu {
  private final Program program;

  GameMenu(GameController games, Program program) {
    super(games, Slot.own(program), program.about().name());
    this.program = program;
  }

  @Override
  protected List<Entry> entries() {
    About about = program.about();

    List<Entry> entries = firstEntries();
    entries.add(new Entry("New game", () -> games.askToStart("New game", program)));
    boolean isDailyApp = program.id().equals(Daily.APP);
    if (program.isBuiltIn() && isDailyApp) {
      entries.add(games.menus.dailyEntry("Daily game"));
    }
    Setup setup = shell.settings().setup(program, ignored -> {});
    for (Option option : about.options()) {
      entries.add(entry(option, requireNonNull(setup.options().get(option.key()))));
    }
    entries.add(new Entry("Top score", () -> shell.open(new TopScorePage(games, setup))));
    if (!about.instructions().isBlank()) {
      entries.add(
          new Entry(
              "Instructions",
              () -> shell.open(new TextPage(shell, about.name(), about.instructions()))));
    }
    if (program.isBuiltIn() && !isDailyApp) {
      // The phone may open on any game's menu, and the last row is one press above the first.
      entries.add(games.menus.dailyEntry("Daily Snake"));
    }
    if (games.menus.isOneGame() && !games.challenges.stored.all().isEmpty()) {
      entries.add(games.menus.challengesEntry());
    }
    return entries;
  }

  private Entry entry(Option option, String value) {
    String shown = value;
    for (Option.Choice choice : option.choices()) {
      if (choice.value().equals(value) && !ChoicePages.countsFromOne(option.choices())) {
        shown = choice.label();
      }
    }
    return new Entry(option.title(), shown, () -> change(option, value)).withHelp(option.help());
  }

  private void change(Option option, String current) {
    Consumer<String> keep = value -> shell.set(Settings.key(program, option.key()), value);
    shell.open(
        ChoicePages.of(shell, option.title(), option.choices(), option::help, current, keep));
  }
}
