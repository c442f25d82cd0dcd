package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.capture.Decoded;
import brickphone.testing.Await;
import brickphone.testing.Jar;
import brickphone.testing.LivePhone;
import brickphone.testing.XDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/tutorial.md in an empty folder, with its own commands and code. */
class TutorialIT {
  private static final Pattern BLOCK = Pattern.compile("(?s)(.*?)```(sh|java)\n(.*?)```");
  private static final Pattern LINE_TO_REPLACE = Pattern.compile("the line with\\s+`(.*?)`");

  @TempDir Path folder;
  @AutoClose final XDisplay display = XDisplay.start();
  @AutoClose LivePhone phone;
  private final List<Integer> statuses = new ArrayList<>();
  private final List<String> saves = new ArrayList<>();

  @Test
  void goesFromNewToAGifAndAPackedJar() throws IOException {
    Files.createSymbolicLink(folder.resolve("brickphone.jar"), Jar.FILE);
    Matcher block = BLOCK.matcher(Files.readString(Path.of("docs/tutorial.md")));
    while (block.find()) {
      String prose = block.group(1);
      if (prose.contains("Close the window")) {
        assertThat(phone.quit().status()).isZero();
      }
      if (block.group(2).equals("java")) {
        edit(prose, block.group(3));
      } else {
        for (String line : block.group(3).lines().toList()) {
          type(line);
        }
      }
    }
    assertThat(saves).containsExactly("ok", "error", "ok", "ok", "ok", "ok");
    assertThat(statuses).containsExactly(0, 1, 0, 0, 0, 0);
    assertThat(Jar.run(ManualIT.shell(folder, "java -jar pong.jar verify Pong.replay")).out())
        .contains(": ok");
    assertThat(Decoded.frames(folder.resolve("Pong.gif"))).hasSizeGreaterThan(50);
  }

  private void type(String line) throws IOException {
    if (line.contains(" play ")) {
      phone = LivePhone.start(display, ManualIT.shell(folder, "exec " + line));
    } else {
      statuses.add(Jar.run(ManualIT.shell(folder, line)).status());
    }
  }

  private void edit(String prose, String code) throws IOException {
    Matcher mark = LINE_TO_REPLACE.matcher(prose);
    assertThat(mark.find()).as(prose).isTrue();
    Path file = folder.resolve("Pong.java");
    String source = Files.readString(file);
    List<String> lines = source.lines().filter(line -> line.contains(mark.group(1))).toList();
    assertThat(lines).hasSize(1);
    String out = phone.out();
    String err = phone.err();
    Files.writeString(file, source.replace(lines.get(0) + "\n", code));
    Await.until("the save", () -> !phone.out().equals(out) || !phone.err().equals(err));
    saves.add(phone.err().equals(err) ? "ok" : "error");
  }
}
