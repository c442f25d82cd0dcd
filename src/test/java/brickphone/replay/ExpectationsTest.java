package brickphone.replay;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.App;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.testing.Games;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExpectationsTest {
  @Test
  void updatesChecksAndKeepsTheRest() {
    App app =
        new App() {
          @Override
          public void start(Phone phone) {
            phone.score(12);
          }

          @Override
          public void draw(Screen screen) {
            screen.line(0, 0, 83, 47);
          }
        };
    Frame drawn = Frame.drawn(app::draw);
    String stale = text(-3, Frame.BLANK);
    Replay replay = Replay.parse(stale, "a.replay", List.of(Games.program(() -> app)));

    assertThat(Expectations.update(stale, replay)).isEqualTo(text(12, drawn));
  }

  @Test
  void anEmptyScreenAndAStaleMemoryFailUntilTheyAreUpdated() {
    App app =
        new App() {
          @Override
          public void start(Phone phone) {
            phone.remember("Name", "\"$1\" \\ é");
          }

          @Override
          public void draw(Screen screen) {
            screen.pixel(1, 1);
          }
        };
    List<Program> programs = List.of(Games.program(() -> app));
    String stale =
        """
        app app
        expect screen # first
        expect memory NAME "a \\" # b" # "why"
        expect memory other ""
        expect screen
        """;
    Replay replay = Replay.parse(stale, "a.replay", programs);
    assertThat(Playback.of(replay, Output.NONE).failures())
        .map(Playback.Failure::line)
        .containsExactly(2, 3, 5);
    assertThat(Replay.parse(replay.toText(), "b", programs).toText()).isEqualTo(replay.toText());

    String updated = Expectations.update(stale, replay);

    assertThat(updated).contains("expect screen # first\n|....", "\" # \"why\"\nexpect memory");
    Replay again = Replay.parse(updated, "a.replay", programs);
    assertThat(Playback.of(again, Output.NONE).failures()).isEmpty();
    assertThat(again.steps()).hasSize(4);
  }

  private static String text(int score, Frame frame) {
    return "app app # 1\n  Expect score "
        + score
        + " # 2 coins\n\n"
        + Expectations.block(frame).replaceFirst("\n", "\n\n# The top row:\n\t")
        + "\nwait 1s\n";
  }
}
