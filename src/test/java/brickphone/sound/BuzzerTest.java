package brickphone.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import brickphone.api.Tune;
import brickphone.capture.WavWriter;
import brickphone.testing.Audio;
import brickphone.text.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuzzerTest {
  private final Buzzer buzzer = new Buzzer();

  private short[] listen(int millis) {
    byte[] pcm = new byte[millis * Buzzer.RATE / 1000 * 2];
    buzzer.render(pcm, pcm.length / 2);
    return Audio.samples(pcm);
  }

  @Test
  void aBlipOf8MillisecondsHasItsPitchAndFullLoudness() {
    buzzer.play(Tune.beep(2637, 8));
    short[] blip = listen(9);
    assertThat(Audio.hz(blip)).isCloseTo(2637, withinPercentage(0.5));
    assertThat(Audio.peak(Audio.between(blip, 1, 2))).isGreaterThan(9000);
    assertThat(Audio.between(blip, 8, 9)).containsOnly(0);
    assertThat(buzzer.finished()).isTrue();
  }

  @Test
  void repeatedNotesArePartedWithinTheirOwnLength() {
    buzzer.play(Tune.of("T:d=8,o=5,b=150:a,a,b"));
    short[] sound = listen(600);
    assertThat(Audio.between(sound, 182, 200)).containsOnly(0);
    assertThat(Audio.peak(Audio.between(sound, 201, 203))).isGreaterThan(9000);
    assertThat(Audio.peak(Audio.between(sound, 398, 400))).isGreaterThan(9000);
    assertThat(Audio.hz(Audio.between(sound, 400, 600))).isCloseTo(987.8, withinPercentage(0.1));
  }

  @Test
  void aTuneThatIsCutOffFadesOrRunsOnWithoutAJump() {
    buzzer.play(Tune.beep(100, 1000));
    short before = listen(12)[528];
    buzzer.play(Tune.beep(110, 1000));
    assertThat(listen(1)[0]).isCloseTo(before, withinPercentage(2));
    buzzer.play(Tune.SILENCE);
    short[] fade = listen(2);
    assertThat(fade[0]).isCloseTo(before, withinPercentage(5));
    for (int i = 1; i < fade.length; i++) {
      assertThat(Math.abs(fade[i] - fade[i - 1])).isLessThan(before / 20);
    }
    assertThat(buzzer.finished()).isTrue();
  }

  @Test
  void aHighNoteHasOnlyItsOddHarmonics() {
    buzzer.play(Tune.beep(4000, 2000));
    short[] sound = Audio.between(listen(200), 100, 200);
    double fundamental = strength(sound, 4000);
    assertThat(strength(sound, 12_000)).isGreaterThan(fundamental / 4);
    for (int hz = 100; hz < 22_000; hz += 100) {
      if (hz % 8000 != 4000) {
        assertThat(strength(sound, hz)).as("%d Hz", hz).isLessThan(fundamental / 1000);
      }
    }
  }

  @Test
  void eachVolumeIsLouderAndZeroIsSilent() {
    buzzer.play(Tune.beep(440, 1000));
    buzzer.volume(0);
    assertThat(listen(20)).containsOnly(0);
    int quieter = 0;
    for (int volume = 1; volume <= Buzzer.LOUDEST; volume++) {
      buzzer.volume(volume);
      int peak = Audio.peak(Audio.between(listen(20), 5, 20));
      assertThat(peak).isGreaterThan(quieter);
      quieter = peak;
    }
  }

  @Test
  void aPitchBeyondHearingIsSilent() {
    buzzer.play(Tune.beep(1e12, 10));
    assertThat(listen(10)).containsOnly(0);
  }

  @Test
  void aFileHoldsTheSoundBetweenTwoTimes(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a.wav");
    try (WavWriter wav = WavWriter.open(file, 1_000_000_000, 2_000_000_000)) {
      wav.tune(900_000_000, Tune.beep(440, 300));
      wav.tune(1_500_000_000, Tune.beep(880, 5000));
      wav.tune(3_000_000_000L, Tune.beep(220, 100));
      wav.finish(4_000_000_000L);
    }
    short[] sound = Audio.read(file);
    assertThat(sound).hasSize(Buzzer.RATE).endsWith(0);
    assertThat(Audio.hz(Audio.between(sound, 0, 200))).isCloseTo(440, withinPercentage(0.1));
    assertThat(Audio.between(sound, 200, 500)).containsOnly(0);
    assertThat(Audio.hz(Audio.between(sound, 500, 1000))).isCloseTo(880, withinPercentage(0.1));
  }

  @Test
  void aFileMayBeEmptyButNotEndless(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a.wav");
    try (WavWriter wav = WavWriter.open(file, 0, Long.MAX_VALUE)) {
      assertThatThrownBy(() -> wav.finish(Duration.ofHours(13).toNanos()))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("12 hours");
      wav.finish(0);
    }
    assertThat(Audio.read(file)).isEmpty();
  }

  private static double strength(short[] sound, int hz) {
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < sound.length; i++) {
      real += sound[i] * Math.cos(2 * Math.PI * hz * i / Buzzer.RATE);
      imaginary += sound[i] * Math.sin(2 * Math.PI * hz * i / Buzzer.RATE);
    }
    return Math.hypot(real, imaginary);
  }
}
