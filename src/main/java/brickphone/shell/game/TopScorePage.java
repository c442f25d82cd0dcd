package brickphone.shell.game;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.core.Program;
import brickphone.core.Setup;
import brickphone.shell.storage.TopScore;
import brickphone.shell.ui.MenuPage;
import brickphone.shell.ui.Widgets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The top score for the chosen options, and then the game's other tables. Navi plays it back. */
final class TopScorePage extends MenuPage {
  private final GameController games;
  private final Program program;
  private final List<TopScore> scores = new ArrayList<>();

  TopScorePage(GameController games, Setup setup) {
    super(games.shell());
    this.games = games;
    program = setup.program();
    scores.add(TopScore.of(setup, 0, LocalDate.ofEpochDay(0)));
    for (TopScore score : shell.storage().topScores(program.id())) {
      if (score.table().equals(TopScore.table(setup))) {
        scores.set(0, score);
      } else {
        scores.add(score);
      }
    }
  }

  @Override
  protected int count() {
    return scores.size();
  }

  @Override
  protected void choose(int index) {
    if (scores.get(index).score() == 0) {
      shell.back();
      return;
    }
    shell
        .storage()
        .recordGame(program, scores.get(index))
        .ifPresentOrElse(games::watchOwn, () -> shell.notice("Its replay is missing"));
  }

  @Override
  protected void draw(Screen screen) {
    TopScore top = scores.get(selected());
    Widgets.header(screen, "Top score", shell.path());
    drawLabel(screen, top.label(program.about()));
    screen.centered(Font.LARGE, Integer.toString(top.score()), 19);
    screen.centered(
        Font.SMALL, top.score() == 0 ? "None yet" : Objects.toString(top.date(), ""), 32);
    if (count() > 1) {
      Widgets.scrollbar(screen, selected(), count());
    }
    Widgets.naviLabel(screen, top.score() == 0 ? "Back" : "Watch");
  }

  /** Only its label tells one table from another, so a long one takes two lines. */
  private static void drawLabel(Screen screen, String label) {
    if (Font.THIN.width(label) <= 76) {
      screen.centered(Font.THIN, label, 8);
      return;
    }
    List<String> lines = Font.SMALL.wrap(label, 76);
    String rest = String.join(" ", lines.subList(1, lines.size()));
    screen.centered(Font.SMALL, lines.get(0), rest.isEmpty() ? 10 : 7);
    screen.centered(Font.SMALL, Widgets.fit(Font.SMALL, rest, 76), 13);
  }
}
