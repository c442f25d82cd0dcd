package brickphone.shell.menu;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.shell.calculator.CalculatorPage;
import brickphone.shell.composer.TonesMenu;
import brickphone.shell.game.GameController;
import brickphone.shell.game.GamesList;
import brickphone.shell.messages.MessagesMenu;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.MenuPage;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;

/** One entry a page, each with a picture that moves for a moment. */
public final class MainMenu extends MenuPage {
  private static final int FRAMES = 16;
  private static final long FRAME_MILLIS = 110;

  private enum Entry {
    GAMES("Games"),
    TONES("Tones"),
    SETTINGS("Settings"),
    MESSAGES("Messages"),
    CALCULATOR("Calculator");

    final String title;

    Entry(String title) {
      this.title = title;
    }
  }

  private final GameController games;
  private int frame;

  public MainMenu(GameController games) {
    super(games.shell());
    this.games = games;
  }

  /** Opens the skins, covers and palettes over the page that is showing, to which C returns. */
  public static void openLooks(Shell shell) {
    if (shell.find(SettingsMenu.class).filter(SettingsMenu::isLooks).isEmpty()) {
      shell.open(new SettingsMenu(shell, Setting.Group.LOOKS));
    }
  }

  /** Keeps the ringtones in a text and shows them, or throws and keeps none. */
  public static void receiveTunes(GameController games, String text) {
    MainMenu menu = new MainMenu(games);
    menu.select(Entry.TONES.ordinal());
    TonesMenu.receive(games.shell(), text, menu);
  }

  @Override
  protected int count() {
    return Entry.values().length;
  }

  @Override
  protected void choose(int index) {
    shell.open(
        switch (Entry.values()[index]) {
          case GAMES -> new GamesList(games);
          case TONES -> new TonesMenu(shell);
          case SETTINGS -> new SettingsMenu(shell, Setting.Group.MAIN, OffPage.entry(games));
          case MESSAGES -> new MessagesMenu(shell);
          case CALCULATOR -> new CalculatorPage(shell);
        });
  }

  @Override
  protected void shown() {
    frame = 0;
    wakeIn(FRAME_MILLIS);
  }

  @Override
  protected void wake() {
    if (++frame < FRAMES) {
      wakeIn(FRAME_MILLIS);
    }
  }

  @Override
  protected void keyDown(Key key) {
    if (key == Key.STAR) {
      shell.home();
      ((IdlePage) shell.top()).lock();
      return;
    }
    if (scroll(key) != 0) {
      shown();
    }
    super.keyDown(key);
  }

  @Override
  protected void draw(Screen screen) {
    Entry entry = Entry.values()[selected()];
    screen.centered(Font.LARGE, entry.title, 7);
    switch (entry) {
      case GAMES -> MenuPictures.games(screen, frame);
      case TONES -> MenuPictures.tones(screen, frame);
      case SETTINGS -> MenuPictures.settings(screen, frame);
      case MESSAGES -> MenuPictures.messages(screen, frame);
      case CALCULATOR -> MenuPictures.calculator(screen, frame);
    }
    Widgets.header(screen, "", shell.path());
    Widgets.scrollbar(screen, selected(), count());
    Widgets.naviLabel(screen, "Select");
  }
}
