package brickphone.loader;

import static brickphone.loader.Outcomes.errorOf;
import static brickphone.loader.Outcomes.play;
import static brickphone.testing.UserApps.save;
import static brickphone.testing.UserApps.source;
import static brickphone.testing.UserApps.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.core.Program;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
  void readsSourceAsPeopleSaveIt(String charset, boolean bom) throws IOException {
    String text = source("Cafe", "public About about() { return About.named(\"Café\"); }");
    Path file = Files.createDirectory(folder.resolve("Jeux #1 100%")).resolve("Cafe (2).java");
    Files.write(file, ((bom ? "\uFEFF" : "") + text.replace("\n", "\r\n")).getBytes(charset));

    assertThat(AppFile.at(file).load().about().name()).isEqualTo("Café");
  }

  @Test
  void bytesThatAreNotUtf8PassInACommentAndAreNamedInAText() throws IOException {
    String about = "public About about() { return About.named(\"%s\"); }";
    Charset cyrillic = Charset.forName("windows-1251");
    Path file = folder.resolve("Cafe.java");
    String comments = "/* Кафе\n */ // \"да\n";
    Files.writeString(file, comments + source("Cafe", about.formatted("Cafe")), cyrillic);
    assertThat(AppFile.at(file).load().about().name()).isEqualTo("Cafe");

    Files.writeString(file, comments + "class Cafe { String name = \"// Кафе\"; }", cyrillic);
    assertThatThrownBy(() -> AppFile.at(file).load())
        .hasMessageContaining("Cafe.java, line 3: this is not UTF-8. Save the file as UTF-8.");
  }

  @Test
  void takesAPackageHelpersInnerAppsAndNoPublic() {
    String text =
        """
        package my.games;
        import brickphone.api.*;
        record Prize(int points) {}
        abstract class Base implements App { public void draw(Screen s) {} }
        class Quiz extends Base {
          private Quiz() {}
          static class Title extends Base {}
          public void start(Phone phone) { phone.score(new Prize(7).points()); }
        }""";
    Program program = AppFile.at(write(folder.resolve("game.JAVA"), text)).load();

    assertThat(program.id()).isEqualTo("quiz");
    assertThat(play(program, "").score()).isEqualTo(7);
  }

  @Test
  void staticFieldsStartAfreshInEachGame() {
    String members = "static int taps; public void keyDown(Key k) { phone.score(++taps); }";
    Program program = AppFile.at(save(folder, "Count", members)).load();

    assertThat(play(program, "tap 1; tap 1").score()).isEqualTo(2);
    assertThat(play(program, "tap 1").score()).isEqualTo(1);
  }

  @Test
  void aCompileErrorHasItsLineBrieflyAndInFull() {
    Path file = save(folder, "Typo", "\tint x = speeed;");
    AppLoadException error = errorOf(file);

    assertThat(error.fileName()).isEqualTo("Typo.java");
    assertThat(error.line()).isEqualTo(3);
    assertThat(error.brief()).isEqualTo("cannot find variable speeed");
    assertThat(error.getMessage())
        .startsWith(file + ":3: cannot find variable speeed")
        .endsWith("\n\tint x = speeed;\n\t        ^");
    assertThatThrownBy(AppFile.at(file)::load)
        .isInstanceOf(BadInputException.class)
        .hasMessage(error.getMessage());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "brickphone.core.Game",
        "picocli.CommandLine",
        "brickphone.loader.guard.LoopGuard"
      })
  void seesOnlyTheJdkAndTheApi(String type) {
    assertThat(errorOf(save(folder, "Nosy", type + " field;")))
        .hasMessageContaining("can use only the JDK and brickphone.api");
  }

  @Test
  void norFindsMoreByReflection() {
    String members = "public Nosy() throws Exception { Class.forName(\"brickphone.core.Game\"); }";

    assertThat(errorOf(save(folder, "Nosy", members)))
        .hasMessageContaining("ClassNotFoundException: brickphone.core.Game");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A.java | ''                                  | there is no app in it
          A.java | class A implements App {}           | import brickphone.api.*;
          A.java | class A {                           | A.java:1: reached end of file
          A.java | class A implements X { A(int i) {} } | needs a constructor with no parameters
          C.java | class A implements X {} class B implements X {} | several apps in it: A, B.
          A.txt  | hello                               | an app is a .java file or a .jar file
          A.jar  | hello                               | this is not a jar
          """)
  void saysWhatIsWrong(String name, String text, String message) {
    String base = "interface X extends brickphone.api.App { default void draw(%s s) {} }";
    String whole = text + (text.contains(" X ") ? base.formatted("brickphone.api.Screen") : "");

    assertThat(errorOf(write(folder.resolve(name), whole))).hasMessageContaining(message);
  }

  @Test
  void refusesWhatIsMissingOrHuge() {
    assertThat(errorOf(folder.resolve("Gone.java"))).hasMessageContaining("no such file");
    assertThat(errorOf(write(folder.resolve("Big.java"), " ".repeat(2 << 20))))
        .hasMessageContaining("limit of 1 MB");
  }

  @Test
  void aCrashWhileLoadingIsAnErrorWithItsLine() {
    AppLoadException error = errorOf(save(folder, "Art", "static Sprite art = Sprite.of(\"#x\");"));

    assertThat(error.line()).isEqualTo(3);
    assertThat(error.brief()).isEqualTo("Row 1 of a sprite may hold only # and .: #x");
    assertThat(error).hasMessageContaining("at Art.<clinit>(Art.java:3)");
  }

  @Test
  void listsAFoldersAppsButNotItsLitter() {
    for (String name : List.of("b.jar", "A.java", "._A.java", "A.java~", "a.png")) {
      write(folder.resolve(name), "");
    }

    assertThat(AppFile.in(folder))
        .map(AppFile::path)
        .containsExactly(folder.resolve("A.java"), folder.resolve("b.jar"));
    assertThat(AppFile.in(folder.resolve("missing"))).isEmpty();
  }
}
