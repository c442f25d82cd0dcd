package brickphone.replay;

import brickphone.api.Tune;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.text.Decimals;
import brickphone.text.Hex;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Writes what a game does as JSON lines. Readers rely on no order within an instant, so an instant
 * gets only its last frame and score.
 */
public final class Trace implements Output, AutoCloseable {
  private final Writer out;
  private long instant;
  private @Nullable Frame frame;
  private @Nullable Frame toldFrame;
  private int score;
  private int toldScore;
  private Iterator<Tune.Note> notes = Collections.emptyIterator();
  private long nextNote;

  public Trace(Writer out) {
    this.out = out;
  }

  @Override
  public void frame(long nanos, Frame next) {
    moveTo(nanos);
    frame = next;
  }

  @Override
  public void score(long nanos, int next) {
    moveTo(nanos);
    score = next;
  }

  @Override
  public void tune(long nanos, Tune tune) {
    moveTo(nanos);
    notes = tune.notes().iterator();
    nextNote = nanos;
    tellNotesUpTo(nanos);
  }

  @Override
  public void vibrate(long nanos, Duration length) {
    moveTo(nanos);
    line(nanos, "\"vibrate\":" + millis(length.toNanos()));
  }

  /** Tells a bot that it has seen all up to now. */
  public void ready(long nanos) {
    lastLine(nanos, "\"ready\":true");
  }

  public void end(Game game) {
    String how = game.finished() ? "finished" : "stopped";
    lastLine(game.now(), "\"end\":\"" + how + "\",\"score\":" + game.score());
  }

  /** Writes out what is left, which after a crash is all that led up to it. */
  @Override
  public void close() {
    tellInstant();
    try {
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void lastLine(long nanos, String fields) {
    moveTo(nanos);
    tellInstant();
    tellNotesUpTo(nanos);
    line(nanos, fields);
    close();
  }

  private void moveTo(long nanos) {
    if (nanos > instant) {
      tellInstant();
      // A note due at this very instant may yet be cut off by another tune.
      tellNotesUpTo(nanos - 1);
      instant = nanos;
    }
  }

  private void tellInstant() {
    if (frame != null && !frame.equals(toldFrame)) {
      toldFrame = frame;
      line(instant, "\"frame\":\"" + Hex.of(frame.toBytes()) + "\"");
    }
    if (score != toldScore) {
      toldScore = score;
      line(instant, "\"score\":" + score);
    }
  }

  private void tellNotesUpTo(long nanos) {
    while (notes.hasNext() && nextNote <= nanos) {
      Tune.Note note = notes.next();
      long length = note.length().toNanos();
      if (note.hz() > 0) {
        String hz = Decimals.shifted(Math.round(note.hz() * 100), 2);
        line(nextNote, "\"tone\":" + hz + ",\"ms\":" + millis(length));
      }
      nextNote += length;
    }
  }

  private void line(long nanos, String fields) {
    try {
      out.write("{\"t\":" + millis(nanos) + "," + fields + "}\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String millis(long nanos) {
    return Decimals.shifted(nanos, 6);
  }
}
