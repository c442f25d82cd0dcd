package brickphone.shell.composer;

import brickphone.ringtone.Ringtone;
import brickphone.ringtone.Ringtones;
import brickphone.shell.ListPage;
import brickphone.shell.Page;
import brickphone.shell.Shell;
import brickphone.shell.TextPage;
import brickphone.text.BadInput;
import java.util.List;

/** The Tones menu, and the way in for tunes from outside. */
public final class Tones extends ListPage {
  static final String FULL = "My tunes is full. Erase one first";

  private static final String HELP =
      """
      1 to 7 are the notes c to b. Hold one to dot it.
      0 is a rest.
      8 makes a note shorter, 9 longer.
      * is the next octave, # a sharp.
      Scroll to pick a note. C erases it.
      Hold C to leave: your notes stay.
      To bring a tune in, paste RTTTL or drop its file on the window.
      """;

  public Tones(Shell shell) {
    super(shell, "Tones");
  }

  /**
   * Keeps the tunes in a text, and shows them. None takes the place of another.
   *
   * @param above the page that leads to this menu
   * @throws BadInput if they can't all be kept whole, and then none is
   */
  public static void receive(Shell shell, String text, Page above) {
    Ringtones read = Ringtones.read(text);
    read.tunes().forEach(tune -> Ringtone.checkLength(List.of(tune)));
    List<Ringtone> parts = read.tunes().stream().flatMap(t -> Library.parts(t).stream()).toList();
    Library library = new Library(shell);
    int before = library.tunes().size();
    if (before + parts.size() > Library.MOST_TUNES) {
      throw new BadInput(
          "the phone holds "
              + Library.MOST_TUNES
              + " tunes, and these would make "
              + (before + parts.size())
              + ". Erase some, or bring fewer.");
    }
    List<Ringtone> kept = parts.stream().map(library::add).toList();
    Tones tones = new Tones(shell);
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
    shell.note(split ? "Received in parts of " + Library.MOST_NOTES + " notes" : news);
    read.warnings().stream().findFirst().ifPresent(shell.surroundings()::hint);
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
