package brickphone.web;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.link.Links;
import brickphone.replay.Replay;
import brickphone.testing.Await;
import brickphone.testing.Games;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** A whole race in the page, by touch: from a friend's link to the answer. */
class RacePageIT {
  @Test
  void aLinkIsRacedAndAnswered() throws IOException {
    // The walls end each game, with no need to steer in time.
    Replay sams = Games.replay("# by \"Sam\"; app snake; set level 9; set maze 1; wait 5s");
    Chromium page = Chromium.start();
    try {
      page.emulate(390, 664, 2, true);
      page.open(Links.to(sams), "navigator.share = async ({text}) => { window.sent = text; };");
      page.awaitText("hint", "to beat it");
      page.tap("key-navi");
      page.awaitText("hint", "starts");
      page.tap("key-navi");
      page.awaitText("hint", "sends it");
      page.tap("key-0");
      Await.until("the share sheet", () -> page.holds("window.sent"));

      String line = page.executeScript("return sent").toString();
      assertThat(line).startsWith("Snake II: I scored 0 and tied Sam's 0.");
      assertThat(Games.frames(Links.read(line, BuiltInApps.builtIn())))
          .isEqualTo(Games.frames(sams));
    } finally {
      page.quit();
    }
  }
}
