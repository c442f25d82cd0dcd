package brickphone.replay;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.App;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.core.Frame;
import brickphone.core.Program;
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
    Replay replay = Replay.parse(stale, "a.replay", List.of(Program.of(() -> app)));

    assertThat(Expectations.update(stale, replay)).isEqualTo(text(12, drawn));
  }

  private static String text(int score, Frame frame) {
    return "app app # 1\n  Expect score "
        + score
        + " # 2 coins\n\n"
        + Expectations.block(frame).replaceFirst("\n", "\n\n# The top row:\n\t")
        + "\nwait 1s\n";
  }
}
