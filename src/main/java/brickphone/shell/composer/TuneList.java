package brickphone.shell.composer;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.ringtone.Ringtone;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.Shell;
import java.util.List;

/** The user's tunes, or the built-in ones. */
final class TuneList extends ListPage {
  private final TuneLibrary library;
  private final boolean own;

  private TuneList(Shell shell, String title, boolean own) {
    super(shell, title);
    this.library = new TuneLibrary(shell);
    this.own = own;
  }

  static TuneList own(Shell shell) {
    return new TuneList(shell, "My tunes", /* own= */ true);
  }

  static TuneList builtIn(Shell shell) {
    return new TuneList(shell, "Classics", /* own= */ false);
  }

  void select(Ringtone tune) {
    select(library.tunes().indexOf(tune));
  }

  boolean isOwn() {
    return own;
  }

  @Override
  protected List<Entry> entries() {
    return (own ? library.tunes() : ClassicTunes.ALL)
        .stream()
            .map(tune -> new Entry(tune.name(), () -> shell.open(new TuneMenu(shell, this, tune))))
            .toList();
  }

  @Override
  protected void drawEmpty(Screen screen) {
    screen.centered(Font.BOLD, "No tunes yet", 9);
    screen.centered(Font.THIN, "Compose one, or", 19);
    screen.centered(Font.THIN, "paste RTTTL.", 29);
  }
}
