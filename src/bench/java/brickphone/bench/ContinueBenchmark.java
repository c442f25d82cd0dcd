package brickphone.bench;

import brickphone.apps.BuiltInApps;
import brickphone.core.Game;
import brickphone.replay.Replay;
import brickphone.session.FakePhone;
import brickphone.shell.storage.PausedGame;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import java.util.ArrayList;
import java.util.List;

/** How long Continue and rewind take near the end of the longest game, each in a new JVM. */
public final class ContinueBenchmark {
  private static final int RUNS = 5;
  private static final List<String> CASES =
      List.of("Continue", "Rewind: first picture", "Rewind: letting go");

  private ContinueBenchmark() {}

  static void run() {
    List<String[]> runs = new ArrayList<>();
    for (int i = 0; i < RUNS; i++) {
      ProcessBuilder child =
          new ProcessBuilder(
              Jar.JAVA,
              "-cp",
              System.getProperty("java.class.path"),
              ContinueBenchmark.class.getName());
      runs.add(Jar.run(child).out().strip().split("\\s+", -1));
    }
    Table table = new Table("Near the end of `full-board` | Median | Slowest | Target");
    for (int i = 0; i < CASES.size(); i++) {
      int column = i;
      List<Long> millis = runs.stream().map(run -> Long.parseLong(run[column])).sorted().toList();
      table.row(
          "%s | %d ms | %d ms | under 500 ms",
          CASES.get(i), millis.get(RUNS / 2), millis.get(RUNS - 1));
    }
    table.print();
  }

  /** Measures once, and prints the times. */
  public static void main(String[] args) {
    FakePhone phone = new FakePhone();
    Replay game = Games.workload("full-board").upTo(655_000);
    phone.storage.keepPaused(PausedGame.of(game));
    phone.games(games -> games.menus.open(BuiltInApps.SNAKE));
    time(() -> phone.keys("navi"));
    time(() -> phone.games(games -> games.rewind(true)).pass(150));
    time(() -> phone.games(games -> games.rewind(false)));
    Replay rewound = phone.lastGame();
    if (!rewound.rewound() || rewound.millis() < 654_000) {
      throw new AssertionError("The game was not rewound from its end");
    }
  }

  private static void time(Runnable action) {
    long began = System.nanoTime();
    action.run();
    System.out.println((System.nanoTime() - began) / Game.MILLI);
  }
}
