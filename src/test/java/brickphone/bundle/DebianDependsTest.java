package brickphone.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class DebianDependsTest {
  private static final String HEADERS =
      """
        NEEDED               libjvm.so
        NEEDED               libasound.so.2
        NEEDED               libc.so.6
          0x069691b4 0x00 06 GLIBC_2.34
          0x0d696919 0x00 05 GLIBC_2.9
      """;

  @Test
  void namesFontconfigTheNewestGlibcAndEachNameOfALibrary() {
    assertThat(DebianDepends.of(HEADERS))
        .isEqualTo("fontconfig, libasound2t64 | libasound2, libc6 (>= 2.34), libfontconfig1");
  }

  @Test
  void anUnknownLibraryStopsTheBuild() {
    assertThatThrownBy(() -> DebianDepends.of(HEADERS + "NEEDED libnew.so.1"))
        .hasMessageContaining("libnew.so.1");
  }
}
