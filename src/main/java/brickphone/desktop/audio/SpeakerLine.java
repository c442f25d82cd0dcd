package brickphone.desktop.audio;

import brickphone.sound.Buzzer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** An open sound device that takes the buzzer's samples. */
interface SpeakerLine extends AutoCloseable {
  /** Queues samples, and waits while the queue is full. Returns false if the device has gone. */
  boolean write(byte[] pcm);

  /** Lets the device sleep until the next write. */
  void rest();

  @Override
  void close();

  /** Opens the system's usual device with a queue of so many samples, or returns null. */
  static @Nullable SpeakerLine open(int queue) {
    AudioFormat format = new AudioFormat(Buzzer.RATE, Short.SIZE, 1, true, false);
    SourceDataLine line;
    try {
      line = AudioSystem.getSourceDataLine(format);
      line.open(format, queue * Buzzer.SAMPLE_BYTES);
    } catch (LineUnavailableException | RuntimeException | LinkageError e) {
      // No device is an IllegalArgumentException, and no sound library a LinkageError.
      return null;
    }
    return new SpeakerLine() {
      @Override
      public boolean write(byte[] pcm) {
        line.start();
        return line.write(pcm, 0, pcm.length) == pcm.length;
      }

      @Override
      public void rest() {
        line.stop();
        line.flush();
      }

      @Override
      public void close() {
        line.close();
      }
    };
  }
}
