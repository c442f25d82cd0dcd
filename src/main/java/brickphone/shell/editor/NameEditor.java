package brickphone.shell.editor;

import brickphone.shell.storage.TextList;
import brickphone.shell.ui.Shell;
import java.util.function.Consumer;

/**
 * Takes a name or a word, which can't be blank. At OK it goes back, and then hands the name on. One
 * that was left half typed is there again when the same name is next edited.
 */
public final class NameEditor extends TextEditor {
  private final String label;
  private final Consumer<String> named;

  public NameEditor(Shell shell, String title, String name, int limit, Consumer<String> named) {
    super(shell, title, halfTyped(shell, label(title, name), name), limit);
    this.label = label(title, name);
    this.named = named;
  }

  /** Returns what stands before a half typed name in their list, to say which name it is. */
  private static String label(String title, String name) {
    return title + "\t" + name + "\t";
  }

  private static String halfTyped(Shell shell, String label, String otherwise) {
    return shell.storage().texts(TextList.NAMES).stream()
        .filter(line -> line.startsWith(label))
        .map(line -> line.substring(label.length()))
        .reduce(otherwise, (older, newer) -> newer);
  }

  @Override
  protected void store(String before, String text) {
    if (!text.isBlank()) {
      shell.storage().addText(TextList.NAMES, label + text);
    }
    shell.storage().removeText(TextList.NAMES, label + before, 0);
  }

  @Override
  protected String naviLabel() {
    return text().isBlank() ? "Back" : "OK";
  }

  @Override
  protected void navi() {
    shell.back();
    if (!text().isBlank()) {
      named.accept(text().strip());
      store(text(), "");
    }
  }

  @Override
  protected String waysOut() {
    return text().isBlank()
        ? "{select} goes back"
        : "{select} keeps it · Hold {c} to clear · {back} leaves";
  }
}
