package brickphone.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileSelectionTest {
  @ParameterizedTest
  @CsvSource({
    "a.gif, false, 17, true",
    "a.gif, true, 23, false",
    "a.mp4, true, 17, false",
    "a.png, true, 17, true",
    "a.gif, true, 24, true"
  })
  void aMacNeedsJava24ToTakeAFile(String name, boolean mac, int java, boolean taken) {
    assertThat(new FileSelection(Path.of(name)).canBeCopied(mac, java)).isEqualTo(taken);
  }
}
