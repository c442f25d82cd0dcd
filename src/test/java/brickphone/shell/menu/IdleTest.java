package brickphone.shell.menu;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.controls.Action;
import brickphone.session.FakePhone;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.TextPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class IdleTest {
  private final FakePhone phone = new FakePhone();

  @Test
  void aCallFindsTheNumberBusy() {
    phone.type("555").keys("9 c 0 1 2 3").shows("idle/number").click(42, 44);
    phone.shows("idle/busy").keys("2s").shows("shell/idle");
  }

  @Test
  void aLongNumberStaysOnTheScreen() {
    phone.type("0123456789*#").shows("idle/two-lines").type("#".repeat(40)).shows("idle/longest");
  }

  @Test
  void erasingTheNumberOrEscGoesBack() {
    phone.keys("1 2 c c").shows("shell/idle").keys("1 2").tap(Action.BACK).shows("shell/idle");
    phone.keys("1 2 3").press(Key.C).pass(800).shows("shell/idle");
  }

  @Test
  void theSerialNumberShowsAtTheCodesLastKey() {
    phone.type("*#06#").shows("idle/serial").keys("navi").shows("shell/idle");
  }

  @Test
  void theVersionIsTheOneThatTheBuildWrote() throws IOException {
    String version =
        Files.readString(Path.of("target/classes/brickphone/shell/menu/version.txt")).strip();
    Page page = new TextPage(phone.shell, "Software", "Brickphone\nV " + version + "\n84×48 LCD");
    assertThat(phone.type("*#0000#").frame).isEqualTo(page.frame());
  }

  @Test
  void lockedKeysDialNothing() {
    phone.keys("navi * 2s 1 1 2 2s").shows("shell/locked");
    assertThat(phone.hint).isEqualTo("Enter and then * unlocks the keys");
  }

  @Test
  void theOwnerSetsTheName() {
    phone.keys("navi 3 9").shows("idle/editor").press(Key.C).pass(2000).release(Key.C).keys("navi");
    phone.type("Zoë's very own phone").keys("navi").shows("idle/named");
    assertThat(phone.storage.settings()).containsEntry("idle-text", "Zoë's very own phone");
  }
}
