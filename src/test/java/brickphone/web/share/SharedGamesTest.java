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
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SharedGamesTest {
  private static final Replay GAME = Games.replay("app snake; seed 7; wait 300; tap 2; wait 700");

  private final SharedGames shared = new SharedGames(BuiltInApps.builtIn());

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
