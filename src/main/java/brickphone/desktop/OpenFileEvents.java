package brickphone.desktop;

import brickphone.host.DroppedFile;
import brickphone.io.Workers;
import brickphone.session.Input;
import java.awt.Desktop;
import java.util.function.Consumer;

/** Opens a file that is double-clicked on macOS, which sends an event and passes no argument. */
public final class OpenFileEvents {
  private OpenFileEvents() {}

  /** The JDK keeps the event that started the program until this is called. */
  public static void sendTo(Consumer<Input> session) {
    Desktop.getDesktop()
        .setOpenFileHandler(
            event ->
                Workers.start(
                    "open file",
                    () -> session.accept(DroppedFile.read(event.getFiles().get(0).toPath()))));
  }
}
