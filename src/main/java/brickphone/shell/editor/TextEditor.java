package brickphone.shell.editor;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.core.Game;
import brickphone.shell.ui.Controls;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.QuestionPage;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.Widgets;
import brickphone.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * The one page for writing: by multi-tap, by predictive text or on the computer's keyboard. A
 * subclass says what Navi does with the text, and stores it at every change.
 */
public abstract class TextEditor extends Page {
  /** How long a key is held to give its digit, or to repeat. */
  static final long HOLD_MILLIS = 600;

  /** How long after its key comes up a tapped letter is settled. */
  static final long TAP_MILLIS = 900;

  private static final long REPEAT_MILLIS = 60;

  /** More than any editor holds. */
  private static final int LONGEST_PASTE = 2000;

  private final TextInput input;
  private final TextView view;
  private final Dictionary dictionary;
  private @Nullable Key held;
  private String stored;

  protected TextEditor(Shell shell, String title, String text, int limit) {
    super(shell);
    input = new TextInput(text, limit);
    view = new TextView(input, title);
    dictionary = new Dictionary(shell.storage());
    stored = text;
  }

  protected abstract String naviLabel();

  protected abstract void navi();

  /** Stores the text, so that it outlasts leaving, a reload or a crash. */
  protected abstract void store(String before, String text);

  /** Returns the part of the hint that says what Navi and Esc do. */
  protected abstract String waysOut();

  protected boolean isPredictive() {
    return false;
  }

  protected final String text() {
    return input.text();
  }

  protected final void clear() {
    input.clear();
    storeChanges();
  }

  /** Returns the page that asks before it clears the text. */
  protected final Page askToClear(String reason) {
    return new QuestionPage(shell, reason, "Clear the text", this::clear);
  }

  private void storeChanges() {
    if (!text().equals(stored)) {
      store(stored, text());
      stored = text();
    }
  }

  protected final void openSymbols() {
    shell.open(new SymbolPage(shell, this::write));
  }

  @Override
  protected void hidden() {
    input.settle();
    held = null;
    wakeIn(Game.NEVER);
  }

  @Override
  protected final void keyDown(Key key) {
    // The shell repeats a scroll key too, but too slowly for text.
    if (key == held && scroll(key) != 0) {
      return;
    }
    held = key;
    wakeIn(HOLD_MILLIS);
    if (key == Key.NAVI && input.isUnknown()) {
      spell();
    } else if (key == Key.NAVI) {
      navi();
    } else if (key == Key.STAR && input.isPredicting()) {
      input.nextMatch();
    } else if (key == Key.STAR) {
      openSymbols();
    } else if (key == Key.HASH) {
      input.nextCase();
    } else if (key == Key.C && text().isEmpty()) {
      shell.back();
    } else if (key == Key.C) {
      input.erase(dictionary);
    } else if (key.digit() >= 2 && isPredictive()) {
      input.predict(key.digit(), dictionary);
    } else if (key.digit() >= 0) {
      input.tap(key.digit());
    } else {
      input.move(scroll(key));
    }
    storeChanges();
  }

  @Override
  protected final void keyUp(Key key) {
    if (key == held) {
      held = null;
      wakeIn(input.isPending() && !input.isPredicting() ? TAP_MILLIS : Game.NEVER);
    }
  }

  @Override
  protected final void wake() {
    if (held == null) {
      input.settle();
    } else if (held.digit() >= 0) {
      if (input.isPending()) {
        input.erase(dictionary);
      }
      input.insert("" + held.digit());
    } else if (scroll(held) != 0) {
      input.move(scroll(held));
      wakeIn(REPEAT_MILLIS);
    }
    storeChanges();
  }

  /** Elsewhere a held C only leaves, so here it must not wipe the text unasked. */
  @Override
  protected final void heldC() {
    if (held != Key.C) {
      super.heldC();
    } else if (!text().isEmpty()) {
      shell.open(askToClear("Not saved."));
    }
  }

  /** Takes a word that the dictionary lacks by multi-tap, in place of its guess. */
  private void spell() {
    int start = input.pendingStart();
    int limit = Math.min(Dictionary.LONGEST_WORD, input.room() + input.cursor() - start);
    TextEditor speller =
        new NameEditor(
            shell,
            "Spell",
            "",
            limit,
            word -> {
              dictionary.learn(word);
              input.replaceFrom(start, word);
              storeChanges();
            });
    while (speller.input.letterCase() != input.letterCase()) {
      speller.input.nextCase();
    }
    shell.open(speller);
  }

  /** Takes even what it can't write, so that no letter of any alphabet runs a command. */
  @Override
  protected boolean accepts(char typed) {
    return typed != '*' || !input.isPredicting();
  }

  @Override
  protected final void type(char typed) {
    write(Alphabet.plain(typed));
  }

  @Override
  protected final boolean paste(String text) {
    if (!write(Alphabet.clean(text.substring(0, Math.min(text.length(), LONGEST_PASTE))))) {
      shell.output().report("Only " + input.limit() + " characters fit, so the rest is left out.");
    }
    return true;
  }

  /** Writes what the fonts have, and names what they lack. Returns whether there was room. */
  private boolean write(String text) {
    held = null;
    StringBuilder known = new StringBuilder();
    String lacking = "";
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Alphabet.has(c)) {
        known.append(c);
      } else if (lacking.isEmpty()) {
        lacking = Character.isSurrogate(c) ? "emoji" : Spelling.quote(String.valueOf(c));
      }
    }
    if (!lacking.isEmpty()) {
      shell.output().report("The phone's fonts have no " + lacking + ", so it is left out.");
    }
    int room = input.room();
    input.insert(known.substring(0, Math.min(room, known.length())));
    storeChanges();
    return known.length() <= room;
  }

  @Override
  protected final Controls controls() {
    return Controls.EDITOR;
  }

  /** A click places the cursor. On the top line it changes the case. */
  @Override
  protected final @Nullable Key click(int x, int y) {
    if (y >= TextView.TOP && y < Widgets.NAVI_TOP) {
      input.moveTo(view.indexAt(x, y));
      return null;
    }
    return y < TextView.TOP ? Key.HASH : Key.NAVI;
  }

  @Override
  protected final String hint() {
    if (input.isUnknown()) {
      return "No more words · {select} lets you spell it";
    } else if (input.isPredicting()) {
      return "{star} tries the next word · The phone's 0 keeps it";
    }
    return (input.room() == 0 ? "Full, at " + input.limit() + " characters" : "Type or tap")
        + " · "
        + waysOut();
  }

  @Override
  protected final void draw(Screen screen) {
    view.draw(screen, isPredictive());
    Widgets.naviLabel(screen, input.isUnknown() ? "Spell" : naviLabel());
  }
}
