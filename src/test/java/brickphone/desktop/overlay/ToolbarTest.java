package brickphone.desktop.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.controls.KeyMap;
import brickphone.shell.settings.Settings;
import java.awt.Rectangle;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolbarTest {
  @ParameterizedTest
  @ValueSource(ints = {WindowLayout.LEAST_HEIGHT, 420, 470, 700})
  void theButtonsFitBetweenTheRecSignAndTheStatusLine(int height) {
    WindowLayout layout = new WindowLayout(WindowLayout.LEAST_WIDTH, height, 1, false);
    Settings settings = new Settings(Map.of());
    CommandLabels labels =
        new CommandLabels(
            new KeyMap(settings, false),
            new Command.State(settings, true),
            Set.of(Command.BACK_UP));
    Toolbar toolbar = new Toolbar(layout, labels);
    Rectangle bounds = toolbar.bounds();
    assertThat(layout.toolbar().contains(bounds)).isTrue();
    assertThat(bounds.intersects(toolbar.recordingSign())).isFalse();
    assertThat(toolbar.button(Command.SHARE).height).isGreaterThanOrEqualTo(24);
  }
}
