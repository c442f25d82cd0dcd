package brickphone.shell.messages;

import brickphone.api.Font;
import brickphone.api.Screen;
import brickphone.shell.editor.Alphabet;
import brickphone.shell.storage.TextList;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.QuestionPage;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TextPage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The messages that were sent, newest first, and what can be done with each. */
final class OutboxPage extends ListPage {
  static final int MOST_MESSAGES = 500;

  /** The user may have typed lines into the file. Each is cleaned once, not at every drawing. */
  private final Map<String, String> cleaned = new HashMap<>();

  OutboxPage(Shell shell) {
    super(shell, "Outbox");
  }

  static void saveGif(Shell shell, Message message) {
    shell.host().saveAnimation("message", message);
  }

  @Override
  protected List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    List<String> lines = shell.storage().texts(TextList.OUTBOX);
    for (int i = lines.size() - 1; i >= 0; i--) {
      List<String> older = lines.subList(0, i);
      String line = lines.get(i);
      String text = cleaned.computeIfAbsent(line, Alphabet::clean);
      Runnable erase =
          () ->
              shell.storage().removeText(TextList.OUTBOX, line, Collections.frequency(older, line));
      entries.add(new Entry(text, () -> shell.open(new MessageMenu(shell, text, erase))));
    }
    return entries;
  }

  @Override
  protected void drawEmpty(Screen screen) {
    screen.centered(Font.BOLD, "No messages", 17);
  }

  private static final class MessageMenu extends ListPage {
    private final String text;
    private final Runnable remove;

    MessageMenu(Shell shell, String text, Runnable remove) {
      super(shell, text);
      this.text = text;
      this.remove = remove;
    }

    @Override
    protected List<Entry> entries() {
      return List.of(
          new Entry("Read", () -> shell.open(new TextPage(shell, "Message", text))),
          new Entry("Save as GIF", () -> saveGif(shell, new Message(text))),
          new Entry("Copy as text", () -> shell.output().copyText(text)),
          new Entry(
              "Erase", () -> shell.open(new QuestionPage(shell, "Erase", text, this::erase))));
    }

    private void erase() {
      remove.run();
      shell.back();
    }
  }
}
