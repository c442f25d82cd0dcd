package brickphone.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.clip.Clip;
import brickphone.clip.Footage;
import brickphone.clip.SceneSequence;
import brickphone.io.Platform;
import brickphone.render.lcd.LcdStyle;
import brickphone.testing.Jar;
import brickphone.testing.Tools;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaptureFolderTest {
  private static final Clock STOPPED =
      Clock.fixed(Instant.parse("2026-12-25T18:30:05Z"), ZoneOffset.UTC);

  @TempDir Path folder;

  @Test
  void fiveCapturesInOneSecondAreFiveFiles() {
    CaptureFolder captures = new CaptureFolder(folder.resolve("new/captures"), STOPPED);
    assertThat(
            Stream.generate(
                    () -> captures.save("snake", "gif", CaptureFolderTest::fill).getFileName())
                .limit(5))
        .map(Path::toString)
        .containsExactly(
            "snake-2026-12-25-183005.gif",
            "snake-2026-12-25-183005-2.gif",
            "snake-2026-12-25-183005-3.gif",
            "snake-2026-12-25-183005-4.gif",
            "snake-2026-12-25-183005-5.gif");
  }

  @Test
  void writersThatKnowNothingOfEachOtherNeverShareAName() {
    assertThat(
            IntStream.range(0, 100)
                .parallel()
                .mapToObj(
                    i ->
                        new CaptureFolder(folder, STOPPED)
                            .save("snake", "png", CaptureFolderTest::fill)))
        .doesNotHaveDuplicates();
  }

  private static Path fill(Path file) {
    try {
      return Files.writeString(file, "a capture");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Prints the names of captures, in the locale that this process was started in. */
  public static void main(String[] args) {
    CaptureFolder captures = new CaptureFolder(Path.of(args[0]), STOPPED);
    for (String subject : List.of("космос", "tune été/2: a", "../नमस्ते 蛇", "𠀀".repeat(300))) {
      String name = "" + captures.save(subject, "gif", CaptureFolderTest::fill).getFileName();
      System.out.println(name.replace("-2026-12-25-183005", ""));
    }
  }

  @Test
  void namesKeepTheLettersOfAnyScriptThatTheLocaleCanSpell() {
    Tools.assumeUnlessCi(Platform.X11, "only here does the locale limit file names");
    assertThat(namesIn("C.UTF-8"))
        .containsExactly(
            "космос.gif", "tune-été-2-a.gif", "नमस्ते-蛇.gif", "𠀀".repeat(48) + ".gif");
    assertThat(namesIn("C"))
        .containsExactly("capture.gif", "tune-ete-2-a.gif", "capture-2.gif", "capture-3.gif");
  }

  private List<String> namesIn(String locale) {
    String classes = System.getProperty("java.class.path");
    ProcessBuilder process =
        new ProcessBuilder(Jar.JAVA, "-cp", classes, getClass().getName(), folder.toString());
    process.environment().put("LC_ALL", locale);
    return Jar.run(process).out().lines().toList();
  }

  @Test
  void aCaptureThatFailsLeavesNothing() {
    SceneSequence broken =
        viewer -> {
          throw new UncheckedIOException(new IOException("No space left on device"));
        };
    CaptureRequest gif =
        CaptureRequest.of(
            Format.GIF,
            new Clip(new Footage(broken, 0, null), 0, 0, 1, 0, null),
            FakeScenes.screen(LcdStyle.FLAT, 1));
    assertThatThrownBy(
            () ->
                new CaptureFolder(folder, STOPPED)
                    .save("snake", "gif", file -> gif.writeTo(file, part -> {})))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith("183005.gif: no space left on device");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFolderThatCannotBeMadeIsNamed() throws IOException {
    Path blocked = Files.createFile(folder.resolve("file")).resolve("captures");
    assertThatThrownBy(() -> new CaptureFolder(blocked, STOPPED).save("snake", "gif", file -> file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(blocked.toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0|999|999 bytes",
        "20|999500|0.1 s, 1 MB",
        "30000|204321|30.0 s, 204 kB",
        "59960|1000|1:00, 1 kB"
      })
  void aCaptureTellsItsLengthAndSize(long millis, long bytes, String told) {
    assertThat(new Capture(folder, millis, bytes).measures()).isEqualTo(told);
  }

  @ParameterizedTest
  @CsvSource({"10MB,10000000", "1.5 m,1500000", "256KiB,262144", "500kb,500000", "900,900"})
  void sizesAreReadAsPeopleWriteThem(String text, long bytes) {
    assertThat(FileSizes.parse(text)).isEqualTo(bytes);
  }
}
