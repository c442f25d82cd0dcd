package brickphone.shell.messages;

import brickphone.shell.editor.TextEditor;
import brickphone.shell.settings.Setting;
import brickphone.shell.storage.Draft;
import brickphone.shell.storage.TextList;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.Shell;
import java.util.ArrayList;
import java.util.List;

/** Writes a message, and has its options. */
final class MessageEditor extends TextEditor {
  /** Whether the computer's digits are the phone's keys, for a laptop with no number pad. */
  private boolean digitsTap;

  MessageEditor(Shell shell) {
    super(shell, "", shell.storage().draft(Draft.MESSAGE), Message.LONGEST);
  }

  @Override
  protected void store(String before, String text) {
    if (shell.storage().replaceDraft(Draft.MESSAGE, before, text)) {
      shell.output().report("The message from your other window is now in the Outbox.");
    }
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
    return "{select} for Send or Exit · {back} keeps the draft";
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
        entries.add(new Entry("Clear text", () -> shell.replace(askToClear("Not sent."))));
      }
      entries.add(new Entry("Symbol", () -> closeAnd(MessageEditor.this::openSymbols)));
      entries.add(toggle(shell, "Predict", Setting.PREDICTIVE_TEXT));
      entries.add(new Entry("0-9 keys", digitsTap ? "Tap" : "Type", () -> digitsTap = !digitsTap));
      entries.add(MessagesMenu.helpEntry(shell));
      entries.add(new Entry("Exit", () -> closeAnd(shell::back)));
      return entries;
    }

    private void closeAnd(Runnable action) {
      shell.back();
      action.run();
    }

    private void send() {
      if (shell.storage().texts(TextList.OUTBOX).size() >= OutboxPage.MOST_MESSAGES) {
        shell.notice("The Outbox is full. Erase a message first");
        return;
      }
      Message message = new Message(text().strip());
      shell.storage().addText(TextList.OUTBOX, message.text());
      clear();
      shell.back();
      if (shell.storage().isSaved(TextList.OUTBOX)) {
        shell.replace(new SendingPage(shell));
      } else {
        shell.back();
        shell.notice("Not saved. Copy it from the Outbox");
      }
      OutboxPage.saveGif(shell, message);
    }
  }
}
