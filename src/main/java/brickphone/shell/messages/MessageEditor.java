package brickphone.shell.messages;

import brickphone.shell.editor.Dictionary;
import brickphone.shell.editor.TextEditor;
import brickphone.shell.settings.Setting;
import brickphone.shell.storage.TextList;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.QuestionPage;
import brickphone.shell.ui.Shell;
import java.util.ArrayList;
import java.util.List;

/** Writes a message, and has its options. The draft is stored whenever the page is left. */
final class MessageEditor extends TextEditor {
  /** Whether the computer's digits are the phone's keys, for a laptop with no number pad. */
  private boolean digitsTap;

  MessageEditor(Shell shell) {
    super(shell, "", draft(shell), Message.LONGEST);
  }

  private static String draft(Shell shell) {
    return shell.settings().get(Setting.MESSAGE_DRAFT);
  }

  private void keepDraft(String text) {
    if (!text.equals(draft(shell))) {
      shell.set(Setting.MESSAGE_DRAFT.key, text);
    }
  }

  @Override
  protected void hidden() {
    super.hidden();
    keepDraft(text());
  }

  @Override
  protected boolean isPredictive() {
    return shell.settings().get(Setting.PREDICTIVE_TEXT);
  }

  @Override
  protected boolean accepts(char typed) {
    return super.accepts(typed) && !(digitsTap && "0123456789*#".indexOf(typed) >= 0);
  }

  @Override
  protected String naviLabel() {
    return "Options";
  }

  @Override
  protected void navi() {
    shell.open(new Options());
  }

  @Override
  protected String waysOut() {
    return "{select} for Send and more · {back} keeps the draft";
  }

  private final class Options extends ListPage {
    Options() {
      super(MessageEditor.this.shell, "Options");
    }

    @Override
    protected List<Entry> entries() {
      List<Entry> entries = new ArrayList<>();
      if (!text().isBlank()) {
        entries.add(new Entry("Send", this::send));
        entries.add(new Entry("Clear text", this::askToClear));
      }
      entries.add(new Entry("Symbol", () -> closeAnd(MessageEditor.this::openSymbols)));
      entries.add(MessagesMenu.predictEntry(shell));
      entries.add(new Entry("0-9 keys", digitsTap ? "Tap" : "Type", () -> digitsTap = !digitsTap));
      entries.add(MessagesMenu.helpEntry(shell));
      entries.add(new Entry("Exit", () -> closeAnd(shell::back)));
      return entries;
    }

    private void closeAnd(Runnable action) {
      shell.back();
      action.run();
    }

    private void askToClear() {
      shell.replace(
          new QuestionPage(shell, "Not sent.", "Clear the text", MessageEditor.this::clear));
    }

    private void send() {
      if (shell.storage().texts(TextList.OUTBOX).size() >= OutboxPage.MOST_MESSAGES) {
        shell.notice("The Outbox is full. Erase a message first");
        return;
      }
      Message message = new Message(text().strip());
      shell.storage().addText(TextList.OUTBOX, message.text());
      new Dictionary(shell.storage()).learn(message.text());
      clear();
      closeAnd(() -> shell.replace(new SendingPage(shell)));
      OutboxPage.saveGif(shell, message);
    }
  }
}
