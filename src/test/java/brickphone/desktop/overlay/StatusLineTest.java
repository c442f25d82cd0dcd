package brickphone.desktop.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.session.Hints;
import org.junit.jupiter.api.Test;

class StatusLineTest {
  @Test
  void aHintBreaksOnlyBetweenItsParts() {
    String hint = String.join(Hints.SEPARATOR, "W A S D steer", "Enter pauses", "Z rewinds");
    for (int room = 13; room < hint.length(); room++) {
      assertThat(String.join(Hints.SEPARATOR, StatusLine.wrap(hint, room, String::length)))
          .isEqualTo(hint);
    }
  }
}
