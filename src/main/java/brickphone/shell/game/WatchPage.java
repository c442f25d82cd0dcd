package brickphone.shell.game;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.replay.FrameHistory;
import brickphone.replay.Playhead;
import brickphone.replay.Replay;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.QuestionPage;
import brickphone.shell.ui.Widgets;
import brickphone.text.Times;
import java.util.EnumSet;
import java.util.Set;

/** Plays a replay, with pause, single steps, speed and seeking. Navi sets out to beat it. */
final class WatchPage extends Page {
  private static final long SEEK_MILLIS = 5000;
  private static final long BAR_MILLIS = 1200;

  /** Navi's label covers some of the game, so it shows only for a while at the start. */
  private static final long LABEL_MILLIS = 2000;

  private static final long LAST_PICTURE_MILLIS = 1500;

  /** Speeds are in quarters. */
  private static final int NORMAL = 4;

  private static final int FASTEST = 64;

  private final GameController games;
  private final Replay replay;
  private final long length;
  private final int score;
  private final boolean scored;
  private final Set<Key> keysDown = EnumSet.noneOf(Key.class);
  private Playhead playhead;
  private boolean playing = true;
  private int speed = NORMAL;

  /** The replay was at one time when the phone was at the other. */
  private long replayAnchor;

  private long phoneAnchor;
  private long barUntil;
  private long labelUntil;

  /** When the score to beat takes the place of the last picture. */
  private long offerFrom = Game.NEVER;

  /** Takes the replay as it is once it has been played to its end. */
  WatchPage(GameController games, Playhead whole) {
    super(games.shell());
    this.games = games;
    replay = whole.replay();
    length = whole.game().now();
    score = whole.game().best();
    scored = whole.game().hasScored();
    playhead = new Playhead(replay);
    playhead.playTo(0);
    labelUntil = shell.now() + LABEL_MILLIS;
  }

  @Override
  protected void shown() {
    replayAnchor = now();
    phoneAnchor = shell.now();
    playhead.game().setOutput(new ReplayEffects());
    playhead.game().playMusic(playing && speed == NORMAL);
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
    long due = Game.NEVER;
    for (long change : new long[] {barUntil, labelUntil, offerFrom}) {
      due = change > shell.now() ? Math.min(due, change) : due;
    }
    if (playing) {
      long ahead = playhead.nextEvent() - replayAnchor;
      due = Math.min(due, phoneAnchor + (ahead * NORMAL + speed - 1) / speed);
    }
    wakeIn(due == Game.NEVER ? due : due - shell.now());
  }

  private void catchUp() {
    if (playing) {
      playhead.playTo(replayAnchor + (shell.now() - phoneAnchor) * speed / NORMAL);
      if (playhead.ended()) {
        playing = false;
        playhead.game().playMusic(false);
        offerFrom = Math.max(shell.now(), labelUntil) + LAST_PICTURE_MILLIS;
      }
    }
  }

  @Override
  protected void keyDown(Key key) {
    catchUp();
    switch (key) {
      case FIVE -> {
        playing = !playing;
        seek(playhead.ended() ? 0 : now());
      }
      case FOUR, SIX -> seek(now() + key.dx() * SEEK_MILLIS);
      case ZERO -> seek(0);
      case TWO, SCROLL_UP -> speed = Math.min(FASTEST, speed * 2);
      case EIGHT, SCROLL_DOWN -> speed = Math.max(1, speed / 2);
      case STAR -> stepBack();
      case HASH -> stepOn();
      case NAVI -> {
        beatIt();
        return;
      }
      default -> {
        super.keyDown(key);
        return;
      }
    }
    // A step is taken to look closely, so nothing may cover the picture.
    boolean stepped = key == Key.STAR || key == Key.HASH;
    barUntil = stepped ? 0 : shell.now() + BAR_MILLIS;
    labelUntil = 0;
    offerFrom = playhead.ended() && !stepped ? barUntil : Game.NEVER;
    if (shell.top().equals(this)) {
      shown();
    }
  }

  private void beatIt() {
    Runnable start = () -> games.challenge(replay.setup(), score);
    if (shell.storage().hasPaused(replay.setup().program().id())) {
      shell.open(new QuestionPage(shell, "Beat it", "End paused game", start));
    } else {
      start.run();
    }
  }

  Replay watchedSoFar() {
    return replay.upTo(now());
  }

  private long now() {
    return playhead.game().now();
  }

  private void stepOn() {
    playing = false;
    Frame before = playhead.game().frame();
    while (!playhead.ended() && playhead.game().frame().equals(before)) {
      seek(playhead.nextEvent());
    }
  }

  private void stepBack() {
    playing = false;
    FrameHistory history = playhead.game().history();
    FrameHistory.Moment present = history.at(now());
    FrameHistory.Moment earlier = present == null ? null : history.at(present.millis() - 1);
    seek(earlier == null ? 0 : earlier.millis());
  }

  /** A game runs only forwards, so the way back is to play it again from its start. */
  private void seek(long millis) {
    fallSilent();
    if (millis >= now()) {
      playhead.game().setOutput(Output.NONE);
      playhead.playTo(millis);
      return;
    }
    Playhead again = new Playhead(replay);
    ProgressPage.play(
        shell,
        "Going back",
        again,
        Math.max(0, millis),
        () -> {
          playhead = again;
          offerFrom = Game.NEVER;
          shown();
        });
  }

  private boolean showsLabel() {
    return shell.now() < labelUntil || shell.now() >= offerFrom;
  }

  @Override
  protected Key click(int x, int y) {
    return showsLabel() && y >= Widgets.NAVI_TOP ? Key.NAVI : Key.FIVE;
  }

  @Override
  protected String hint() {
    String offer = "{select} to beat it · ";
    if (playhead.ended()) {
      return "The replay has ended · " + offer + "{fire} plays it again";
    }
    return (playing
            ? offer + "{fire} pauses"
            : "Paused at " + now() + " ms · " + offer + "{fire} plays")
        + " · {left} {right} seek · {up} {down} speed · {star} {hash} step";
  }

  @Override
  protected boolean steers() {
    return true;
  }

  @Override
  protected void draw(Screen screen) {
    if (shell.now() >= offerFrom) {
      String name = replay.setup().program().about().name();
      screen.centered(Font.BOLD, Widgets.fit(Font.BOLD, name, Screen.WIDTH - 4), 2);
      screen.invert(0, 0, Screen.WIDTH, 11);
      screen.centered(Font.THIN, scored ? "Score to beat" : "That was all", 14);
      screen.centered(Font.LARGE, scored ? Integer.toString(score) : "Your turn", 25);
    } else {
      playhead.game().frame().drawOn(screen);
    }
    if (showsLabel()) {
      screen.clear(22, Widgets.NAVI_TOP, 40, 10);
      Widgets.naviLabel(screen, "Beat it");
    } else if (shell.now() < barUntil) {
      drawBar(screen);
    }
  }

  private void drawBar(Screen screen) {
    String rate = speed < NORMAL ? "1/" + NORMAL / speed : speed / NORMAL + "x";
    String state = playing ? rate : "Pause";
    screen.clear(0, 36, Screen.WIDTH, 12);
    screen.rect(0, 37, Screen.WIDTH, 4);
    screen.fill(0, 37, (int) (Screen.WIDTH * now() / Math.max(1, length)), 4);
    screen.text(Font.SMALL, Times.clock(now()) + "/" + Times.clock(length), 1, 42);
    screen.text(Font.SMALL, state, 83 - screen.textWidth(Font.SMALL, state), 42);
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
