package brickphone.render.skin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoverTest {
  @ParameterizedTest
  @CsvSource({
    "'#C0ffee', c0ffee", "c0ffee, c0ffee", "'#f80', ff8800", "1a2, 11aa22", "' Cherry ', b01e2d",
    "aliceblue, f0f8ff", "TEAL, 008080", "dark red, 8b0000", "red, ff0000", "yellowgreen, 9acd32"
  })
  void readsAColour(String text, String digits) {
    assertThat(Cover.parse(text).colour()).hasValue(HexFormat.fromHexDigits(digits));
  }

  @Test
  void theOriginalHasNoColour() {
    assertThat(Cover.parse("Original").colour()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "#", "#12", "#12345", "-12345", "#teal", "transparent", "１２３"})
  void anythingElseGetsTheChoices(String text) {
    assertThatThrownBy(() -> Cover.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("unknown cover", "cherry", "#rrggbb");
  }

  @Test
  void theGuideNamesEveryCover() throws IOException {
    assertThat(Files.readString(Path.of("docs/skins.md"))).contains(Cover.names());
  }
}
