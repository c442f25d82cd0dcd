package brickphone.io;

import brickphone.text.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts the errors of files and threads into words for the user. */
public final class Errors {
  private Errors() {}

  /** Returns an error such as "can't write a.gif: permission denied", for the verb "write". */
  public static BadInputException cannot(String verb, Object file, IOException cause) {
    String reason =
        cause instanceof FileSystemException known ? known.getReason() : cause.getMessage();
    if (cause instanceof NoSuchFileException) {
      reason = "there is no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (cause instanceof FileAlreadyExistsException exists) {
      reason = "the file " + exists.getFile() + " is in the way";
    }
    return BadInputException.cannot(verb, file, new IOException(reason, cause));
  }

  /** Describes anything that was thrown. The first line is enough for the status line. */
  public static String describe(Throwable error) {
    if (error instanceof BadInputException bad) {
      return bad.getMessage();
    } else if (error instanceof OutOfMemoryError) {
      return "there is too little memory for that. Use a smaller scale, or "
          + (System.getProperty("jpackage.app-path") == null
              ? "raise java -Xmx."
              : "raise -Xmx in JAVA_TOOL_OPTIONS.");
    }
    StringWriter trace = new StringWriter();
    error.printStackTrace(new PrintWriter(trace));
    return "this is a bug in Brickphone. Please report it, with the trace from the terminal.\n"
        + trace.toString().strip();
  }
}
