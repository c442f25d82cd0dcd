package brickphone.shell.storage;

/** What is being written. The phone has one of each, which all its windows share. */
public enum Draft {
  MESSAGE(TextList.OUTBOX),
  TUNE(TextList.TUNES);

  /** Where a draft goes when another window's takes its place. */
  public final TextList list;

  Draft(TextList list) {
    this.list = list;
  }
}
