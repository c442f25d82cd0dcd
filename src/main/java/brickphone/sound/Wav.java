package brickphone.sound;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.Tune;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;

/** The WAV format, for the {@link Buzzer}'s samples. */
public final class Wav {
  public static final int HEADER_BYTES = 44;

  private Wav() {}

  /** Returns the whole file of one tune. */
  public static byte[] of(Tune tune) {
    Duration length =
        tune.notes().stream().map(Tune.Note::length).reduce(Duration.ZERO, Duration::plus);
    int samples = (int) Buzzer.samples(length);
    byte[] pcm = new byte[samples * Buzzer.SAMPLE_BYTES];
    Buzzer buzzer = new Buzzer();
    buzzer.play(tune);
    buzzer.render(pcm, samples);
    return ByteBuffer.allocate(HEADER_BYTES + pcm.length).put(header(pcm.length)).put(pcm).array();
  }

  public static ByteBuffer header(long dataBytes) {
    return ByteBuffer.allocate(HEADER_BYTES)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put("RIFF".getBytes(UTF_8))
        .putInt((int) (dataBytes + HEADER_BYTES - 8))
        .put("WAVEfmt ".getBytes(UTF_8))
        .putInt(16) // The size of the format that follows
        .putShort((short) 1) // PCM
        .putShort((short) 1) // Mono
        .putInt(Buzzer.RATE)
        .putInt(Buzzer.RATE * Buzzer.SAMPLE_BYTES)
        .putShort((short) Buzzer.SAMPLE_BYTES)
        .putShort((short) Short.SIZE)
        .put("data".getBytes(UTF_8))
        .putInt((int) dataBytes)
        .flip();
  }
}
