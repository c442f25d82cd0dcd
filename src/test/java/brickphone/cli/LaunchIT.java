package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.testing.Await;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.Tools;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the jar starts: from odd folders, on an old Java, by a double click, and with a bug. */
class LaunchIT {
  private static final int CLASS_VERSION_OFFSET = 6;

  /** A line of {@code wmctrl -lG}. The dialog's owner has the same title, but is one pixel wide. */
  private static final Pattern DIALOG =
      Pattern.compile("(?m)^(0x\\w+)( +-?\\d+){3} +\\d{3,} .* Brickphone$");

  @TempDir Path folder;

  /** Prepares to run the copy of the jar in a folder. */
  private ProcessBuilder copyIn(Path place, String args) throws IOException {
    ProcessBuilder jar = Jar.command(folder, args.split(" ", -1));
    Jar.useCopy(jar, place);
    return jar;
  }

  @Test
  void findsAllItsResourcesBelowAFolderWhoseNameEndsInAnExclamationMark() throws IOException {
    Path place = Files.createDirectories(folder.resolve("games!/50% [off] #1!"));
    String export = "export Pong.replay --app Pong.java --skin compact -o a.png";

    assertThat(Jar.run(copyIn(place, "new Pong")).err()).isEmpty();
    assertThat(Jar.run(copyIn(place, export)).err()).isEmpty();
    assertThat(folder.resolve("a.png")).isNotEmptyFile();
    try (XDisplay display = XDisplay.start();
        LivePhone phone = LivePhone.start(display, copyIn(place, "--home home"))) {
      Await.until("SDL's library", () -> Files.isDirectory(folder.resolve("home/cache/native")));
      assertThat(phone.quit().err()).isEmpty();
    }
  }

  @Test
  void aDoubleClickThatFailsShowsADialogButACommandDoesNot() throws IOException {
    try (XDisplay display = XDisplay.start()) {
      Jar.Result command = Jar.run(display.on(Jar.command(folder, "watch", "gone.replay")));
      Path place = Files.createDirectory(folder.resolve("games!"));

      assertThat(closeDialogOf(copyIn(place, "gone.replay"), display)).isEqualTo(command);
      assertThat(command.err()).contains("can't read gone.replay");
    }
  }

  @Test
  void aJavaThatIsTooOldSaysWhichToGet() throws IOException {
    ProcessBuilder jar = copyIn(folder, "list");
    try (FileSystem files = FileSystems.newFileSystem(folder.resolve("brickphone.jar"))) {
      byte[] main = Files.readAllBytes(files.getPath("brickphone/cli/Main.class"));
      assertThat(ByteBuffer.wrap(main).getShort(CLASS_VERSION_OFFSET)).isEqualTo((short) 52);
      // Every Java is too old for this version.
      Path launcher = files.getPath("brickphone/cli/Launcher.class");
      ByteBuffer code = ByteBuffer.wrap(Files.readAllBytes(launcher));
      Files.write(launcher, code.putShort(CLASS_VERSION_OFFSET, (short) 999).array());
    }

    Jar.Result line = Jar.run(jar);
    assertThat(line.status()).isEqualTo(2);
    assertThat(line.err()).hasLineCount(1).contains("needs Java 17 or newer", "Temurin");
    try (XDisplay display = XDisplay.start()) {
      assertThat(closeDialogOf(jar, display)).isEqualTo(line);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "brickphone/cli/Pong.java.txt, NoSuchElementException",
    "brickphone/io/TypedPaths.class, NoClassDefFoundError"
  })
  void aBugSaysSoWithItsTrace(String missing, String error) throws IOException {
    ProcessBuilder jar = copyIn(folder, "new Pong");
    try (FileSystem files = FileSystems.newFileSystem(folder.resolve("brickphone.jar"))) {
      Files.delete(files.getPath(missing));
    }

    Jar.Result result = Jar.run(jar);

    assertThat(result.status()).isEqualTo(70);
    assertThat(result.err())
        .startsWith("brickphone: this is a bug")
        .contains(error, "\tat brickphone.cli.NewCommand");
  }

  private static Jar.Result closeDialogOf(ProcessBuilder jar, XDisplay display) {
    Tools.require("wmctrl");
    var result = CompletableFuture.supplyAsync(() -> Jar.run(display.on(jar)));
    ProcessBuilder windows = display.on(new ProcessBuilder("wmctrl", "-lG"));
    Matcher dialog =
        Await.until("the dialog", () -> DIALOG.matcher(Jar.run(windows).out()), Matcher::find);
    display.run("wmctrl", "-i", "-c", dialog.group(1));
    return result.join();
  }
}
