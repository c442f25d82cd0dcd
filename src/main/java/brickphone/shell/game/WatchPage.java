package brickphone.shell.game;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.clip.CarriedGame;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.replay.FrameHistory;
import brickphone.replay.LiveGame;
import brickphone.replay.Notes;
import brickphone.replay.Playhead;
import brickphone.replay.Replay;
import brickphone.shell.challenge.Challenge;
import brickphone.shell.result.ResultCard;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import brickphone.text.Times;
import java.util.EnumSet;
import java.util.Set;

/** Plays a replay, with pause, single steps, speed and seeking. Navi sets out to beat it. */
final class WatchPage extends AppPage {
  private static final long SEEK_MILLIS = 5000;
  private static final long BAR_MILLIS = 1200;

  /** Navi's label covers some of the game, so it shows only for a while at the start. */
  private static final long LABEL_MILLIS = 2000;

  private static final long LAST_PICTURE_MILLIS = 1500;

  /** Speeds are in quarters. */
  private static final int NORMAL = 4;

  private static final int FASTEST = 64;

  private final GameController games;
  private final CarriedGame carried;
  private final Replay replay;
  private final Notes.Rival rival;

  /** The same game, played to its end. */
  private final LiveGame whole;

  private final Set<Key> keysDown = EnumSet.noneOf(Key.class);
  private Playhead playhead;
  private boolean playing = true;

  /** Whether it was playing until a dialog covered it. */
  private boolean held;

  private int speed = NORMAL;

  /** The replay was at one time when the phone was at the other. */
  private long replayAnchor;

  private long phoneAnchor;
  private long barUntil;
  private long labelUntil;

  /** When the score to beat takes the place of the last picture. */
  private long offerFrom = Game.NEVER;

  /** Plays a replay once, unseen, to find its length and its score, and then shows it. */
  static void open(GameController games, CarriedGame game, String player) {
    Shell shell = games.shell();
    games.pause();
    shell.find(WatchPage.class).ifPresent(shell::close);
    Playhead whole = new Playhead(game.replay());
    Runnable show =
        () -> {
          if (!whole.playedAsExpected()) {
            shell
                .output()
                .report(
                    "This game plays differently here than where it was made, so its score differs.");
          }
          shell.open(new WatchPage(games, game, whole.game(), player));
        };
    ProgressPage.play(shell, "Opening", whole, game.replay().millis(), show);
  }

  private WatchPage(GameController games, CarriedGame carried, LiveGame whole, String player) {
    super(games.shell());
    this.games = games;
    this.carried = carried;
    this.whole = whole;
    rival = new Notes.Rival(player, carried.replay().notes().counted().orElse(whole.best()));
    replay = carried.replay();
    playhead = new Playhead(replay);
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
      shell.host().showKey(key, false);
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
        shell.output().announce(ResultCard.inWords(whole));
      }
    }
  }

  @Override
  protected void keyDown(Key key) {
    catchUp();
    held = false;
    boolean ended = playhead.ended();
    switch (key) {
      case FIVE -> {
        playing = !playing;
        if (ended) {
          playhead = new Playhead(replay);
        }
        fallSilent();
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
    // The app may have been reloaded since the replay was read.
    Program program =
        games.menus.withId(replay.setup().program().id()).orElse(replay.setup().program());
    games.challenges.offer(program, Challenge.toBeat(replay, rival));
  }

  GameHistory.Shared shared() {
    return new GameHistory.Shared(carried, now(), true);
  }

  @Override
  LiveGame game() {
    return playhead.game();
  }

  @Override
  void step() {
    keyDown(Key.HASH);
  }

  void hold(boolean covered) {
    catchUp();
    if (covered ? playing : held) {
      held = covered;
      playing = !covered;
      fallSilent();
      shown();
    }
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
    String place = Times.clock(now()) + " of " + Times.clock(whole.now());
    String rate = speed < NORMAL ? "1/" + NORMAL / speed : speed / NORMAL + "x";
    boolean changed = shell.now() < barUntil || speed != NORMAL;
    String state =
        !playing ? "Paused at " + place + " · " : changed ? place + ", speed " + rate + " · " : "";
    return state
        + offer
        + (playing ? "{fire} pauses" : "{fire} plays")
        + " · {left} {right} seek · {up} {down} speed · {star} {hash} step";
  }

  @Override
  protected void draw(Screen screen) {
    if (shell.now() >= offerFrom) {
      String name = replay.setup().program().about().name();
      screen.centered(Font.BOLD, Widgets.fit(Font.BOLD, name, Screen.WIDTH - 4), 2);
      screen.invert(0, 0, Screen.WIDTH, 11);
      boolean scored = whole.hasScored();
      screen.centered(Font.THIN, scored ? "Score to beat" : "That was all", 14);
      screen.centered(Font.LARGE, scored ? Integer.toString(rival.score()) : "Your turn", 25);
    } else {
      playhead.game().frame().drawOn(screen);
    }
    if (showsLabel()) {
      screen.clear(22, Widgets.NAVI_TOP, 40, 10);
      Widgets.naviLabel(screen, "Beat it");
    } else if (shell.now() < barUntil) {
      // Inverting the lowest line hides nothing of the game.
      screen.invert(
          0,
          Screen.HEIGHT - 1,
          1 + (int) ((Screen.WIDTH - 1) * now() / Math.max(1, whole.now())),
          1);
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
        shell.host().showKey(key, down);
      }
    }
  }
}
