package brickphone.shell.challenge;

import brickphone.api.About;
import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.core.Setup;
import brickphone.replay.Notes.Rival;
import brickphone.replay.Replay;
import brickphone.shell.storage.TopScore;
import brickphone.shell.ui.ConfirmPage;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import java.time.LocalDate;

/** Says whose game is to be beaten, their score and the rules. Navi starts the race. */
public final class RaceCard extends ConfirmPage {
  private final Rival rival;
  private final Replay game;

  public RaceCard(Shell shell, Rival rival, Replay game, Runnable start) {
    super(shell, start);
    this.rival = rival;
    this.game = game;
  }

  @Override
  protected String hint() {
    return "You get the same start · Your score counts up to any rewind · {select} starts · {back} goes back";
  }

  @Override
  protected void draw(Screen screen) {
    Setup setup = game.setup();
    About about = setup.program().about();
    String whose =
        rival.name().equals(Rival.OWN)
            ? "Your record"
            : rival.name().isEmpty() ? "Your rival" : rival.name();
    screen.centered(Font.BOLD, Widgets.fit(Font.BOLD, whose, Screen.WIDTH - 4), 1);
    screen.invert(0, 0, Screen.WIDTH, 10);
    screen.centered(Font.LARGE, rival.score() > 0 ? "Beat " + rival.score() : "Your turn", 12);
    String which =
        Daily.dateOf(setup).map(date -> "Daily " + Daily.label(date)).orElse(about.name());
    String rules = TopScore.of(setup, 0, LocalDate.ofEpochDay(0)).label(about);
    screen.centered(
        Font.SMALL,
        Widgets.fit(Font.SMALL, game.rewound() ? "Rewound: " + which : which, Screen.WIDTH),
        26);
    screen.centered(Font.SMALL, Widgets.fit(Font.SMALL, rules, Screen.WIDTH), 32);
    Widgets.naviLabel(screen, "Start");
  }
}
