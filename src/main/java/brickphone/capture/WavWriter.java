package brickphone.capture;

import brickphone.api.Tune;
import brickphone.core.Output;
import brickphone.sound.Buzzer;
import brickphone.sound.Wav;
import brickphone.text.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/**
 * Writes what the buzzer plays to a WAV file as it happens, in flat memory.
 *
 * <pre>{@code
 * try (WavWriter wav = WavWriter.open(file, 0, Long.MAX_VALUE)) {
 *   Playback playback = Playback.of(replay, wav);
 *   wav.finish(playback.game().now());
 * }
 * }</pre>
 *
 * <p>{@link #tune} throws {@link UncheckedIOException} where the other methods throw {@link
 * IOException}.
 */
public final class WavWriter implements Output, Closeable {
  /** WAV counts its bytes in 32 bits, which last for 13.5 hours. */
  public static final Duration LONGEST = Duration.ofHours(12);

  private static final int CHUNK = 16_384;

  private final Buzzer buzzer = new Buzzer();
  private final byte[] pcm = new byte[CHUNK * Buzzer.SAMPLE_BYTES];
  private final FileChannel channel;
  private final boolean seekable;

  // In samples of the game's time.
  private final long first;
  private final long last;
  private long now;

  private WavWriter(FileChannel channel, boolean seekable, long fromNanos, long toNanos) {
    this.channel = channel;
    this.seekable = seekable;
    this.first = sampleAt(fromNanos);
    this.last = sampleAt(toNanos);
  }

  /** Starts a file that holds the sound between two times, or until it is finished. */
  public static WavWriter open(Path file, long fromNanos, long toNanos) throws IOException {
    FileChannel channel =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE,
            StandardOpenOption.TRUNCATE_EXISTING);
    return new WavWriter(channel, Files.isRegularFile(file), fromNanos, toNanos);
  }

  /** Writes a file that holds one tune, and is exactly as long. */
  public static void write(Path file, Tune tune) throws IOException {
    long nanos = tune.notes().stream().mapToLong(note -> note.length().toNanos()).sum();
    try (WavWriter wav = open(file, 0, nanos)) {
      wav.tune(0, tune);
      wav.finish(nanos);
    }
  }

  @Override
  public void tune(long nanos, Tune tune) {
    try {
      if (sampleAt(nanos) < last - Buzzer.FADE) {
        advance(sampleAt(nanos));
        buzzer.play(tune);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Ends the file at a time. A note that still sounds then fades out. */
  public void finish(long nanos) throws IOException {
    long end = Math.min(last, sampleAt(nanos));
    advance(end - Buzzer.FADE);
    buzzer.play(Tune.SILENCE);
    advance(end);
    if (seekable) {
      channel.position(0);
      write(Wav.header(Math.max(0, now - first) * Buzzer.SAMPLE_BYTES));
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  /** Refuses a sound that is too long for a file. */
  static void checkLength(long samples) {
    if (samples > Buzzer.samples(LONGEST)) {
      throw new BadInputException(
          "a WAV or an MP4 with sound holds " + LONGEST.toHours() + " hours at most. Trim it.");
    }
  }

  private void advance(long to) throws IOException {
    checkLength(to - first);
    while (now < to) {
      int count = (int) Math.min(CHUNK, (now < first ? Math.min(first, to) : to) - now);
      buzzer.render(pcm, count);
      if (now == first) {
        // A pipe never learns the true size, and its readers take the largest as "unknown".
        write(Wav.header(0xFFFF_FFFFL - Wav.HEADER_BYTES + 1));
      }
      if (now >= first) {
        write(ByteBuffer.wrap(pcm, 0, count * Buzzer.SAMPLE_BYTES));
      }
      now += count;
    }
  }

  private void write(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }

  static long sampleAt(long nanos) {
    return Buzzer.samples(Duration.ofNanos(nanos));
  }
}
