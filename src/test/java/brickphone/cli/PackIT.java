package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.core.Frame;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.UserApps;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackIT {
  /** Draws a bar as tall as its text file says, with a pixel for each key so far. */
  private static final String BAR =
      """
      int keys = 1;
      String unpacked = "scores.csv";
      public About about() { return About.named("Tom & <Jerry>"); }
      public void keyDown(Key key) { phone.score(++keys); }
      public void draw(Screen s) { s.fill(0, 0, keys, Size.in(phone)); }""";

  @TempDir Path author;
  @TempDir Path player;

  @BeforeEach
  void writeTheApp() {
    UserApps.save(author, "Bar", BAR);
    UserApps.write(
        author.resolve("Size.java"),
        """
        class Size {
          static int in(brickphone.api.Phone p) { return p.text("data/size.txt").length(); }
        }""");
    UserApps.write(author.resolve("data/size.txt"), "five\r\n");
  }

  private static Frame bar(int width) {
    return Frame.drawn(screen -> screen.fill(0, 0, width, 5));
  }

  private ProcessBuilder packed(String jar, String... args) {
    ProcessBuilder command = Jar.command(player, args);
    List<String> words = command.command();
    words.set(words.indexOf("-jar") + 1, author.resolve(jar).toString());
    return command;
  }

  private Jar.Result pack(String args) {
    return Jar.run(author, ("pack " + args).split(" ", -1));
  }

  @Test
  void takesAndNamesThePicturesAndTextsThatAreNotHidden() {
    for (String name : List.of("A.PNG", ".secret.txt", ".git/notes.txt", "scores.csv", "a.psd")) {
      UserApps.write(author.resolve(name), "");
    }

    Jar.Result result = pack("Bar.java -o bar.jar");

    assertThat(result.out())
        .startsWith("Taking A.PNG\nTaking data/size.txt\nWrote bar.jar: Tom & <Jerry>, ")
        .contains("Java 17");
    assertThat(result.err().lines()).singleElement().asString().contains("scores.csv is left out");
  }

  @Test
  void opensOnItsGameUnderItsNameAndContinuesFromSavesOfItsOwn() throws IOException {
    assertThat(pack("Bar.java -o bar.jar").status()).isZero();
    try (XDisplay display = XDisplay.start()) {
      try (LivePhone phone = LivePhone.start(display, packed("bar.jar"), "^Tom.&.<Jerry>$")) {
        phone.key("Escape Escape Return 1 1");
        phone.awaitFrame(bar(3));
        assertThat(phone.quit().err()).isEmpty();
      }
      try (LivePhone phone = LivePhone.start(display, packed("bar.jar"), "^Tom")) {
        phone.key("Return");
        phone.awaitFrame(bar(3));
      }
    }
    assertThat(player.resolve("user/.local/share/brickphone").toFile().list())
        .containsExactly("packed");
  }

  @Test
  void aPackedJarIsAnAppThatCanBePackedAgain() {
    UserApps.write(player.resolve("a.replay"), "app tom-jerry\ntap 1\nexpect score 2\n");
    pack("Bar.java -o one.jar");

    assertThat(pack("one.jar -o two.jar").out()).startsWith("Taking data/size.txt\nWrote");
    String two = author.resolve("two.jar").toString();
    assertThat(Jar.run(player, "verify", "a.replay", "--app", two).out()).contains("ok, score 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Bar.java -o bar.exe                 | pack writes a .jar, .html or .zip file
          Bar.java -o bar.html                | brickphone-web.jar
          Bar.java -o gone/bar.jar            | can't write gone/bar.jar
          Bar.java -o bar.jar --skin clasic   | Did you mean "classic"?
          Bar.java -o bar.jar --palette mnit  | Did you mean "mint"?
          Size.java -o bar.jar                | there is no app in it
          Gone.java -o bar.jar                | no such file
          """)
  void saysWhatIsWrongAndLeavesNothing(String args, String message) {
    Jar.Result result = pack(args);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
    assertThat(author.toFile().list()).containsOnly("Bar.java", "Size.java", "data");
  }

  @Test
  void refusesFilesPastTheLimitAndKeepsTheOldOutput() throws IOException {
    Path old = Files.writeString(author.resolve("bar.jar"), "old");
    try (var huge = new RandomAccessFile(author.resolve("photo.png").toFile(), "rw")) {
      huge.setLength(33 << 20);
    }

    assertThat(pack("Bar.java -o bar.jar").err()).contains("photo.png", "limit of 32 MB");
    assertThat(pack("bar.jar -o bar.jar").err()).contains("own input");
    assertThat(old).hasContent("old");
  }
}
