package brickphone.shell.game;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.controls.Command;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.replay.Playback;
import brickphone.replay.Replay;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.shell.challenge.RaceCard;
import brickphone.testing.Games;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchPageTest {
  private static final Replay MAZE = Games.workload("maze");

  private final FakePhone phone = new FakePhone().watch(MAZE);

  private static Frame at(long millis) {
    return Playback.of(MAZE.upTo(millis), Output.NONE).game().frame();
  }

  @Test
  void aTapOnTheLabelBeatsItAndATapElsewherePauses() {
    assertThat(phone.pass(500).click(42, 44).shell.top()).isInstanceOf(RaceCard.class);
    phone.watch(MAZE).pass(27_655).click(42, 20);
    assertThat(phone.hint).startsWith("Paused at 0:27 of ");
  }

  @Test
  void atItsEndItTellsTheResultAndFivePlaysItAgain() {
    phone.pass(MAZE.millis() + 9000);
    assertThat(phone.announced).isEqualTo("The replay of Snake II is over. Score: 310.");
    assertThat(phone.keys("5 3s").frame).isEqualTo(at(3000));
  }

  @Test
  void itStandsStillOnlyForAsLongAsADialogIsOpen() {
    assertThat(phone.pass(3000).tap(Command.SHARE).pass(5000).frame).isEqualTo(at(3000));
    assertThat(phone.send(new Input.DialogClosed()).pass(2000).frame).isEqualTo(at(5000));
    phone.keys("5").tap(Command.SHARE).send(new Input.DialogClosed());
    assertThat(phone.pass(2000).frame).as("it was paused before").isEqualTo(at(5000));
  }

  @Test
  void theSeekBarLeavesAllButTheLowestLineOfPixels() {
    List<String> shown = phone.keys("1s 6").frame.toString().lines().toList();
    List<String> game = at(6000).toString().lines().toList();

    assertThat(shown.subList(0, 47)).isEqualTo(game.subList(0, 47));
    assertThat(shown.get(47)).isNotEqualTo(game.get(47));
  }
}
