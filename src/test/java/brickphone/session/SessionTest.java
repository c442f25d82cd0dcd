package brickphone.session;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.apps.BuiltInApps;
import brickphone.controls.Command;
import brickphone.core.Frame;
import brickphone.core.Setup;
import brickphone.replay.Replay;
import brickphone.replay.Step;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.TopScore;
import brickphone.testing.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** The session with fakes alone: no file, no clock and no second thread. */
class SessionTest {
  private final FakePhone phone = new FakePhone();

  private void play() {
    phone.send(new Input.Play(BuiltInApps.SNAKE, OptionalLong.of(1)));
  }

  @Test
  void theToolbarIsLabelledAgainWhenARecordingOrASettingChangesIt() {
    assertThat(phone.labels.title(Command.RECORD)).startsWith("Record");
    assertThat(phone.tap(Command.RECORD).labels.title(Command.RECORD)).isEqualTo("Stop recording");
    assertThat(phone.tap(Command.MUTE).labels.title(Command.MUTE)).isEqualTo("Turn the sound on");
    assertThat(phone.labels.state().recording()).isTrue();
    assertThat(phone.tap(Command.RECORD).labels.title(Command.RECORD)).startsWith("Record");
  }

  @Test
  void aRecordedGameIsPlayedToItsScoreByInputsAndDeadlines() {
    Replay recorded = Games.workload("maze");
    Setup setup = recorded.setup();
    setup.options().forEach((key, value) -> phone.set(Settings.key(setup.program(), key), value));
    phone.send(new Input.Play(setup.program(), OptionalLong.of(setup.seed())));

    for (Step step : recorded.steps()) {
      if (step instanceof Step.Wait wait) {
        phone.pass(wait.millis());
      } else if (step instanceof Step.Tap tap) {
        phone.press(tap.key()).release(tap.key());
      }
    }
    while (phone.endedGames.isEmpty()) {
      phone.session.advanceTo(phone.session.deadline());
    }

    assertThat(phone.storage.topScores("snake")).extracting(TopScore::score).containsExactly(310);
    assertThat(Games.frames(phone.endedGames.get(0)))
        .startsWith(Games.frames(recorded).toArray(Frame[]::new));
    assertThat(phone.problems).isEmpty();
  }

  @Test
  void aCommandRunsOnceHoweverLongItsKeyIsHeld() {
    play();
    phone.send(new Input.Press("g", Command.CLIP)).send(new Input.Press("g", Command.CLIP));
    phone.send(new Input.Release("g")).send(new Input.Press("g", Command.PICTURE));
    assertThat(phone.exports).containsExactly("clip of snake", "picture of snake");
  }

  @Test
  void rewindingLastsUntilTheLastOfItsKeysIsLetGo() {
    play();
    phone.pass(3000).send(new Input.Press("z", Command.REWIND));
    phone.send(new Input.Press("pad", Command.REWIND)).pass(200).send(new Input.Release("z"));
    assertThat(phone.lastGame().rewound()).isFalse();
    phone.pass(500).send(new Input.Release("pad"));
    assertThat(phone.lastGame().rewound()).isTrue();
  }

  @Test
  void aChangedSettingReachesTheFrontEndAndTheStorage() {
    phone.send(new Input.Run(Command.MUTE));
    assertThat(phone.settings.get(Setting.SOUND)).isFalse();
    assertThat(phone.storage.settings()).containsEntry("sound", "off");
  }

  @Test
  void theManualNamesEverySetting() throws IOException {
    assertThat(
            Files.readString(Path.of("docs/files.md")) + Files.readString(Path.of("docs/gifs.md")))
        .contains(Setting.all().stream().map(setting -> "`" + setting.key + "`").toList());
  }
}
