package brickphone.shell.game;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.replay.FrameHistory;
import brickphone.replay.Replay;
import brickphone.replay.SeekablePlayback;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.text.Times;
import java.util.EnumSet;
import java.util.Set;

/** Plays a replay, with pause, single steps, speed and seeking. */
final class WatchPage extends Page {

  private static final long SEEK_MILLIS = 5000;
  private static final long BAR_MILLIS = 1200;

  /** Speeds are in quarters. */
  private static final int NORMAL = 4;

  private static final int FASTEST = 64;

  private final Replay replay;
  private final SeekablePlayback playback;
  private final Set<Key> keysDown = EnumSet.noneOf(Key.class);
  private boolean playing = true;
  private int speed = NORMAL;

  /** The replay was at one time when the phone was at the other. */
  private long replayAnchor;

  private long phoneAnchor;
  private long barUntil;

  WatchPage(Shell shell, Replay replay) {
    super(shell);
    this.replay = replay;
    this.playback = new SeekablePlayback(replay);
  }

  @Override
  protected void shown() {

    anchor();
    wake();
  }

  @Override
  protected void hidden() {
    fallSilent();
  }

  private void fallSilent() {
    shell.play(Tune.SILENCE);
    for (Key key : keysDown) {
      shell.output().showKey(key, false);
    }
    keysDown.clear();
  }

  @Override
  protected void wake() {
    catchUp();
    long due = barUntil > shell.now() ? barUntil : Game.NEVER;
    if (playing) {
      long ahead = playback.nextEvent() - replayAnchor;
      due = Math.min(due, phoneAnchor + (ahead * NORMAL + speed - 1) / speed);
    }
    wakeIn(due == Game.NEVER ? due : due - shell.now());
  }

  private void catchUp() {
    if (playing) {
      playback.playTo(
          replayAnchor + (shell.now() - phoneAnchor) * speed / NORMAL, new ReplayEffects());
      playing = playback.now() < playback.length();
    }
  }

  @Override
  protected void keyDown(Key key) {
    catchUp();
    switch (key) {
      case FIVE, NAVI -> {
        playing = !playing;
        seek(playback.now() == playback.length() ? 0 : playback.now());
      }
      case FOUR, SIX -> seek(playback.now() + key.dx() * SEEK_MILLIS);
      case ZERO -> seek(0);
      case TWO, SCROLL_UP -> speed = Math.min(FASTEST, speed * 2);
      case EIGHT, SCROLL_DOWN -> speed = Math.max(1, speed / 2);
      case STAR -> stepBack();
      case HASH -> stepOn();
      default -> {
        super.keyDown(key);
        return;
      }
    }
    // A step is taken to look closely, so nothing may cover the picture.
    barUntil = key == Key.STAR || key == Key.HASH ? 0 : shell.now() + BAR_MILLIS;

    anchor();
    wake();
  }

  Replay watchedSoFar() {
    return replay.upTo(playback.now());
  }

  private void stepOn() {
    playing = false;
    Frame before = playback.frame();
    while (playback.now() < playback.length() && playback.frame().equals(before)) {
      seek(playback.nextEvent());
    }
  }

  private void stepBack() {
    playing = false;
    FrameHistory history = new FrameHistory(replay, playback.now());
    FrameHistory.Moment earlier = history.back();
    if (earlier != null && earlier.frame().equals(playback.frame())) {
      earlier = history.back();
    }
    seek(earlier == null ? 0 : earlier.millis());
  }

  private void seek(long millis) {
    fallSilent();
    playback.playTo(millis, Output.NONE);
  }

  private void anchor() {
    replayAnchor = playback.now();
    phoneAnchor = shell.now();
  }

  @Override
  protected String hint() {
    if (playback.now() == playback.length()) {
      return "The replay has ended · {fire} plays it again";
    }
    return (playing ? "{fire} pauses" : "Paused at " + playback.now() + " ms · {fire} plays")
        + " · {left} {right} seek · {up} {down} set the speed · {star} {hash} step";
  }

  @Override
  protected boolean steers() {
    return true;
  }

  @Override
  protected void draw(Screen screen) {
    playback.frame().drawOn(screen);
    if (shell.now() < barUntil) {
      String rate = speed < NORMAL ? "1/" + NORMAL / speed : speed / NORMAL + "x";
      String state = playing ? rate : "Pause";
      screen.clear(0, 36, Screen.WIDTH, 12);
      screen.rect(0, 37, Screen.WIDTH, 4);
      screen.fill(0, 37, (int) (Screen.WIDTH * playback.now() / Math.max(1, playback.length())), 4);
      screen.text(
          Font.SMALL, Times.clock(playback.now()) + "/" + Times.clock(playback.length()), 1, 42);
      screen.text(Font.SMALL, state, 83 - screen.textWidth(Font.SMALL, state), 42);
    }
  }

  /** The replay's keys go down on the phone as they did in the game. */
  private final class ReplayEffects extends GameEffects {
    ReplayEffects() {
      super(shell);
    }

    @Override
    public void key(long nanos, Key key, boolean down) {
      if (down ? keysDown.add(key) : keysDown.remove(key)) {
        shell.output().showKey(key, down);
      }
    }
  }
}
