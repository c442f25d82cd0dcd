package brickphone.web.share;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.clip.CarriedGame;
import brickphone.clip.Clip;
import brickphone.core.Game;
import brickphone.session.Clips;
import brickphone.shell.settings.Settings;
import brickphone.testing.Games;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GifJobTest {
  @Test
  void aWorkerMakesTheGifThatThePageWould() {
    Settings settings = new Settings(Map.of("palette", "mint", "capture-scale", "2"));
    Clip whole =
        Clip.of(CarriedGame.whole(Games.replay("app snake; seed 7; wait 300; tap 2; wait 1700")));
    for (Clip clip :
        List.of(
            whole.held(Clip.END_CARD_NANOS),
            Clips.endingOnResult(whole.last(900 * Game.MILLI)),
            whole.between(0, 900 * Game.MILLI))) {
      assertThat(GifJob.run(GifJob.describe(clip, settings), BuiltInApps.builtIn(), done -> {}))
          .isEqualTo(ScreenGif.of(settings).encode(clip));
    }
  }
}
