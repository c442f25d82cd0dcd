package brickphone.session;

import brickphone.core.Game;

/** Ties the phone's time to the wall clock, without drift and without ever racing to catch up. */
public final class Pacer {
  /** Being later than this is a stall, such as a closed lid or a debugger, and not mere jitter. */
  private static final long STALL = 120 * Game.MILLI;

  /** The wall clock's reading at the phone's time 0. */
  private long anchor;

  public Pacer(long wallNanos) {
    anchor = wallNanos;
  }

  /**
   * Returns the phone's time in milliseconds. After a stall it is just the deadline that was due.
   */
  public long now(long wallNanos, long deadline) {
    long late = -nanosUntil(wallNanos, deadline);
    if (late > STALL) {
      anchor += late;
    }
    return (wallNanos - anchor) / Game.MILLI;
  }

  public long nanosUntil(long wallNanos, long deadline) {
    return deadline == Game.NEVER ? Long.MAX_VALUE : deadline * Game.MILLI - (wallNanos - anchor);
  }

  /** Takes a long piece of work, such as restoring a game, out of the phone's time. */
  public void worked(long nanos) {
    if (nanos > STALL / 3) {
      anchor += nanos;
    }
  }
}
