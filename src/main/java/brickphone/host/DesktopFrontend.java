package brickphone.host;

import brickphone.session.Frontend;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A front end on a system that has files, and a clipboard to put them on. */
public interface DesktopFrontend extends Frontend {
  /**
   * Puts a capture on the clipboard: a PNG as a picture and a file, anything else as a file. Then
   * it says, on a thread of its own, whether it got there.
   */
  void copy(Path file, Consumer<Boolean> copied);
}
