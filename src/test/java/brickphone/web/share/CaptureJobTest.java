package brickphone.web.share;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.capture.CaptureRequest;
import brickphone.capture.FakeScenes;
import brickphone.capture.Format;
import brickphone.capture.style.Caption;
import brickphone.capture.style.CaptureStyle;
import brickphone.clip.CarriedGame;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.replay.Replay;
import brickphone.session.CaptureSettings;
import brickphone.session.ClipSource;
import brickphone.shell.messages.Message;
import brickphone.shell.settings.Settings;
import brickphone.testing.Games;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CaptureJobTest {
  private static final Settings LOOKS =
      new Settings(Map.of("capture-palette", "mint", "capture-scale", "2", "capture-shape", "1:1"));

  private static final Caption CAPTION = new Caption("of=still\n\n<b>é");

  static Stream<ClipSource.Cut> cuts() {
    Replay game = Games.replay("app snake; seed 7; wait 300; tap 2; wait 1700");
    FakeScenes many = new FakeScenes();
    for (int step = 0; step < 700; step++) {
      many.then(new Scene(FakeScenes.numbered(step).frame(), Set.of(), step < 600), 30);
    }
    return Stream.of(
        new ClipSource.OfGame(CarriedGame.whole(game), Game.NEVER, Game.NEVER, true),
        new ClipSource.OfGame(CarriedGame.whole(game), 1500 * Game.MILLI, 900 * Game.MILLI, false),
        new ClipSource.OfGame(
            new CarriedGame(game, OptionalLong.of(5)), Game.NEVER, Game.NEVER, false),
        new ClipSource.OfScenes(new Message("of=game, 100% é")),
        new ClipSource.OfScenes(many));
  }

  @ParameterizedTest
  @MethodSource("cuts")
  void aWorkerMakesTheGifThatTheJarWould(ClipSource.Cut cut) {
    CaptureJob job = new CaptureJob(new ClipSource("snake", "", cut), LOOKS, CAPTION);
    ByteArrayOutputStream scenes = new ByteArrayOutputStream();
    Stream.generate(job::nextScenes).takeWhile(part -> part.length > 0).forEach(scenes::writeBytes);
    ByteArrayOutputStream expected = new ByteArrayOutputStream();
    CaptureStyle style =
        new CaptureSettings((skin, cover) -> null, colour -> null, problem -> {}).style(LOOKS);
    CaptureRequest.of(Format.GIF, cut.get(), style.withCaption(CAPTION))
        .writeTo(expected, part -> {});
    assertThat(
            CaptureJob.run(
                job.text(), scenes.toByteArray(), new int[0], BuiltInApps.builtIn(), part -> {}))
        .isEqualTo(expected.toByteArray());
  }
}
