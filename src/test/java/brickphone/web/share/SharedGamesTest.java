package brickphone.web.share;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.apps.BuiltInApps;
import brickphone.clip.CarriedGame;
import brickphone.clip.Clip;
import brickphone.render.lcd.LcdStyle;
import brickphone.replay.Replay;
import brickphone.session.Input;
import brickphone.testing.Games;
import brickphone.text.BadInputException;
import brickphone.web.TestLinks;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SharedGamesTest {
  private static final Replay GAME = Games.replay("app snake; seed 7; wait 300; tap 2; wait 700");
  private static final String LINK = SharedGames.fragment(GAME);

  private final SharedGames shared = new SharedGames(BuiltInApps.builtIn());

  @Test
  void aLinkIsTheReplayInZlibAndBase64Url() {
    assertThat(LINK).isEqualTo(TestLinks.of(GAME.toText()));
    assertThat(shared.openLink(LINK)).isEqualTo(new Input.Watch(GAME));
    assertThat(shared.openLink(LINK + ").")).isEqualTo(new Input.Watch(GAME));
  }

  @Test
  void aLinkThatIsCutAnywhereIsRefused() {
    for (int end = SharedGames.FRAGMENT.length(); end < LINK.length(); end++) {
      String cut = LINK.substring(0, end);
      assertThatThrownBy(() -> shared.openLink(cut))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("cut short or damaged");
    }
  }

  @Test
  void aChangedLinkIsRefused() {
    for (int at = SharedGames.FRAGMENT.length(); at < LINK.length() - 1; at += 3) {
      StringBuilder changed = new StringBuilder(LINK);
      changed.setCharAt(at, LINK.charAt(at) == 'Q' ? 'g' : 'Q');
      assertThatThrownBy(() -> shared.openLink(changed.toString()))
          .isInstanceOf(BadInputException.class);
    }
  }

  @Test
  void sizeAndTimeAreLimited() {
    assertThat(shared.openLink(TestLinks.of("app snake\nwait 3600s")))
        .isInstanceOf(Input.Watch.class);
    for (String steps : new String[] {"wait 3601s", "tap 2\n".repeat(50_000)}) {
      String text = "app snake\n" + steps;
      assertThatThrownBy(() -> shared.openLink(TestLinks.of(text)))
          .hasMessageContaining("too long");
      assertThatThrownBy(() -> shared.openFile("game.txt", text.getBytes(UTF_8)))
          .hasMessageContaining("too long");
      assertThatThrownBy(() -> SharedGames.fragment(Games.replay(text)))
          .hasMessageContaining("too long for a link");
    }
  }

  @Test
  void aFileIsAGifAReplayOrARingtone() {
    byte[] gif = new ScreenGif(LcdStyle.LCD, 1).encode(Clip.of(CarriedGame.whole(GAME)));
    assertThat(shared.openFile("renamed", gif)).isEqualTo(new Input.Watch(GAME));
    assertThat(shared.openFile("a.replay", GAME.toText().getBytes(UTF_8)))
        .isEqualTo(new Input.Watch(GAME));
    assertThat(shared.openFile("a.txt", "A:b=90:c,d\n".getBytes(UTF_8)))
        .isEqualTo(new Input.Open("a.txt", "A:b=90:c,d\n"));
    assertThatThrownBy(() -> shared.openFile("a.gif", Arrays.copyOf(gif, 100)))
        .hasMessageContaining("cut short");
    assertThatThrownBy(() -> shared.openFile("photo.jpg", "\u00ff".repeat(300_000).getBytes(UTF_8)))
        .hasMessage("photo.jpg is not a GIF of a game, a replay or a ringtone.");
  }
}
