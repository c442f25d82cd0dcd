package brickphone.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Listens to samples as a tuner would. */
public final class Audio {
  private static final int RATE = 44_100;

  private Audio() {}

  public static short[] samples(byte[] pcm) {
    short[] samples = new short[pcm.length / 2];
    ByteBuffer.wrap(pcm).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
    return samples;
  }

  /** Decodes a WAV file with the JDK's reader. */
  public static short[] read(Path wav) throws IOException {
    try (AudioInputStream in = AudioSystem.getAudioInputStream(wav.toFile())) {
      assertThat(in.getFormat().getSampleRate()).isEqualTo(RATE);
      short[] samples = samples(in.readAllBytes());
      assertThat(in.getFrameLength()).isEqualTo(samples.length);
      return samples;
    } catch (UnsupportedAudioFileException e) {
      throw new AssertionError(e);
    }
  }

  public static short[] between(short[] samples, int fromMillis, int toMillis) {
    return Arrays.copyOfRange(samples, fromMillis * RATE / 1000, toMillis * RATE / 1000);
  }

  /** Returns the pitch from the rising zero crossings, or 0 for silence. */
  public static double hz(short[] samples) {
    double[] rises =
        IntStream.range(1, samples.length)
            .filter(i -> samples[i - 1] < 0 && samples[i] > 0)
            .mapToDouble(i -> i - samples[i] / (double) (samples[i] - samples[i - 1]))
            .toArray();
    if (rises.length < 2) {
      return 0;
    }
    double[] periods = new double[rises.length - 1];
    Arrays.setAll(periods, i -> rises[i + 1] - rises[i]);
    Arrays.sort(periods);
    return RATE / periods[periods.length / 2];
  }

  public static int peak(short[] samples) {
    return IntStream.range(0, samples.length).map(i -> Math.abs(samples[i])).max().orElse(0);
  }

  /** Makes a program's sound go to a file of raw samples, through ALSA's file device. */
  public static void capture(ProcessBuilder program, Path raw) throws IOException {
    Path config = raw.resolveSibling("alsa.conf");
    Files.writeString(
        config,
        "pcm.!default { type file slave.pcm { type null } file \"" + raw + "\" format \"raw\" }\n");
    program.environment().put("ALSA_CONFIG_PATH", config.toString());
  }
}
