package brickphone.shell.composer;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.api.Tune;
import brickphone.core.Game;
import brickphone.ringtone.Note;
import brickphone.ringtone.Ringtone;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The Composer itself. Each change goes straight into the draft, so leaving loses nothing. */
final class EditorPage extends Page {
  private static final long DOT_MILLIS = 500;
  private static final long LONGEST_SOUND_MILLIS = 1000;

  private final TuneLibrary library;
  private final NoteSheet sheet = new NoteSheet();

  /** The marked note, from 1. Keys change it, and new notes go after it. */
  private int cursor = Integer.MAX_VALUE;

  private Key lastKey = Key.NAVI;

  /** The draft before the last key, which matters if that turns out to be a held C. */
  private Ringtone before;

  EditorPage(Shell shell) {
    super(shell);
    library = new TuneLibrary(shell);
    library.reloadDraft();
    before = library.draft();
  }

  @Override
  protected void shown() {
    before = library.draft();
    cursor = Math.min(cursor, before.notes().size());
  }

  @Override
  protected void hidden() {
    wakeIn(Game.NEVER);
  }

  @Override
  protected Controls controls() {
    return Controls.EDITOR;
  }

  @Override
  protected String hint() {
    return "1 to 7 add notes · {up} {down} move · {c} erases · Hold {c} to leave";
  }

  @Override
  protected boolean soundsKeys() {
    return true;
  }

  @Override
  protected void keyDown(Key key) {
    wakeIn(Game.NEVER);
    lastKey = key;
    before = library.draft();
    if (key == Key.NAVI) {
      shell.open(new EditorMenu(shell, this));
    } else if (key == Key.C && cursor == 0) {
      shell.back();
    } else if (key == Key.C) {
      edit(notes -> notes.remove(--cursor));
    } else if (scroll(key) != 0) {
      cursor = Math.floorMod(cursor + scroll(key), before.notes().size() + 1);
      sound();
    } else if (key.digit() >= 0 && key.digit() <= 7) {
      enter(key.digit());
    } else if (cursor > 0) {
      change(note -> NoteKeys.change(note, key));
    }
  }

  @Override
  protected void keyUp(Key key) {
    if (key == lastKey) {
      wakeIn(Game.NEVER);
    }
  }

  /** A tap on a note marks it. */
  @Override
  protected @Nullable Key click(int x, int y) {
    int note = sheet.noteAt(x, y);
    if (note > 0) {
      cursor = note;
      sound();
    }
    return super.click(x, y);
  }

  /** A note's key has been held. */
  @Override
  protected void wake() {
    change(NoteKeys::dotted);
  }

  /** The press was a way out, and not meant to erase a note. */
  @Override
  protected void heldC() {
    library.keepDraft(before);
    super.heldC();
  }

  void clear() {
    cursor = 0;
    library.keepDraft(library.draft().withName("").withNotes(List.of()));
  }

  private void enter(int digit) {
    if (before.notes().size() >= TuneLibrary.MOST_NOTES) {
      shell.notice("A tune holds " + TuneLibrary.MOST_NOTES + " notes");
      return;
    }
    Note note = NoteKeys.enter(digit, before.notes().subList(0, cursor));
    edit(notes -> notes.add(cursor++, note));
    sound();
    if (!note.isRest()) {
      wakeIn(DOT_MILLIS);
    }
  }

  private void change(UnaryOperator<Note> change) {
    edit(notes -> notes.set(cursor - 1, change.apply(notes.get(cursor - 1))));
    sound();
  }

  private void edit(Consumer<List<Note>> edit) {
    List<Note> notes = new ArrayList<>(library.draft().notes());
    edit.accept(notes);
    library.keepDraft(library.draft().withNotes(notes));
  }

  private void sound() {
    if (cursor > 0) {
      Ringtone draft = library.draft();
      Note note = draft.notes().get(cursor - 1);
      long millis = Math.min(LONGEST_SOUND_MILLIS, note.length(draft.tempo()).toMillis());
      shell.play(Tune.beep(note.hz(), (int) Math.max(1, millis)));
    }
  }

  @Override
  protected void draw(Screen screen) {
    sheet.draw(screen, library.draft(), cursor);
    if (library.draft().notes().isEmpty()) {
      screen.centered(Font.SMALL, "1-7 notes   0 rest", 17);
      screen.centered(Font.SMALL, "8 short   9 long", 24);
      screen.centered(Font.SMALL, "* octave   # sharp", 31);
    }
    Widgets.naviLabel(screen, "Options");
  }
}
