package brickphone.cli;

import static brickphone.testing.UserApps.save;
import static brickphone.testing.UserApps.write;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.core.Frame;
import brickphone.core.Program;
import brickphone.loader.AppFile;
import brickphone.replay.Replay;
import brickphone.replay.Step;
import brickphone.testing.Commands;
import brickphone.testing.Jar;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandIT {
  @TempDir Path folder;

  private String in(String name) {
    return folder.resolve(name).toString();
  }

  @Test
  void printsEachScoreAndGoesOnToTheWorstStatus() {
    write(folder.resolve("wrong"), "app snake\nexpect score 5");
    write(folder.resolve("rewound"), "app snake\nrewound\nset level 9");

    Jar.Result result = Commands.run(folder, "verify", in("missing"), in("wrong"), in("rewound"));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out().lines())
        .containsExactly(
            "wrong: FAILED, score 0 (snake, level 5, maze 0, turns queue)",
            "rewound: ok, score 0, rewound (snake, level 9, maze 0, turns queue)");
    assertThat(result.err().lines())
        .containsExactly(
            "brickphone: can't read missing: there is no such file or folder",
            "brickphone: wrong, line 2: expected score 5, but it is 0.");
  }

  @Test
  void printsTheBestScoreAndAScreenThatCanBeAddedToTheReplay() {
    save(
        folder,
        "A",
        """
        public void keyDown(Key k) { System.out.println("chatter"); phone.score(k.digit()); }
        public void draw(Screen s) { s.pixel(1, 0); }""");
    String replay = "app a\ntap 9\ntap 4";
    write(folder.resolve("a"), replay);

    Jar.Result result = Commands.run(folder, "verify", in("a"), "--app", "A.java", "--screen");

    assertThat(result.status()).isZero();
    assertThat(result.out()).startsWith("# a: ok, score 4, best 9 (a)\nexpect screen\n|.#..");
    Program program = AppFile.at(folder.resolve("A.java")).load();
    assertThat(Replay.parse(replay + result.out(), "a", List.of(program)).steps())
        .endsWith(new Step.ExpectScreen(Frame.of(".#"), 4));
  }

  @Test
  void saysWhereAnAppIsNotDeterministicAndUpdatesNothing() {
    save(folder, "A", "public void keyDown(Key k) { phone.score((int) System.nanoTime()); }");
    String text = "app a\nwait 1.5s\ntap 5\nexpect score 0";
    Path replay = write(folder.resolve("a"), text);

    Jar.Result result = Commands.run(folder, "verify", in("a"), "--app", "A.java", "--update");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("a: the app is not deterministic", "at 1500 ms the score");
    assertThat(replay).hasContent(text);
  }
}
