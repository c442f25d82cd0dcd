package brickphone.shell.ui;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.clip.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.replay.Replay;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.Storage;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The phone's stack of pages, with its backlight and its held keys. The session gives it keys and
 * time, and asks it for its picture. Times are whole milliseconds since it was switched on.
 */
public final class Shell {
  /** What the session does for the phone's screens. */
  public interface Host {
    /** Puts settings into effect. They need not be the stored ones, as in a preview. */
    void configure(Settings settings);

    /** Shows a key of the handset going down or up. */
    void showKey(Key key, boolean down);

    /** Saves a GIF of the whole phone, such as of a message being typed. */
    void saveAnimation(String subject, SceneSequence scenes);

    /** Copies or shares a link to a game, after some words. */
    void sendLink(String words, Replay game);
  }

  private static final long LIGHT_MILLIS = 15_000;
  private static final long HOLD_MILLIS = 780;
  private static final long REPEAT_MILLIS = 490;
  private static final Tune KEY_TONE = Tune.beep(900, 35);

  private final Storage storage;
  private final Environment environment;
  private final ShellOutput output;
  private final ShellFiles files;
  private final Host host;
  private final List<Page> pages = new ArrayList<>();
  private Settings settings;
  private long now;
  private long lastKey;
  private boolean pointing;
  private Key heldKey = Key.C;
  private long heldDue = Game.NEVER;

  public Shell(
      Storage storage,
      Settings settings,
      Environment environment,
      ShellOutput output,
      ShellFiles files,
      Host host) {
    this.storage = storage;
    this.settings = settings;
    this.environment = environment;
    this.output = output;
    this.files = files;
    this.host = host;
  }

  /** Puts the page at the bottom of the stack. It comes before every other call. */
  public void setIdlePage(Page idle) {
    pages.clear();
    pages.add(idle);
  }

  /** Returns when the phone next does something by itself, or {@link Game#NEVER}. */
  public long deadline() {
    long lightOut = now < lastKey + LIGHT_MILLIS ? lastKey + LIGHT_MILLIS : Game.NEVER;
    return Math.min(top().alarm(), Math.min(heldDue, lightOut));
  }

  /** Moves the clock on, no further than the deadline, and does one thing that is then due. */
  public void advanceTo(long millis) {
    now = Math.max(now, millis);
    if (top().alarm() <= now) {
      top().wakeIn(Game.NEVER);
      top().wake();
    } else if (heldDue <= now && heldKey == Key.C) {
      heldDue = Game.NEVER;
      top().heldC();
    } else if (heldDue <= now) {
      heldDue = now + REPEAT_MILLIS;
      top().keyDown(heldKey);
    }
  }

  public void press(Key key) {
    // The key goes down at once, however long what it starts may take.
    host.showKey(key, true);
    lastKey = now;
    heldKey = key;
    boolean holds = key == Key.C || (Page.scroll(key) != 0 && !steering());
    heldDue = holds ? now + HOLD_MILLIS : Game.NEVER;
    if (!top().soundsKeys() && settings.get(Setting.KEY_TONES)) {
      play(KEY_TONE);
    }
    top().keyDown(key);
  }

  public void release(Key key) {
    host.showKey(key, false);
    if (key == heldKey) {
      heldDue = Game.NEVER;
    }
    top().keyUp(key);
  }

  public void tap(Key key) {
    try {
      press(key);
    } finally {
      release(key);
    }
  }

  public Frame faint() {
    return top().faint();
  }

  public Frame frame() {
    return top().frame();
  }

  public boolean isLit() {
    boolean recent = now < lastKey + LIGHT_MILLIS;
    return switch (top().isDark() ? Setting.Lights.OFF : settings.get(Setting.LIGHTS)) {
      case ON -> true;
      case OFF -> false;
      case GAMES -> recent || steering();
      case TIMED -> recent;
    };
  }

  /** Lets the page on top keep what it has. */
  public void switchOff() {
    top().hidden();
  }

  /** Returns whether the arrows are 2, 4, 6 and 8 just now. */
  public boolean steering() {
    return controls().steer();
  }

  public Controls controls() {
    return top().controls();
  }

  public boolean accepts(char typed) {
    return !Character.isISOControl(typed) && top().accepts(typed);
  }

  /** Types a character, if the page on top takes it. */
  public void type(char typed) {
    if (accepts(typed)) {
      lastKey = now;
      top().type(typed);
    }
  }

  /** Hands pasted text to the page on top, and returns whether that took it. */
  public boolean paste(String text) {
    lastKey = now;
    return top().paste(text);
  }

  /** Notes whether a finger or the mouse is on the handset, which must then keep its shape. */
  public void setPointing(boolean pointing) {
    this.pointing = pointing;
  }

  public boolean isPointing() {
    return pointing;
  }

  /** Does what a tap or click on a pixel of the LCD stands for. */
  public void click(int x, int y) {
    lastKey = now;
    pointing = true;
    Key key = top().click(x, y);
    if (key != null) {
      tap(key);
    }
  }

  public String hint() {
    return top().hint();
  }

  public void open(Page page) {
    replaceAbove(pages.size(), page);
  }

  /** Puts a page in the place of the one on top. */
  public void replace(Page page) {
    replaceAbove(Math.max(1, pages.size() - 1), page);
  }

  public void back() {
    replaceAbove(Math.max(1, pages.size() - 1));
  }

  /** Closes a page, and any that are over it. */
  public void close(Page page) {
    replaceAbove(pages.indexOf(page));
  }

  /** Goes to the idle screen, and from there straight through the given pages. */
  public void home(Page... path) {
    replaceAbove(1, path);
  }

  private void replaceAbove(int kept, Page... next) {
    top().hidden();
    if (steering()) {
      lastKey = now; // The light outlasts a game.
    }
    pages.subList(kept, pages.size()).clear();
    pages.addAll(List.of(next));
    top().shown();
  }

  /** Shows a short message for a moment. */
  public void notice(String text) {
    open(new NoticePage(this, text));
  }

  public void play(Tune tune) {
    output.play(tune);
  }

  public void vibrate(Duration length) {
    if (settings.get(Setting.VIBRATION)) {
      output.vibrate(length);
    }
  }

  /** Stores a setting, in place of any that the command line gave. */
  public void set(String key, String value) {
    storage.set(key, value);
    override(Map.of(key, value));
  }

  /** Changes settings without storing them. */
  public void override(Map<String, String> values) {
    settings = settings.with(values);
    host.configure(settings);
  }

  /** Returns the way to the page on top, such as {@code 1-2-3}. */
  public String path() {
    List<String> path = new ArrayList<>();
    for (Page page : pages) {
      if (page.position() > 0) {
        path.add(Integer.toString(page.position()));
      }
    }
    return String.join("-", path);
  }

  public Page top() {
    return pages.get(pages.size() - 1);
  }

  /** Returns the uppermost page of a kind. */
  public <T extends Page> Optional<T> find(Class<T> kind) {
    for (int i = pages.size() - 1; i >= 0; i--) {
      if (kind.isInstance(pages.get(i))) {
        return Optional.of(kind.cast(pages.get(i)));
      }
    }
    return Optional.empty();
  }

  public LocalDate today() {
    return environment.clock().toLocalDate();
  }

  public long now() {
    return now;
  }

  public ShellOutput output() {
    return output;
  }

  public ShellFiles files() {
    return files;
  }

  public Host host() {
    return host;
  }

  public Storage storage() {
    return storage;
  }

  public Settings settings() {
    return settings;
  }

  public Environment environment() {
    return environment;
  }
}
