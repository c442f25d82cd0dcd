package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.core.Frame;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.UserApps;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An author's apps in the real window. */
class LiveAppIT {
  /**
   * Draws a bar with a pixel for each key so far. Key 7 throws, 8 fills the memory, and 9 hangs.
   */
  private static final String COUNTER =
      """
      int keys = 1; Object[] hoard;
      public void keyDown(Key key) {
        if (key == Key.SEVEN) throw new IllegalStateException("seven");
        while (key == Key.EIGHT) hoard = new Object[] {hoard, new byte[999]};
        while (key == Key.NINE) {}
        keys++;
      }
      public void draw(Screen s) { s.fill(0, 0, keys, HEIGHT); }
      static final int HEIGHT =\s""";

  @TempDir Path folder;
  @AutoClose final XDisplay display = XDisplay.start();

  private ProcessBuilder inLittleMemory(String... args) {
    ProcessBuilder jar = Jar.command(folder, args);
    jar.command().add(1, "-Xmx80m");
    return jar;
  }

  private static Frame bar(int width, int height) {
    return Frame.drawn(screen -> screen.fill(0, 0, width, height));
  }

  @Test
  void savingReturnsToTheSameMomentAndACompileErrorKeepsTheOldVersion() throws IOException {
    Path source = UserApps.save(folder, "Counter", COUNTER + "5;");
    try (LivePhone phone = LivePhone.start(display, folder, "play", "Counter.java")) {
      phone.key("1 2");
      phone.awaitFrame(bar(3, 5));
      String asNotepadSaves =
          "\uFEFF" + UserApps.source("Counter", COUNTER + "9;").replace("\n", "\r\n");
      Path temporary = Files.writeString(folder.resolve("draft"), asNotepadSaves);
      Files.move(temporary, source, StandardCopyOption.ATOMIC_MOVE);
      phone.awaitFrame(bar(3, 9));

      UserApps.save(folder, "Counter", COUNTER + "nine;");
      phone.awaitErr("Counter.java:11:");
      phone.awaitFrame("the error", frame -> !frame.equals(bar(3, 9)));
      phone.key("Return Return 1");
      phone.awaitFrame(bar(4, 9));
    }
  }

  @Test
  void aFirstCompileThatFailsWaitsForASaveAndKeepsTheOptions() throws IOException {
    String about =
        "public About about() { return About.named(\"C\").withOption(Option.level(9, 1)); }";
    UserApps.save(
        folder, "Counter", about + "public void draw(Screen s) { Bar.draw(s, phone.level()); }");
    String bar =
        "class Bar { static void draw(brickphone.api.Screen s, int w) { s.fill(0, 0, w, %s); } }";
    UserApps.write(folder.resolve("Bar.java"), bar.formatted("five"));
    try (LivePhone phone =
        LivePhone.start(display, folder, "play", "Counter.java", "--set", "level=7")) {
      phone.awaitErr("Bar.java:1: cannot find variable five");
      UserApps.write(folder.resolve("Bar.java"), bar.formatted("5"));
      phone.awaitFrame(bar(7, 5));
    }
  }

  @Test
  void thePhoneOutlivesAJarThatThrowsOrHangsAndEachReplayDoesItAgain() throws IOException {
    Path source = UserApps.save(folder, "Counter", COUNTER + "5;");
    UserApps.jar(folder.resolve("counter.jar"), folder.resolve("classes"), source);
    List<String> reports =
        List.of("IllegalStateException: seven", "OutOfMemoryError", "hung for 2 s");
    try (LivePhone phone = LivePhone.start(display, inLittleMemory("play", "counter.jar"))) {
      for (int i = 0; i < reports.size(); i++) {
        int before = phone.err().length();
        phone.key("" + (7 + i));
        String replay = phone.awaitCaptures(i + 1).get(i).toString();

        assertThat(phone.err().substring(before)).contains(reports.get(i), "Counter.keyDown");
        Jar.Result again = Jar.run(inLittleMemory("verify", replay, "--app", "counter.jar"));
        assertThat(again.status()).isEqualTo(1);
        assertThat(again.err()).contains(reports.get(i));
        phone.key("Escape Return 1 1");
        phone.awaitFrame(bar(3, 5));
      }
      assertThat(phone.quit().status()).isZero();
    }
  }

  @Test
  void anInstalledAppIsInTheMenuAndABrokenOneStopsNothing() throws IOException {
    UserApps.save(folder.resolve("apps"), "Counter", COUNTER + "5;");
    UserApps.save(folder.resolve("apps"), "Damaged", "int;");
    try (LivePhone phone = LivePhone.start(display, folder, "--home", ".")) {
      phone.awaitErr("Damaged.java:3:");
      phone.key("Escape Up Up Up Return Return");
      phone.awaitFrame(bar(1, 5));
    }
  }

  @Test
  void withNoTimeoutAHungAppDoesNotPreventQuitting() throws IOException {
    UserApps.save(
        folder,
        "Stuck",
        """
        public void keyDown(Key key) { phone.score(7); System.out.println("stuck"); while (true) {} }
        public void draw(Screen s) {}""");
    String[] play = {"--home", ".", "play", "Stuck.java", "--no-timeout"};
    try (LivePhone phone = LivePhone.start(display, folder, play)) {
      phone.key("1");
      phone.awaitOut("stuck");
      phone.key("ctrl+q");
      Jar.Result result = phone.awaitEnd();
      assertThat(result.status()).isZero();
      assertThat(result.err()).contains("keyDown() hung").doesNotContain("--no-timeout");
    }
    assertThat(folder.resolve("scores.txt")).content().contains("stuck = 7");
  }
}
