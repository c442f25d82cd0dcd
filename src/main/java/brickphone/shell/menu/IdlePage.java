package brickphone.shell.menu;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import brickphone.core.Game;
import brickphone.shell.game.GameController;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.NoticePage;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Widgets;
import brickphone.text.Times;
import java.time.LocalDateTime;
import java.util.List;

/** The screen that the phone rests on, and its key lock. */
public final class IdlePage extends Page {
  static final int LONGEST_TEXT = 24;

  private static final int TEXT_WIDTH = 72;
  private static final long NOTE_MILLIS = 1500;

  private static final Sprite ICONS =
      Sprite.of(
          """
          #####..##...###.......
          #.#.#.####.##.########
          .###..#..#.##.###.#.#.
          ..#...#..#..###...#.#.
          ..#...#..#............
          ..#...####............
          """);

  private final GameController games;
  private boolean locked;
  private boolean unlocking;
  private String note = "";

  public IdlePage(GameController games) {
    super(games.shell());
    this.games = games;
  }

  void lock() {
    locked = true;
    say("Keypad locked");
  }

  @Override
  protected void shown() {
    wake();
  }

  @Override
  protected void wake() {
    note = "";
    unlocking = false;
    LocalDateTime clock = shell.environment().clock();
    wakeIn(60_000 - clock.getSecond() * 1000L - clock.getNano() / Game.MILLI);
  }

  @Override
  protected void keyDown(Key key) {
    boolean second = unlocking;
    wake();
    if (!locked) {
      if (key == Key.NAVI) {
        shell.open(new MainMenu(games));
      } else if (DialPage.dials(key)) {
        shell.open(new DialPage(shell, key));
      }
    } else if (second && key == Key.STAR) {
      locked = false;
      say("Keypad active");
    } else {
      unlocking = key == Key.NAVI;
      say(unlocking ? "Now press *" : "Press Unlock and then *");
    }
  }

  @Override
  protected String hint() {
    return locked
        ? "{select} and then {star} unlocks the keys"
        : "{select} opens the menu · Digits dial · {help} keys";
  }

  private void say(String text) {
    note = text;
    wakeIn(NOTE_MILLIS);
  }

  @Override
  protected void draw(Screen screen) {
    if (!note.isEmpty()) {
      NoticePage.draw(screen, note);
      return;
    }
    for (int bar = 0; bar < 4; bar++) {
      int width = Math.max(2, 4 - bar);
      screen.fill(0, 8 * bar, width, 7);
      screen.fill(Screen.WIDTH - width, 8 * bar, width, 7);
    }
    screen.sprite(ICONS.part(0, 0, 5, 6), 0, 32);
    screen.sprite(ICONS.part(6, 0, 4, 6), 80, 32);
    if (locked) {
      screen.sprite(ICONS.part(11, 0, 11, 4), 7, 0);
    }
    LocalDateTime clock = shell.environment().clock();
    String time = Times.twoDigits(clock.getHour()) + ":" + Times.twoDigits(clock.getMinute());
    screen.text(Font.SMALL, time, 77 - screen.textWidth(Font.SMALL, time), 0);
    drawText(screen, shell.settings().get(Setting.IDLE_TEXT));
    Widgets.naviLabel(screen, locked ? "Unlock" : "Menu");
  }

  /** A text of one line has a pile of bricks under it. */
  private static void drawText(Screen screen, String text) {
    Font font = Font.BOLD.wrap(text, TEXT_WIDTH).size() <= 3 ? Font.BOLD : Font.THIN;
    List<String> lines = font.wrap(text, TEXT_WIDTH);
    for (int i = 0; i < Math.min(3, lines.size()); i++) {
      screen.centered(font, lines.get(i), 8 + 10 * i);
    }
    for (int row = 0; row < 3 && lines.size() == 1; row++) {
      for (int brick = 0; brick < 2 + row; brick++) {
        screen.fill(34 - 4 * row + 8 * brick, 21 + 4 * row, 7, 3);
      }
    }
  }
}
