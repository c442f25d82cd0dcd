package brickphone.shell.ui;

import brickphone.api.Key;
import brickphone.api.Tune;
import brickphone.core.AppCrashException;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.shell.composer.TonesMenu;
import brickphone.shell.game.GameController;
import brickphone.shell.game.ReloadHandler;
import brickphone.shell.menu.IdlePage;
import brickphone.shell.menu.MainMenu;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.shell.storage.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The phone: a stack of pages, its backlight, and its keys. Like a game it owns no clock. Times are
 * whole milliseconds since it was switched on.
 */
public final class Shell {
  private static final long LIGHT_MILLIS = 15_000;
  private static final long HOLD_MILLIS = 780;
  private static final long REPEAT_MILLIS = 490;
  private static final Tune KEY_TONE = Tune.beep(900, 35);

  private final Storage storage;
  private final Settings settings;
  private final Environment environment;
  private final GameController games;
  private final List<Page> pages = new ArrayList<>();
  private @Nullable Frame shown;
  private long now;
  private long lastKey;
  private Key heldKey = Key.C;
  private long heldDue = Game.NEVER;

  public Shell(
      Storage storage, Settings settings, Environment environment, List<Program> programs) {
    this.storage = storage;
    this.settings = settings;
    this.environment = environment;
    this.games = new GameController(this, programs);
    pages.add(new IdlePage(this));
  }

  public void advanceTo(long millis) {
    for (long due = deadline(); due <= millis; due = deadline()) {
      now = Math.max(now, due);
      runAndRedraw(this::wake);
    }
    now = Math.max(now, millis);
  }

  /** Returns when the phone next does something by itself, or {@link Game#NEVER}. */
  public long deadline() {
    long lightOut = now < lastKey + LIGHT_MILLIS ? lastKey + LIGHT_MILLIS : Game.NEVER;
    return Math.min(top().alarm(), Math.min(heldDue, lightOut));
  }

  private void wake() {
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
    lastKey = now;
    heldKey = key;
    boolean holds = key == Key.C || (Page.scroll(key) != 0 && !steering());
    heldDue = holds ? now + HOLD_MILLIS : Game.NEVER;
    if (!top().soundsKeys() && settings.isOn(Setting.KEY_TONES)) {
      play(KEY_TONE);
    }
    runAndRedraw(() -> top().keyDown(key));
  }

  public void release(Key key) {
    if (key == heldKey) {
      heldDue = Game.NEVER;
    }
    runAndRedraw(() -> top().keyUp(key));
  }

  /** Does something to the phone, and then shows the result. An app's crash stops only the app. */
  public void runAndRedraw(Runnable action) {
    try {
      action.run();
    } catch (AppCrashException crash) {
      reloadHandler().crashed(crash);
    }
    environment.light(now * Game.MILLI, isLit());
    Frame frame = top().frame();
    if (!frame.equals(shown)) {
      shown = frame;
      environment.frame(now * Game.MILLI, frame);
    }
  }

  private boolean isLit() {
    boolean recent = now < lastKey + LIGHT_MILLIS;
    return switch (settings.get(Setting.LIGHTS)) {
      case "on" -> true;
      case "off" -> false;
      case "games" -> recent || steering();
      default -> recent;
    };
  }

  /** Lets the page on top keep what it has. */
  public void switchOff() {
    runAndRedraw(() -> top().hidden());
  }

  /** Returns whether the arrows are 2, 4, 6 and 8 just now. */
  public boolean steering() {
    return top().steers();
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

  /** Goes to the idle screen, and from there straight through the given pages. */
  public void home(Page... path) {
    replaceAbove(1, path);
  }

  private void replaceAbove(int kept, Page... next) {
    top().hidden();
    if (top().steers()) {
      lastKey = now; // The light outlasts a game.
    }
    pages.subList(kept, pages.size()).clear();
    pages.addAll(List.of(next));
    top().shown();
  }

  /** Keeps the ringtones in a text and shows them, or throws {@code BadInput} and keeps none. */
  public void importTunes(String text) {
    TonesMenu.receive(this, text, MainMenu.atTones(this));
  }

  /** Shows a short message for a moment. */
  public void note(String text) {
    open(new NoticePage(this, text));
  }

  public void play(Tune tune) {
    environment.tune(now * Game.MILLI, tune);
  }

  /** Returns the way to the page on top, such as {@code 1-2-3}. */
  public String path() {
    StringJoiner path = new StringJoiner("-");
    for (Page page : pages) {
      if (page.position() > 0) {
        path.add(Integer.toString(page.position()));
      }
    }
    return path.toString();
  }

  public Page top() {
    return pages.get(pages.size() - 1);
  }

  public List<Page> pages() {
    return Collections.unmodifiableList(pages);
  }

  public long now() {
    return now;
  }

  public GameController games() {
    return games;
  }

  public ReloadHandler reloadHandler() {
    return new ReloadHandler(this, games);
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
