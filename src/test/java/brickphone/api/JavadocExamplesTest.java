package brickphone.api;

import static brickphone.testing.UserApps.write;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.loader.AppFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JavadocExamplesTest {
  private static final Pattern EXAMPLE = Pattern.compile("(?s)<pre>\\{@code\n(.*?)}</pre>");
  private static final Pattern TYPE =
      Pattern.compile(
          "(?s)/\\*\\*((?:(?!\\*/).)*)\\*/\\s*public (final class|interface|enum|record)");

  /** What the examples take for granted. */
  private static final String SURROUNDINGS =
      """
      import brickphone.api.*;
      import java.time.Duration;
      abstract class Base implements App {
        Phone phone; Screen screen; Option option; Tune tune; int x, y, score, ballY;
        void fire() {}
        public void draw(Screen screen) {}
      }
      """;

  @TempDir Path folder;

  static List<Path> publicTypes() throws IOException {
    List<Path> types = new ArrayList<>();
    try (var files = Files.newDirectoryStream(Path.of("src/main/java/brickphone/api"))) {
      for (Path file : files) {
        if (Files.readString(file).contains("\npublic ")) {
          types.add(file);
        }
      }
    }
    return types;
  }

  @ParameterizedTest
  @MethodSource("publicTypes")
  void hasExamplesThatCompile(Path type) throws IOException {
    String source = Files.readString(type);

    assertThat(TYPE.matcher(source).results().map(javadoc -> javadoc.group(1)))
        .isNotEmpty()
        .allMatch(javadoc -> EXAMPLE.matcher(javadoc).find());
    EXAMPLE.matcher(source).results().forEach(example -> load(example.group(1)));
  }

  @Test
  void soDoesTheManual() throws IOException {
    String manual = Files.readString(Path.of("docs/apps.md"));

    assertThat(Pattern.compile("(?s)```java\n(.*?)```").matcher(manual).results())
        .isNotEmpty()
        .allSatisfy(example -> load(example.group(1)));
  }

  /** An example is a class, or paragraphs that are each members or statements. */
  private void load(String example) {
    String code = example.replaceAll("(?m)^ *\\* ?|^import .*\n", "").strip();
    if (!code.startsWith("public class")) {
      StringBuilder members = new StringBuilder();
      StringBuilder statements = new StringBuilder();
      for (String part : code.split("\n\n", -1)) {
        (part.matches("(?s)(static|public) .*") ? members : statements).append(part).append('\n');
      }
      code = "class Example extends Base {" + members + "void run() {" + statements + "}}";
    }
    AppFile.at(write(folder.resolve("Example.java"), SURROUNDINGS + code)).load();
  }
}
