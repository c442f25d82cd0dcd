package brickphone.desktop.audio;

import brickphone.api.Tune;
import brickphone.io.Workers;
import brickphone.sound.Buzzer;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/**
 * Plays the buzzer through the computer's sound device, on a thread of its own. No call waits for
 * the device. Without one the speaker is silent, and looks again when there is something to play.
 */
public final class Speaker {
  private static final int CHUNK = Buzzer.RATE / 200;

  /** A tune that cuts off another is late by the queue: 40 ms. Less would crackle under load. */
  private static final int QUEUED_CHUNKS = 8;

  private static final long REST_AFTER_MILLIS = 1000;
  private static final Duration RETRY_AFTER = Duration.ofSeconds(2);

  private final BlockingQueue<Tune> next = new LinkedBlockingQueue<>();

  private final Supplier<@Nullable SourceDataLine> device;
  private final Duration retryAfter;
  private volatile int volume = Buzzer.LOUDEST;

  // These belong to the thread.
  private @Nullable SourceDataLine line;
  private long nextTry = System.nanoTime();

  /** Makes a speaker that does nothing until it is started. */
  public Speaker() {
    this(() -> open(CHUNK * QUEUED_CHUNKS), RETRY_AFTER);
  }

  Speaker(Supplier<@Nullable SourceDataLine> device, Duration retryAfter) {
    this.device = device;
    this.retryAfter = retryAfter;
  }

  /** Plays a tune to its end on the caller's thread. Returns false if there is no device for it. */
  public static boolean playThrough(Tune tune, int volume) {
    int roomyQueue = Buzzer.RATE / 5;
    try (SourceDataLine line = open(roomyQueue)) {
      Buzzer buzzer = new Buzzer();
      buzzer.volume(volume);
      buzzer.play(tune);
      byte[] pcm = new byte[CHUNK * Buzzer.SAMPLE_BYTES];
      for (int quiet = 0; quiet < 2 * roomyQueue; quiet += buzzer.finished() ? CHUNK : 0) {
        buzzer.render(pcm, CHUNK);
        if (line == null || !write(line, pcm)) {
          return false;
        }
      }
      return true;
    }
  }

  /** Opens the device. That is slow enough to delay a launch, so call it after the first frame. */
  public void start() {
    Workers.start("speaker", this::run);
  }

  /** Starts a tune, and cuts off the one before it. */
  public void play(Tune tune) {
    next.clear();
    next.add(volume == 0 ? Tune.SILENCE : tune);
  }

  /** Sets the volume, from 0 to 5. At 0 the tune that is playing stops. */
  public void volume(int level) {
    volume = Math.max(0, Math.min(Buzzer.LOUDEST, level));
    if (volume == 0) {
      play(Tune.SILENCE);
    }
  }

  private void run() {
    try {
      if (volume > 0) {
        connect();
      }
      Buzzer buzzer = new Buzzer();
      while (true) {
        Tune tune = awaitTune();
        if (!tune.notes().isEmpty()) {
          connect();
          buzzer.play(tune);
          feed(buzzer);
        }
      }
    } catch (InterruptedException e) {
      // The program is ending.
    } finally {
      disconnect();
    }
  }

  private Tune awaitTune() throws InterruptedException {
    Tune tune = next.poll(REST_AFTER_MILLIS, TimeUnit.MILLISECONDS);
    if (tune == null && line != null) {
      // This lets the device sleep until the next write.
      line.stop();
      line.flush();
    }
    return tune == null ? next.take() : tune;
  }

  /** Plays until the queue holds only silence, since some devices keep back a part-filled one. */
  private void feed(Buzzer buzzer) {
    byte[] pcm = new byte[CHUNK * Buzzer.SAMPLE_BYTES];
    for (int quiet = 0; quiet <= QUEUED_CHUNKS && line != null; ) {
      Tune tune = next.poll();
      if (tune != null) {
        buzzer.play(tune);
      }
      buzzer.volume(volume);
      buzzer.render(pcm, CHUNK);
      quiet = buzzer.finished() ? quiet + 1 : 0;
      if (!write(line, pcm)) {
        disconnect();
      }
    }
  }

  private void connect() {
    if (line == null && System.nanoTime() - nextTry >= 0) {
      line = device.get();
      nextTry = System.nanoTime() + retryAfter.toNanos();
    }
  }

  private void disconnect() {
    if (line != null) {
      line.close();
      line = null;
    }
  }

  /** Opens the system's usual device with a queue of so many samples, or returns null. */
  private static @Nullable SourceDataLine open(int queue) {
    AudioFormat format = new AudioFormat(Buzzer.RATE, Short.SIZE, 1, true, false);
    try {
      SourceDataLine line = AudioSystem.getSourceDataLine(format);
      line.open(format, queue * Buzzer.SAMPLE_BYTES);
      return line;
    } catch (LineUnavailableException | RuntimeException | LinkageError e) {
      // No device is an IllegalArgumentException, and no sound library a LinkageError.
      return null;
    }
  }

  /** Queues samples, and waits while the queue is full. Returns false if the device has gone. */
  private static boolean write(SourceDataLine line, byte[] pcm) {
    line.start();
    return line.write(pcm, 0, pcm.length) == pcm.length;
  }
}
