package brickphone.shell.composer;

import brickphone.ringtone.Ringtone;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.QuestionPage;
import brickphone.shell.ui.Shell;
import java.util.ArrayList;
import java.util.List;

/** The Composer's options. */
final class EditorMenu extends ListPage {
  private final TuneLibrary library;
  private final EditorPage editor;

  EditorMenu(Shell shell, EditorPage editor) {
    super(shell, "Options");
    library = new TuneLibrary(shell);
    this.editor = editor;
  }

  @Override
  protected List<Entry> entries() {
    Ringtone draft = library.draft();
    Entry tempo = new Entry("Tempo", "" + draft.tempo(), () -> shell.replace(new TempoPage(shell)));
    List<Entry> entries = new ArrayList<>();
    if (draft.notes().isEmpty()) {
      entries.add(tempo);
    } else {
      entries.add(new Entry("Play", () -> shell.replace(new PlayerPage(shell, draft))));
      entries.add(
          new Entry(
              "Save", () -> shell.replace(TuneMenu.nameEditor(shell, draft.name(), this::save))));
      entries.add(tempo);
      entries.add(new Entry("New tune", this::clear));
      entries.addAll(TuneMenu.waysOut(shell, draft));
    }
    entries.add(new Entry("Help", () -> shell.replace(TonesMenu.help(shell))));
    entries.add(new Entry("Exit", this::exit));
    return entries;
  }

  private void save(String name) {
    Ringtone tune = library.draft().withName(name);
    library.keepDraft(tune);
    Runnable save =
        () -> {
          library.put(tune);
          library.confirm("Saved in\nMy tunes");
        };
    if (library.named(name).isPresent()) {
      shell.open(new QuestionPage(shell, "Replace", name, save));
    } else if (library.isFull()) {
      shell.notice(TonesMenu.FULL);
    } else {
      save.run();
    }
  }

  private void clear() {
    shell.back();
    if (library.draftIsUnsaved()) {
      shell.open(new QuestionPage(shell, "Not saved.", "Clear the notes", editor::clear));
    } else {
      editor.clear();
    }
  }

  private void exit() {
    shell.back();
    shell.back();
  }
}
