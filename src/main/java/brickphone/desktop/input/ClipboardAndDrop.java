package brickphone.desktop.input;

import brickphone.host.DroppedFile;
import brickphone.io.Platform;
import brickphone.io.Workers;
import brickphone.session.Input;
import brickphone.shell.ui.Status;
import java.awt.Component;
import java.awt.FileDialog;
import java.awt.Frame;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.dnd.DnDConstants;
import java.awt.dnd.DropTarget;
import java.awt.dnd.DropTargetAdapter;
import java.awt.dnd.DropTargetDropEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Copy, paste and drag-and-drop. Other programs may be slow, so it has a worker thread. */
public final class ClipboardAndDrop {
  private final Consumer<Input> session;
  private final Consumer<Status> report;
  private final Executor thread = Workers.queue("clipboard");

  public ClipboardAndDrop(Consumer<Input> session, Consumer<Status> report) {
    this.session = session;
    this.report = report;
  }

  /**
   * Must be the worker's first job. On X11, AWT deadlocks if one thread sets up drops while another
   * first reaches for the clipboard.
   */
  public void acceptDrops(Component target) {
    DropTargetAdapter listener =
        new DropTargetAdapter() {
          @Override
          public void drop(DropTargetDropEvent drop) {
            drop.acceptDrop(DnDConstants.ACTION_COPY);
            drop.dropComplete(take(drop.getTransferable()));
          }
        };
    thread.execute(
        () ->
            target.setDropTarget(
                new DropTarget(target, DnDConstants.ACTION_COPY_OR_MOVE, listener)));
  }

  /** Copies a capture, and then says whether it got to the clipboard. */
  public void copy(Path file, Consumer<Boolean> copied) {
    FileSelection selection = new FileSelection(file);
    boolean possible = selection.canBeCopied(Platform.MAC, Runtime.version().feature());
    thread.execute(() -> copied.accept(possible && put(selection)));
  }

  public void copy(String text) {
    thread.execute(
        () -> {
          if (put(new StringSelection(text))) {
            report.accept(Status.news("Copied"));
          }
        });
  }

  public void paste() {
    thread.execute(() -> withClipboard(clipboard -> take(clipboard.getContents(null))));
  }

  /** Shows a file's folder in the system's file manager, or else the file's path. */
  public void reveal(String file) {
    Path path = Path.of(file).toAbsolutePath();
    String opener = Platform.MAC ? "open" : Platform.WINDOWS ? "explorer" : "xdg-open";
    // An opener may last for as long as the file manager does.
    Workers.start(
        "file manager",
        () -> {
          if (!opens(opener, String.valueOf(path.getParent()))) {
            reportError("No file manager opened. The file is " + path);
          }
        });
  }

  /** Shows the system's dialog for opening a file, on the event thread. */
  public void choose(Frame owner) {
    FileDialog dialog = new FileDialog(owner, "Open a GIF, replay or ringtone");
    dialog.setVisible(true);
    for (File file : dialog.getFiles()) {
      thread.execute(() -> session.accept(DroppedFile.read(file.toPath())));
    }
    dialog.dispose();
  }

  private static boolean opens(String opener, String folder) {
    try {
      Process process =
          new ProcessBuilder(opener, folder)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      // Explorer's status is 1 even when it succeeds.
      return Platform.WINDOWS || process.onExit().join().exitValue() == 0;
    } catch (IOException e) {
      return false;
    }
  }

  /** Hands a file or text to the phone, and returns whether there was one. */
  boolean take(@Nullable Transferable offer) {
    try {
      if (offer != null
          && offer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
          && offer.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
          && !files.isEmpty()) {
        Path file = ((File) files.get(0)).toPath();
        thread.execute(() -> session.accept(DroppedFile.read(file)));
        return true;
      } else if (offer != null && offer.isDataFlavorSupported(DataFlavor.stringFlavor)) {
        session.accept(new Input.Paste((String) offer.getTransferData(DataFlavor.stringFlavor)));
        return true;
      }
      reportError("That is neither text nor a file. Copy a link or a ringtone, or drop a replay.");
    } catch (InvalidPathException e) {
      reportError("This system can't spell that file's name. Use a UTF-8 locale, or rename it.");
    } catch (IOException | UnsupportedFlavorException e) {
      reportError("The other program did not hand that over. Try again.");
    }
    return false;
  }

  private boolean put(Transferable contents) {
    return withClipboard(clipboard -> clipboard.setContents(contents, null));
  }

  private boolean withClipboard(Consumer<Clipboard> use) {
    try {
      use.accept(Toolkit.getDefaultToolkit().getSystemClipboard());
      return true;
    } catch (IllegalStateException e) {
      reportError("Another program is holding the clipboard. Try again.");
      return false;
    }
  }

  private void reportError(String text) {
    report.accept(Status.problem(text));
  }
}
