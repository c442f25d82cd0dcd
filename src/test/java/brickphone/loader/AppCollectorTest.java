package brickphone.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.testing.Tools;
import brickphone.testing.UserApps;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which files of a cluttered folder go with an app. */
class AppCollectorTest {
  private static final List<String> FILES =
      List.of(
          ("passwords.txt shot.png taxes/2026.txt level.csv map1.txt maps/old.txt .secret.txt"
                  + " levels/1.txt levels/deep/2.txt levels/notes.md levels/.draft.txt")
              .split(" ", -1));

  @TempDir Path folder;
  @TempDir Path elsewhere;

  @BeforeEach
  void clutter() {
    FILES.forEach(name -> UserApps.write(folder.resolve(name), name));
  }

  private Path appThatNames(String expression) {
    return UserApps.save(
        folder, "A", "int n; String s; String file() { return " + expression + "; }");
  }

  private AppContents collect(String expression, String... includes) {
    return AppFile.at(appThatNames(expression)).collect(List.of(includes));
  }

  private static String taken(AppContents app) {
    return String.join(" ", app.files().keySet());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "Score"                        | ''
          "level.csv"                    | level.csv
          "./levels//1.txt"              | levels/1.txt
          ".secret.txt"                  | .secret.txt
          "levels/" + n + ".txt"         | levels/1.txt levels/deep/2.txt
          "levels/" + s                  | levels/1.txt levels/deep/2.txt levels/notes.md
          "levels/%02d.txt".formatted(n) | levels/1.txt levels/deep/2.txt
          "map" + n + ".txt"             | map1.txt
          "t" + n + ".txt"               | ''
          s + ".txt"                     | ''
          s + "/" + n + ".txt"           | ''
          "pass" + s                     | ''
          "taxes"                        | ''
          "./" + s                       | ''
          "/" + s                        | ''
          "../" + s                      | ''
          n > 0 ? "pass" + s : s + ".txt" | ''
          """)
  void takesOnlyWhatTheCodeNames(String expression, String files) {
    assertThat(taken(collect(expression))).isEqualTo(files);
  }

  @ParameterizedTest
  @CsvSource({
    "shot.png, shot.png",
    "./taxes/, taxes/2026.txt",
    "levels, levels/1.txt levels/deep/2.txt levels/notes.md",
    "*.txt, map1.txt passwords.txt",
    "levels/**.txt, levels/1.txt levels/deep/2.txt",
    ".secret.txt, .secret.txt"
  })
  void includesAFileAFolderOrAGlob(String path, String files) {
    assertThat(taken(collect("s", path))).isEqualTo(files);
  }

  @Test
  void refusesAnIncludeThatMatchesNothingOrLeavesTheFolder() {
    Path outside = UserApps.write(elsewhere.resolve("a.txt"), "");
    for (String path : List.of("gone.txt", "[", "" + outside, "" + folder.relativize(outside))) {
      assertThatThrownBy(() -> collect("s", path)).hasMessageContaining(path + " matches no file");
    }
  }

  @Test
  void countsWhatItLeftOutAndTakesNoOtherAppAndNoPath() {
    UserApps.save(folder, "Other", "");

    AppContents app = collect("\"level.csv\"");

    assertThat(app.unnamed()).isEqualTo(8);
    assertThat(app.classes()).containsOnlyKeys("A.class");
    assertThat(app.classes().get("A.class")).asString().doesNotContain("" + folder.getFileName());
  }

  @Test
  void followsALinkOutOfTheFolderOnlyWhenAskedByName() throws IOException {
    Path outside = UserApps.write(elsewhere.resolve("diary.txt"), "");
    Files.createSymbolicLink(folder.resolve("art"), elsewhere);
    Files.createSymbolicLink(folder.resolve("maps/out.txt"), outside);
    Files.createSymbolicLink(folder.resolve("maps/in.txt"), folder.resolve("map1.txt"));
    String code = "n > 0 ? \"art/diary.txt\" : \"maps/\" + s";

    AppContents app = collect(code, "maps", "ar*/*");

    assertThat(taken(app)).isEqualTo("maps/in.txt maps/old.txt");
    assertThat(app.links()).containsExactly("art/diary.txt", "maps/out.txt");
    assertThat(taken(collect("s", "art"))).isEqualTo("art/diary.txt");
  }

  @Test
  void refusesFilesThatTheGameCouldNotReadOrThatPassTheLimitTogether() throws IOException {
    for (int i = 1; i <= 5; i++) {
      try (var file = new RandomAccessFile(folder.resolve("big" + i).toFile(), "rw")) {
        file.setLength(i == 5 ? 9 << 20 : 8 << 20);
      }
    }

    assertThatThrownBy(() -> collect("\"big5\"")).hasMessageContainingAll("big5", "limit of 8 MB");
    assertThatThrownBy(() -> collect("s", "big[1-4]"))
        .hasMessageContainingAll("big4", "limit of 32 MB");
  }

  @Test
  void aJarGivesUpOnlyWhatIsNamedAndItsLicences() {
    UserApps.write(folder.resolve("META-INF/LICENSE.txt"), "");
    Path source = appThatNames("\"map\" + n + \".txt\"");
    Path jar = UserApps.jar(elsewhere.resolve("a.jar"), folder, source);

    assertThat(taken(AppFile.at(jar).collect(List.of("*.csv"))))
        .isEqualTo("META-INF/LICENSE.txt level.csv map1.txt");
  }

  @ParameterizedTest
  @CsvSource({"e\u0301, é", "é, e\u0301"})
  void findsAnAccentHoweverItIsSpelt(String onDisk, String inCode) {
    Tools.assumeUnlessCi(
        System.getProperty("sun.jnu.encoding").equals("UTF-8"), "the locale is not UTF-8");
    String name = "d_cor/fus_e.txt";
    UserApps.write(folder.resolve(name.replace("_", onDisk)), "found");
    String asked = name.replace("_", inCode);
    AppFile app = AppFile.at(appThatNames('"' + asked + '"'));
    AppContents packed = app.collect(List.of());

    assertThat(Stream.of(app.load(), packed.program()).map(program -> program.text(asked)))
        .containsExactly("found\n", "found\n");
    assertThat(taken(packed)).isEqualTo("décor/fusée.txt");
  }
}
