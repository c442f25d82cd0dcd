package brickphone.shell.storage;

/** A list of the user's own texts that the phone keeps. */
public enum TextList {
  /** The messages that were sent. */
  OUTBOX,
  /** The words that predictive text has learnt. */
  WORDS,
  /** The Composer's tunes, in RTTTL. {@link TuneStorage} reads them. */
  TUNES,
  /** The names that were left half typed. */
  NAMES,

  /** The daily games and rivals that have been tried. */
  CHALLENGES
}
