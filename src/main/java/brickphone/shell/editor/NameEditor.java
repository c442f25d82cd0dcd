package brickphone.shell.editor;

import brickphone.shell.ui.Shell;
import java.util.function.Consumer;

/** Takes a name or a word, which can't be blank. At OK it goes back, and then hands the name on. */
public final class NameEditor extends TextEditor {
  private final Consumer<String> named;

  public NameEditor(Shell shell, String title, String name, int limit, Consumer<String> named) {
    super(shell, title, name, limit);
    this.named = named;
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
    }
  }

  @Override
  protected String waysOut() {
    return (text().isBlank() ? "" : "{select} keeps it · ") + "{back} cancels";
  }
}
