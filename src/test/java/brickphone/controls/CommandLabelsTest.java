package brickphone.controls;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.shell.settings.Settings;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CommandLabelsTest {
  private final Settings settings = new Settings(Map.of());
  private final CommandLabels labels =
      new CommandLabels(
          new KeyMap(settings, false),
          new Command.State(settings, false),
          Set.of(Command.PICTURE, Command.QUIT));

  @Test
  void theToolbarHasEachCommandWithAnIconThatTheFrontEndCanDo() {
    assertThat(labels.toolbar())
        .contains(Command.RECORD, Command.LINK, Command.HELP)
        .doesNotContain(Command.PICTURE, Command.STEP);
  }

  @Test
  void theSheetHasNoRowWithoutAKeyAndNoHeadingWithoutARow() {
    assertThat(labels.sheet())
        .map(CommandLabels.Row::title)
        .containsSubsequence(
            "PHONE", "CAPTURE", "Record a GIF from now on", "PLAY", "Freeze, then step")
        .doesNotContain("Back up", "Take a picture", "Quit");
  }
}
