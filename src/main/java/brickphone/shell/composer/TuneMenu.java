package brickphone.shell.composer;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.api.Font;
import brickphone.api.Tune;
import brickphone.ringtone.Ringtone;
import brickphone.shell.editor.NameEditor;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.QuestionPage;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.ShellFiles;
import brickphone.shell.ui.Widgets;
import brickphone.sound.Wav;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** What can be done with one tune of a list. */
final class TuneMenu extends ListPage {
  private static final int LONGEST_NAME = 24;

  private final TuneLibrary library;
  private final TuneList list;
  private final Ringtone tune;

  TuneMenu(Shell shell, TuneList list, Ringtone tune) {
    super(shell, tune.name());
    this.library = new TuneLibrary(shell);
    this.list = list;
    this.tune = tune;
  }

  static Page nameEditor(Shell shell, String name, Consumer<String> named) {
    return new NameEditor(shell, "Name", name, LONGEST_NAME, named);
  }

  /** Returns the entries that take a tune out of the phone. */
  static List<Entry> waysOut(Shell shell, Ringtone tune) {

    Ringtone named = tune.name().isEmpty() ? tune.withName("Tune") : tune;
    String rtttl = named.toRtttl();
    String subject = "tune-" + named.name().toLowerCase(Locale.ROOT);
    ShellFiles files = shell.files();
    return List.of(
        new Entry("Copy as text", () -> shell.output().copyText(rtttl)),
        new Entry(
            "Save as text", () -> files.saveFile(subject, "txt", (rtttl + "\n").getBytes(UTF_8))),
        new Entry("Save as WAV", () -> files.saveFile(subject, "wav", Wav.of(Tune.of(rtttl)))));
  }

  @Override
  protected List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    entries.add(new Entry("Play", () -> shell.open(new PlayerPage(shell, tune))));
    entries.add(new Entry("Edit", this::edit));
    entries.addAll(waysOut(shell, tune));
    if (list.isOwn()) {
      entries.add(
          new Entry("Rename", () -> shell.open(nameEditor(shell, tune.name(), this::rename))));
      entries.add(
          new Entry(
              "Erase",
              () -> shell.open(new QuestionPage(shell, "Erase", tune.name(), this::erase))));
    }
    return entries;
  }

  /** The Composer holds one tune, so what it held is put away first. */
  private void edit() {
    library.reloadDraft();
    boolean unsaved = library.draftIsUnsaved();
    if (unsaved && library.isFull()) {
      shell.notice(TonesMenu.FULL);
      return;
    }
    Ringtone putAway = unsaved ? library.add(library.draft()) : null;
    if (list.isOwn()) {
      list.select(tune);
    }
    library.keepDraft(tune);
    shell.replace(new EditorPage(shell));
    if (putAway != null) {
      library.confirm("Your last notes are saved as " + Widgets.fit(Font.BOLD, putAway.name(), 80));
    }
  }

  private void rename(String name) {
    if (library.named(name).filter(other -> !other.equals(tune)).isPresent()) {
      shell.open(nameEditor(shell, name, this::rename));
      shell.notice("That name is taken");
      return;
    }
    Ringtone renamed = tune.withName(name);
    library.replace(tune, renamed);
    list.select(renamed);
    shell.back();
  }

  private void erase() {
    library.erase(tune);
    shell.back();
  }
}
