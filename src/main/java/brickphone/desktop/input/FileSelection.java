package brickphone.desktop.input;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;

/**
 * A capture on the clipboard, or being dragged. It is a file, which X11 programs see as
 * text/uri-list, and a PNG is a picture too. A GIF is not, since a chat that was offered a picture
 * would take one still frame.
 */
public record FileSelection(Path file) implements Transferable {
  @Override
  public DataFlavor[] getTransferDataFlavors() {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".png")
        ? new DataFlavor[] {DataFlavor.imageFlavor, DataFlavor.javaFileListFlavor}
        : new DataFlavor[] {DataFlavor.javaFileListFlavor};
  }

  /** Before Java 24, macOS gets a picture from the clipboard, but no file (JDK-8314498). */
  boolean canBeCopied(boolean mac, int javaVersion) {
    return !mac || javaVersion >= 24 || isDataFlavorSupported(DataFlavor.imageFlavor);
  }

  @Override
  public boolean isDataFlavorSupported(DataFlavor flavor) {
    return List.of(getTransferDataFlavors()).contains(flavor);
  }

  @Override
  public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException, IOException {
    if (!isDataFlavorSupported(flavor)) {
      throw new UnsupportedFlavorException(flavor);
    }
    File whole = file.toAbsolutePath().toFile();
    return flavor.equals(DataFlavor.imageFlavor) ? ImageIO.read(whole) : List.of(whole);
  }
}
