package brickphone.desktop;

import brickphone.desktop.window.AppIcon;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.EventQueue;
import java.lang.reflect.InvocationTargetException;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** Tells of a failed launch where there is no terminal to read it in. */
public final class ErrorDialog {
  private static final int COLUMNS = 44;
  private static final int MOST_ROWS = 16;

  private ErrorDialog() {}

  /** Returns when the dialog is closed, or at once if none can be shown. */
  public static void show(String message) {
    try {
      DisplayCheck.require();
      EventQueue.invokeAndWait(() -> open(message));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (RuntimeException | InvocationTargetException | Error noDialog) {
      // The caller has printed the message, and its exit status must stand.
    }
  }

  private static void open(String message) {
    System.setProperty("flatlaf.useNativeLibrary", "false");
    FlatLightLaf.setup();
    // A text area never reads a file's name as HTML, and lets a trace be copied.
    JTextArea text = new JTextArea(message, 0, COLUMNS);
    text.setEditable(false);
    text.setBorder(null);
    text.setLineWrap(true);
    text.setWrapStyleWord(true);
    text.setRows(
        Math.min(MOST_ROWS, message.lines().mapToInt(line -> 1 + line.length() / COLUMNS).sum()));
    JScrollPane scroller = new JScrollPane(text);
    scroller.setBorder(null);

    // An owner that is shown gives the dialog an icon, and a place in the taskbar.
    JFrame owner = new JFrame("Brickphone");
    AppIcon.install(owner);
    owner.setUndecorated(true);
    owner.setLocationRelativeTo(null);
    owner.setVisible(true);
    Object[] parts = {"Brickphone has stopped:", scroller};
    JOptionPane.showMessageDialog(owner, parts, "Brickphone", JOptionPane.ERROR_MESSAGE);
    owner.dispose();
  }
}
