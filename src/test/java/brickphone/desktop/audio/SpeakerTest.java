package brickphone.desktop.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import brickphone.api.Tune;
import brickphone.sound.Buzzer;
import brickphone.testing.Audio;
import brickphone.testing.Jar;
import brickphone.testing.Tools;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class SpeakerTest {
  private static final Tune LONG = Tune.beep(880, 600_000);

  /** A device that plays a chunk only when the test listens to it. */
  private final BlockingQueue<short[]> heard = new SynchronousQueue<>();

  private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
  private volatile boolean plugged = true;
  private final Speaker speaker = new Speaker(this::open, Duration.ZERO);

  private SourceDataLine open() {
    if (!plugged) {
      events.add("missing");
      return null;
    }
    events.add("open");
    Class<?>[] type = {SourceDataLine.class};
    return (SourceDataLine) Proxy.newProxyInstance(getClass().getClassLoader(), type, this::answer);
  }

  private Object answer(Object line, Method call, Object[] arguments) throws InterruptedException {
    switch (call.getName()) {
      case "write" -> {
        byte[] pcm = (byte[]) arguments[0];
        while (plugged && !heard.offer(Audio.samples(pcm), 10, TimeUnit.MILLISECONDS)) {}
        return plugged ? pcm.length : 0;
      }
      case "stop" -> events.add("rest");
      case "close" -> events.add("close");
      default -> {}
    }
    return null;
  }

  @AfterEach
  void unplug() {
    plugged = false;
  }

  @Test
  void opensNothingUntilStartedAndThenPlaysTheLatestTune() throws InterruptedException {
    speaker.play(Tune.beep(440, 100));
    speaker.play(LONG);
    assertThat(events).isEmpty();
    speaker.start();
    assertThat(Audio.hz(heard.take())).isCloseTo(880, withinPercentage(1));
  }

  @Test
  void mutingStopsTheTuneAtOnceAndTheDeviceRests() throws InterruptedException {
    speaker.start();
    speaker.play(LONG);
    heard.take();
    events.clear();
    speaker.volume(0);
    heard.take(); // Perhaps made already
    heard.take(); // The fade
    assertThat(heard.take()).containsOnly(0);
    while (!events.contains("rest")) {
      heard.poll(10, TimeUnit.MILLISECONDS);
    }
    assertThat(heard.poll()).isNull();
  }

  @Test
  void carriesOnWhenTheDeviceGoesAndPlaysWhenItIsBack() throws InterruptedException {
    speaker.play(LONG);
    speaker.start();
    heard.take();
    plugged = false;
    assertThat(List.of(events.take(), events.take())).containsExactly("open", "close");
    speaker.play(LONG);
    assertThat(events.take()).isEqualTo("missing");
    plugged = true;
    speaker.play(Tune.beep(1760, 1000));
    assertThat(Audio.hz(heard.take())).isCloseTo(1760, withinPercentage(1));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void realOutputHasTheRightPitches(@TempDir Path folder) throws IOException {
    Path raw = folder.resolve("out.raw");
    ProcessBuilder player =
        new ProcessBuilder(
            Jar.JAVA,
            "-cp",
            System.getProperty("java.class.path"),
            Player.class.getName(),
            raw.toString());
    Audio.capture(player, raw);
    assertThat(Jar.run(player)).isEqualTo(new Jar.Result(0, "", ""));
    Tools.assumeUnlessCi(Files.exists(raw), "ALSA is not installed");
    short[] sound = Audio.samples(Files.readAllBytes(raw));
    assertThat(Audio.hz(Audio.between(sound, 0, 250))).isCloseTo(440, withinPercentage(0.1));
    assertThat(Audio.between(sound, 250, 500)).containsOnly(0);
    assertThat(Audio.hz(Audio.between(sound, 500, 750))).isCloseTo(2637, withinPercentage(0.5));
  }

  /** ALSA reads its configuration from the environment, so this needs a process of its own. */
  static final class Player {
    public static void main(String[] args) throws InterruptedException {
      Speaker speaker = new Speaker();
      speaker.start();
      speaker.play(Tune.of("T:d=8,b=120:a4,p,e7"));
      File raw = new File(args[0]);
      for (int i = 0; i < 2000 && raw.length() < Buzzer.RATE * 2 * 3 / 4; i++) {
        Thread.sleep(10);
      }
    }
  }
}
