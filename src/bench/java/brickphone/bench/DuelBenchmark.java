package brickphone.bench;

import brickphone.apps.BuiltInApps;
import brickphone.apps.snake.DuelTable;
import brickphone.core.Game;
import brickphone.replay.Replay;
import brickphone.session.FakePhone;
import brickphone.shell.storage.PausedGame;
import brickphone.testing.Games;
import brickphone.testing.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** How well and how fast the phone plays Snake Duel. */
public final class DuelBenchmark {
  private static final int MATCHES = 200;
  private static final int RUNS = 5;

  /** The match is paused just before its last crash. */
  private static final int BEFORE_THE_END_MILLIS = 2101;

  private final Samples hardSteps = new Samples();
  private Replay longest = Games.replay("app duel");
  private int longestRound;

  private DuelBenchmark() {}

  static void run() throws IOException, ReflectiveOperationException {
    DuelBenchmark benchmark = new DuelBenchmark();
    Table wins = new Table("The phone wins | With walls | With wrap | Target");
    benchmark.row(wins, "hard", "careful", "at least 90%");
    benchmark.row(wins, "easy", "careful", "at most 25%");
    benchmark.row(wins, "hard", "fair", "at least 75%");
    benchmark.row(wins, "fair", "easy", "at least 75%");
    wins.print();
    System.out.println("The longest round took " + benchmark.longestRound + " steps.\n");
    benchmark.printTimes();
  }

  private void row(Table table, String phone, String player, String target) {
    List<Double> shares =
        List.of(percentWon(phone, player, "walls"), percentWon(phone, player, "wrap"));
    table.row(
        "`%s` against `%s` | %.1f%% | %.1f%% | %s",
        phone, player, shares.get(0), shares.get(1), target);
  }

  private double percentWon(String phone, String player, String edges) {
    int won = 0;
    for (int seed = 1; seed <= MATCHES; seed++) {
      String header = "seed " + seed + "; set rival " + phone + "; set edges " + edges;
      DuelTable match = new DuelTable(header).playAs(player);
      if (!match.finished()) {
        throw new AssertionError("This match against " + player + " did not end: " + header);
      }
      won += match.phoneWon() ? 1 : 0;
      longestRound = Math.max(longestRound, match.longestRound());
      longest = match.replay().millis() > longest.millis() ? match.replay() : longest;
      if (phone.equals("hard")) {
        match.stepNanos().forEach(nanos -> hardSteps.add((double) nanos / Game.MILLI));
      }
    }
    return 100.0 * won / MATCHES;
  }

  private void printTimes() throws IOException, ReflectiveOperationException {
    Table table = new Table("Time | Median, ms | p99, ms | Worst, ms | Target");
    row(table, "A step of `hard` on the JVM", hardSteps, "under 2 ms");
    String paused = longest.upTo(longest.millis() - BEFORE_THE_END_MILLIS).toText();
    row(table, "Continue on the JVM", continueOnJvm(paused), "under 1 s");
    try {
      Class.forName("brickphone.bench.WebDuelBenchmark")
          .getMethod("run", Table.class, String.class)
          .invoke(null, table, paused);
    } catch (ClassNotFoundException e) {
      System.out.println("The page's times need the profile \"web\".");
    }
    table.print();
    System.out.println(
        "The longest match took " + longest.millis() / 1000 + " s: " + longest.setup().options());
  }

  static void row(Table table, String name, Samples millis, String target) {
    table.row(
        "%s | %.2f | %.2f | %.2f | %s",
        name, millis.median(), millis.percentile(99), millis.percentile(100), target);
  }

  private static Samples continueOnJvm(String paused) throws IOException {
    Path file = Files.writeString(Path.of("target/longest-duel.replay"), paused);
    Samples millis = new Samples();
    for (int i = 0; i < RUNS; i++) {
      String classPath = System.getProperty("java.class.path");
      ProcessBuilder child =
          new ProcessBuilder(
              Jar.JAVA,
              "-cp",
              classPath,
              DuelBenchmark.class.getName(),
              file.toAbsolutePath().toString());
      millis.add(Double.parseDouble(Jar.run(child).out().strip()));
    }
    return millis;
  }

  /** Continues the game in a file once, and prints the time. */
  public static void main(String[] args) throws IOException {
    FakePhone phone = new FakePhone();
    phone.storage.keepPaused(PausedGame.of(Games.replay(Files.readString(Path.of(args[0])))));
    phone.games(games -> games.menus.open(BuiltInApps.DUEL));
    long began = System.nanoTime();
    phone.keys("navi");
    System.out.println((System.nanoTime() - began) / Game.MILLI);
    if (phone.keys("5").pass(5000).endedGames.isEmpty()) {
      throw new AssertionError("The match was not continued at its end");
    }
  }
}
