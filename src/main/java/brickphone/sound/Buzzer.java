package brickphone.sound;

import brickphone.api.Tune;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/**
 * The phone's one voice. It owns no clock: time passes as samples are taken from it. They are
 * 16-bit, signed, little-endian and mono.
 */
public final class Buzzer {
  /** Samples a second. */
  public static final int RATE = 44_100;

  public static final int SAMPLE_BYTES = 2;
  public static final int LOUDEST = 5;

  /** Sound swells and dies over 1 ms: no click, and yet an 8 ms blip keeps its body. */
  public static final int FADE = RATE / 1000;

  /** The silence that parts two notes of one pitch. */
  private static final int GAP = RATE / 50;

  /** The peak at each volume. Steps of 6 dB sound even, and a square wave is loud as it is. */
  private static final int[] PEAKS = {0, 750, 1500, 3000, 6000, 12_000};

  private final SquareWave wave = new SquareWave();
  private List<Tune.Note> notes = List.of();
  private int nextNote;
  private Duration elapsed = Duration.ZERO;

  // In samples since the tune began.
  private long now;
  private long soundEnd;
  private long noteEnd;

  private int peak = PEAKS[LOUDEST];
  private int swell;
  private int level;

  /** Returns the number of samples in a time. */
  public static long samples(Duration time) {
    long nanos = time.toNanos();
    return nanos / 1_000_000_000 * RATE + Math.round(nanos % 1_000_000_000 * (RATE / 1e9));
  }

  /** Starts a tune, and cuts off the one before it. */
  public void play(Tune tune) {
    notes = tune.notes();
    nextNote = 0;
    elapsed = Duration.ZERO;
    now = 0;
    soundEnd = 0;
    noteEnd = 0;
  }

  /** Sets the volume, from 0 to {@link #LOUDEST}, which it is at first. */
  public void volume(int volume) {
    peak = PEAKS[volume];
  }

  /** Tells whether there is only silence to come. */
  public boolean finished() {
    return level == 0 && now >= noteEnd && nextNote == notes.size();
  }

  /** Writes the next samples at the start of an array. */
  public void render(byte[] pcm, int samples) {
    int at = 0;
    while (at < samples * SAMPLE_BYTES && !finished()) {
      int sample = next();
      pcm[at++] = (byte) sample;
      pcm[at++] = (byte) (sample >> 8);
    }
    Arrays.fill(pcm, at, samples * SAMPLE_BYTES, (byte) 0);
  }

  private int next() {
    while (now >= noteEnd && nextNote < notes.size()) {
      startNote();
    }
    int target = now++ < soundEnd ? peak : 0;
    if (level == target) {
      swell = 0;
    } else {
      swell = Math.max(swell, Math.max(level, target) / FADE + 1);
      level += Math.max(-swell, Math.min(swell, target - level));
    }
    return level == 0 ? 0 : (int) (level * wave.next());
  }

  private void startNote() {
    Tune.Note note = notes.get(nextNote++);
    double following = nextNote < notes.size() ? notes.get(nextNote).hz() : 0;
    elapsed = elapsed.plus(note.length());
    noteEnd = samples(elapsed);
    long length = noteEnd - now;
    if (note.hz() == 0) {
      soundEnd = now;
      return;
    }
    wave.tune(note.hz());
    if (following == note.hz()) {
      soundEnd = noteEnd - Math.min(GAP, length / 4);
    } else {
      soundEnd = noteEnd - (following == 0 ? Math.min(FADE, length / 2) : 0);
    }
  }
}
