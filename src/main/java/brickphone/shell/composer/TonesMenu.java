package brickphone.shell.composer;

import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TextPage;
import brickphone.text.BadInputException;
import java.util.List;

/** The Tones menu, and the way in for tunes from outside. */
public final class TonesMenu extends ListPage {
  static final String FULL = "My tunes is full. Erase one first";

  private static final String HELP =
      """
      1 to 7 are the notes c to b. Hold one to dot it.
      0 is a rest.
      8 makes a note shorter, 9 longer.
      * is the next octave, # a sharp.
      Scroll, or press left or right, to pick a note. C or Backspace erases it.
      Esc or a held C leaves. Your notes stay.
      To bring a tune in, paste RTTTL or drop its file on the window.
      """;

  public TonesMenu(Shell shell) {
    super(shell, "Tones");
  }

  /**
   * Keeps the tunes in a text, and shows them. None takes the place of another.
   *
   * @param above the page that leads to this menu
   * @throws BadInputException if they can't all be kept whole, and then none is
   */
  public static void receive(Shell shell, String text, Page above) {
    Ringtones read = Ringtones.read(text);
    read.tunes().forEach(tune -> Ringtone.checkLength(List.of(tune)));
    List<Ringtone> parts =
        read.tunes().stream().flatMap(t -> TuneLibrary.parts(t).stream()).toList();
    TuneLibrary library = new TuneLibrary(shell);
    int before = library.tunes().size();
    if (before + parts.size() > TuneLibrary.MOST_TUNES) {
      throw new BadInputException(
          "the phone holds "
              + TuneLibrary.MOST_TUNES
              + " tunes, and these would make "
              + (before + parts.size())
              + ". Erase some, or bring fewer.");
    }
    List<Ringtone> kept = parts.stream().map(library::add).toList();
    TonesMenu tones = new TonesMenu(shell);
    tones.select(1);
    TuneList list = TuneList.own(shell);
    list.select(kept.get(0));
    shell.home(above, tones, list);
    int added = library.tunes().size() - before;
    String news =
        added == 0
            ? "Already in\nMy tunes"
            : added == 1 ? "Tune received" : added + " tunes received";
    boolean split = parts.size() > read.tunes().size();
    library.confirm(split ? "Received in parts of " + TuneLibrary.MOST_NOTES + " notes" : news);
    read.warnings().stream().findFirst().ifPresent(shell.output()::report);
  }

  static Page help(Shell shell) {
    return new TextPage(shell, "Composer", HELP);
  }

  @Override
  protected List<Entry> entries() {
    return List.of(
        new Entry("Composer", () -> shell.open(new EditorPage(shell))),
        new Entry("My tunes", () -> shell.open(TuneList.own(shell))),
        new Entry("Classics", () -> shell.open(TuneList.builtIn(shell))),
        new Entry("Help", () -> shell.open(help(shell))));
  }
}
