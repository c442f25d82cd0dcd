package brickphone.loader;

import static brickphone.loader.Outcomes.play;
import static brickphone.testing.UserApps.jar;
import static brickphone.testing.UserApps.save;
import static brickphone.testing.UserApps.source;
import static brickphone.testing.UserApps.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.core.AppCrashException;
import brickphone.core.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppWatcherTest {
  @TempDir Path folder;
  private final Outcomes outcomes = new Outcomes();
  private Runnable stopWatching;

  @AfterEach
  void stopWatching() {
    stopWatching.run();
  }

  @Test
  void followsSavesErrorsAndEditorsThatRename() throws IOException {
    Path file = save(folder, "A", scoring("1"));
    stopWatching = outcomes.watch(AppFile.at(file));
    assertThat(nextScore()).isEqualTo(1);

    save(folder, "A", scoring("22"));
    assertThat(nextScore()).isEqualTo(22);

    save(folder, "A", scoring("oops"));
    assertThat(outcomes.next(AppLoadException.class).line()).isEqualTo(3);

    Files.move(file, folder.resolve("A.java~"));
    Files.move(write(folder.resolve("draft"), source("A", scoring("3"))), file);
    assertThat(nextScore()).isEqualTo(3);
  }

  @Test
  void seesASaveMadeBeforeTheWatchBegan() {
    AppFile file = AppFile.at(save(folder, "A", scoring("1")));
    file.load();
    save(folder, "A", scoring("22"));
    stopWatching = outcomes.watch(file);

    assertThat(nextScore()).isEqualTo(22);
  }

  @Test
  void followsAPictureFromBeforeItExists() throws IOException {
    stopWatching =
        outcomes.watch(AppFile.at(save(folder, "A", scoring("p.picture(\"a.png\").width()"))));
    assertThatThrownBy(this::nextScore).isInstanceOf(AppCrashException.class);

    for (int width : new int[] {4, 900}) {
      ResourcesTest.savePng(folder.resolve("draft"), width);
      Files.move(folder.resolve("draft"), folder.resolve("a.png"), StandardCopyOption.ATOMIC_MOVE);
      assertThat(nextScore()).isEqualTo(width);
    }
  }

  @Test
  void followsTheSourcesThatItUsesFromBeforeTheyExist() {
    stopWatching = outcomes.watch(AppFile.at(save(folder, "A", scoring("util.Rules.PRIZE"))));
    outcomes.next(AppLoadException.class);
    for (int prize : new int[] {4, 900}) {
      String rules = "package util; public class Rules { public static final int PRIZE = %s; }";
      write(folder.resolve("util/Rules.java"), rules.formatted(prize));
      assertThat(nextScore()).isEqualTo(prize);
    }
  }

  @Test
  void followsAJar(@TempDir Path contents) throws IOException {
    Path jar = jar(folder.resolve("a.jar"), contents, save(folder, "A", scoring("1")));
    stopWatching = outcomes.watch(AppFile.at(jar));
    assertThat(nextScore()).isEqualTo(1);

    Path next = jar(folder.resolve("next.jar"), contents, save(folder, "A", scoring("2")));
    Files.move(next, jar, StandardCopyOption.ATOMIC_MOVE);
    assertThat(nextScore()).isEqualTo(2);
  }

  private static String scoring(String score) {
    return "public void start(Phone p) { p.score(" + score + "); }";
  }

  private int nextScore() {
    return play(outcomes.next(Program.class), "").score();
  }
}
