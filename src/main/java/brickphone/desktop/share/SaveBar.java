package brickphone.desktop.share;

import brickphone.capture.Capture;
import brickphone.capture.CaptureRequest;
import brickphone.capture.FileSizes;
import brickphone.capture.Format;
import brickphone.capture.ScratchFolder;
import brickphone.capture.style.Framing;
import brickphone.core.Game;
import brickphone.desktop.input.FileSelection;
import brickphone.desktop.jobs.LatestJob;
import brickphone.desktop.overlay.Theme;
import brickphone.io.Workers;
import brickphone.shell.ui.Status;
import brickphone.text.BadInputException;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.dnd.DnDConstants;
import java.awt.dnd.DragGestureEvent;
import java.awt.dnd.DragSource;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** The foot of the share panel: the file's measures, its progress, and the ways to take it out. */
@SuppressWarnings("serial")
final class SaveBar extends JPanel {
  /** A draft starts once the choices have rested for so long. */
  private static final int REST_MILLIS = 300;

  private static final String SAVING = "Saving…";
  private static final String ADVICE = "Save it, copy it, or drag the picture into a chat.";

  final JButton save = new JButton("Save");
  final JButton copy = new JButton("Copy");

  private final JButton cancel = new JButton("Cancel");
  private final JProgressBar bar = new JProgressBar();
  private final JLabel measures = new JLabel(" ");
  private final JTextArea message = new JTextArea(2, 0);
  private final Timer rest = new Timer(REST_MILLIS, unused -> write());
  private final ExecutorService worker = Workers.queue("share drafts");
  private final LatestJob drafts =
      new LatestJob(part -> bar.setValue((int) (100 * part)), this::failed);
  private final ScratchFolder scratch = new ScratchFolder();
  private final ShareContext context;
  private String subject = "";
  private @Nullable CaptureRequest request;
  private @Nullable Draft draft;

  /** What to do with the file, once the draft that the user is waiting for is ready. */
  private @Nullable Consumer<Path> wanted;

  SaveBar(ShareContext context, Runnable close) {
    super(new BorderLayout(16, 4));
    this.context = context;
    rest.setRepeats(false);
    measures.setFont(measures.getFont().deriveFont(Font.BOLD));
    message.setEditable(false);
    message.setFocusable(false);
    message.setLineWrap(true);
    message.setWrapStyleWord(true);
    message.setOpaque(false);
    message.setBorder(null);
    message.setPreferredSize(new Dimension(0, 2 * getFontMetrics(message.getFont()).getHeight()));
    bar.setPreferredSize(new Dimension(110, 6));
    JPanel buttons = new JPanel(new FlowLayout(FlowLayout.RIGHT, 6, 0));
    buttons.add(bar);
    buttons.add(button(cancel, 'N', this::cancel));
    buttons.add(button(save, 'S', () -> take(file -> say("Saved as " + file))));
    buttons.add(button(copy, 'C', () -> take(this::putOnClipboard)));
    buttons.add(button(new JButton("Close"), 'E', close));
    add(measures, BorderLayout.CENTER);
    add(buttons, BorderLayout.EAST);
    add(message, BorderLayout.SOUTH);
    showWorking(false);
  }

  private static JButton button(JButton button, char mnemonic, Runnable action) {
    button.setMnemonic(mnemonic);
    button.addActionListener(event -> action.run());
    return button;
  }

  private void putOnClipboard(Path file) {
    context
        .clipboard()
        .accept(file, copied -> EventQueue.invokeLater(() -> say(copyNews(file, copied))));
  }

  private static String copyNews(Path file, boolean copied) {
    return copied
        ? "It is on the clipboard, and saved as " + file
        : "The clipboard did not take it, so drag the picture instead. It is saved as " + file;
  }

  void letDragFrom(Component source) {
    DragSource.getDefaultDragSource()
        .createDefaultDragGestureRecognizer(source, DnDConstants.ACTION_COPY, this::drag);
  }

  /** Another program may read the file much later, so it is saved first. */
  private void drag(DragGestureEvent gesture) {
    if (draft == null) {
      return;
    }
    try {
      Path file = draft.save(context);
      say("Saved as " + file);
      gesture.startDrag(null, new FileSelection(file));
    } catch (BadInputException error) {
      failed(error.getMessage());
    }
  }

  /** Forgets the draft, since a choice has changed. A save that is waiting takes the next one. */
  void outdate() {
    drafts.cancel();
    rest.stop();
    request = null;
    draft = null;
    allowTaking(true);
  }

  void prepare(String nextSubject, CaptureRequest next) {
    subject = nextSubject;
    request = next;
    showMeasures(next, next.clip().length() / Game.MILLI, "…");
    say(isSaving() ? SAVING : ADVICE);
    rest.restart();
  }

  private void write() {
    rest.stop();
    CaptureRequest wish = request;
    String of = subject;
    if (wish != null) {
      bar.setValue(0);
      showWorking(true);
      drafts.start(
          worker, progress -> new Draft(of, wish, scratch.file("draft"), progress), this::ready);
    }
  }

  private void take(Consumer<Path> then) {
    if (draft != null) {
      save(draft, then);
      return;
    }
    wanted = then;
    say(SAVING);
    if (rest.isRunning() || !bar.isVisible()) {
      write();
    }
  }

  /** A later change of choice, or closing the panel, does not stop this. */
  private void save(Draft written, Consumer<Path> then) {
    new LatestJob(part -> {}, this::failed).start(worker, progress -> written.save(context), then);
  }

  /** Returns whether the user has asked for a file that is not written yet. */
  boolean isSaving() {
    return wanted != null;
  }

  void cancel() {
    drafts.cancel();
    rest.stop();
    wanted = null;
    showWorking(false);
    say("Stopped. Nothing was saved.");
  }

  void close() {
    rest.stop();
    drafts.cancel();
    worker.execute(scratch::close);
    worker.shutdown();
  }

  private void ready(Draft written) {
    draft = written;
    showWorking(false);
    showMeasures(
        written.request, written.capture.millis(), FileSizes.format(written.capture.bytes()));
    if (request != null && written.request.style().scale() < request.style().scale()) {
      say("It fits at a size of " + written.request.style().scale() + "×.");
    }
    if (wanted != null) {
      save(written, wanted);
      wanted = null;
    }
  }

  void failed(String reason) {
    wanted = null;
    showWorking(false);
    // With a request, the user may put the cause right and try again.
    allowTaking(request != null);
    say(Status.problem(reason).headline().text() + reason.replaceFirst("^.*", ""));
    message.setForeground(Theme.WARNING);
  }

  private void showMeasures(CaptureRequest shown, long millis, String bytes) {
    Framing.Layout size = shown.style().layout();
    // A video's sides are even.
    int odd = shown.format() == Format.MP4 ? 1 : 0;
    String pixels =
        (size.width() + (size.width() & odd)) + " × " + (size.height() + (size.height() & odd));
    String length = shown.format() == Format.PNG ? "" : Capture.length(millis) + "   ·   ";
    measures.setText(pixels + "   ·   " + length + bytes);
  }

  private void allowTaking(boolean allowed) {
    save.setEnabled(allowed);
    copy.setEnabled(allowed);
  }

  private void showWorking(boolean working) {
    bar.setVisible(working);
    cancel.setVisible(working);
  }

  private void say(String text) {
    message.setForeground(Theme.QUIET);
    message.setText(text);
  }
}
