package brickphone.replay;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.testing.Games;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class TraceTest {
  private static List<String> trace(Replay replay) {
    StringWriter out = new StringWriter();
    try (Trace trace = new Trace(out)) {
      trace.end(Playback.of(replay, trace).game());
    }
    return out.toString().replace('"', '\'').lines().toList();
  }

  @Test
  void aMealAndACrash() {
    List<String> lines =
        trace(
            Games.replay(
                "app snake; set level 9; wait 572; tap 8; wait 88; tap 6; wait 440; tap 2; tap 4; wait 176; tap 8; wait 1h"));
    assertThat(lines.get(0)).matches("\\{'t':0,'frame':'[0-9a-f]{1008}'}");
    assertThat(lines.stream().filter(line -> !line.contains("frame")))
        .containsExactly(
            "{'t':1056,'tone':2637,'ms':8}",
            "{'t':1056,'vibrate':500}",
            "{'t':1056,'score':9}",
            "{'t':1416,'tone':440,'ms':16}",
            "{'t':1416,'vibrate':500}",
            "{'t':1448,'tone':440,'ms':16}",
            "{'t':1480,'tone':440,'ms':16}",
            "{'t':3516,'end':'finished','score':9}");
  }

  /** Moves a dot and starts a tune at each key, and moves the dot every 1.5 ms. */
  private static final class Dot implements App {
    private Phone phone;
    private int x;

    @Override
    public void start(Phone phone) {
      this.phone = phone;
      phone.tickEvery(Duration.ofNanos(1_500_000));
    }

    @Override
    public void tick() {
      x++;
    }

    @Override
    public void keyDown(Key key) {
      x++;
      phone.play(Tune.beep(100.5, 3).then(200, 3));
    }

    @Override
    public void draw(Screen screen) {
      screen.pixel(x, 0);
    }
  }

  @Test
  void anInstantHasOneFrameAndANewTuneCutsOffTheOld() {
    Replay replay =
        Replay.parse("app dot\ntap 1\nwait 3\ntap 1\nwait 1", "", List.of(Games.program(Dot::new)));
    assertThat(trace(replay).stream().map(line -> line.replaceAll("(00)*'}", "'}")))
        .containsExactly(
            "{'t':0,'tone':100.5,'ms':3}",
            "{'t':0,'frame':'0001'}",
            "{'t':1.5,'frame':'000001'}",
            "{'t':3,'tone':100.5,'ms':3}",
            "{'t':3,'frame':'0000000001'}",
            "{'t':4,'end':'stopped','score':0}");
  }
}
