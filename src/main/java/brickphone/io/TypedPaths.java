package brickphone.io;

import brickphone.text.BadInputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Turns what was typed into a path, or says what this system has against it. */
public final class TypedPaths {
  private TypedPaths() {}

  public static Path parse(String typed, boolean windows) {
    Path path;
    try {
      path = Path.of(typed);
    } catch (InvalidPathException e) {
      throw new BadInputException(
          "this system can't spell the path "
              + typed
              + (windows
                  ? ".\nA name can't hold < > : \" | ? *, end in a space, or use letters outside"
                      + " the system's language."
                  : ".\nUse a UTF-8 locale, such as LC_ALL=C.UTF-8, or a plainer name."));
    }
    for (Path name : path) {
      if (windows && Platform.isReservedOnWindows(name.toString())) {
        throw new BadInputException(
            "Windows keeps the name " + name + " for a device. Choose another.");
      }
    }
    return path;
  }
}
