package brickphone.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Replaces a file through a temporary one, so that it is always whole. Its permissions stay, and so
 * does a symbolic link to it.
 */
public final class AtomicFile {
  /** Writes a file's contents to the given path. */
  public interface Contents {
    void writeTo(Path temporary) throws IOException;
  }

  /** Something that is done to a file. */
  public interface Operation {
    void run() throws IOException;
  }

  private static final int PATIENCE_SECONDS = 8;

  private AtomicFile() {}

  /** Opens the temporary file, but never brings back one that Ctrl-C has just removed. */
  public static OutputStream open(Path temporary) throws IOException {
    return new BufferedOutputStream(
        Files.newOutputStream(temporary, StandardOpenOption.WRITE), 1 << 16);
  }

  /** As {@code write}, but a failure is an error for the user that names the file. */
  public static void save(Path file, Contents contents) {
    try {
      write(file, contents);
    } catch (IOException e) {
      throw Errors.cannot("write", file, e);
    } catch (UncheckedIOException e) {
      throw Errors.cannot("write", file, requireNonNull(e.getCause()));
    }
  }

  public static void save(Path file, String text) {
    save(file, temporary -> Files.write(temporary, text.getBytes(UTF_8)));
  }

  public static void write(Path file, Contents contents) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("it is a folder");
    }
    if (isSpecial(file)) {
      // A pipe or a device must not be replaced by a file.
      contents.writeTo(file);
      return;
    }
    Path target = followLinks(file.toAbsolutePath());
    Path temporary = TemporaryFiles.beside(target);
    try {
      // A private file's new contents are private from the start.
      copyPermissions(target, temporary, OWNER_READ, OWNER_WRITE);
      contents.writeTo(temporary);
      retryWhileHeld(() -> force(temporary));
      copyPermissions(target, temporary);
      retryWhileHeld(() -> Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE));
    } catch (IOException | RuntimeException | Error e) {
      try {
        Files.deleteIfExists(temporary);
      } catch (IOException alsoFailed) {
        e.addSuppressed(alsoFailed);
      }
      throw e;
    }
    forceFolderOf(target);
  }

  private static boolean isSpecial(Path file) throws IOException {
    try {
      return !Files.readAttributes(file, BasicFileAttributes.class).isRegularFile();
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  /** Makes the new name outlast a power cut, before the caller removes what it replaces. */
  private static void forceFolderOf(Path file) {
    try (FileChannel folder = FileChannel.open(file.resolveSibling("."))) {
      folder.force(true);
    } catch (IOException e) {
      // Windows can't open a folder.
    }
  }

  /** Tries again for some seconds, since on Windows a virus scanner's open file blocks others. */
  public static void retryWhileHeld(Operation operation) throws IOException {
    long giveUp = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (true) {
      try {
        operation.run();
        return;
      } catch (FileSystemException e) {
        // A sharing violation has no class of its own.
        boolean held =
            e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
        if (!held || System.nanoTime() - giveUp > 0) {
          throw e;
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
      }
    }
  }

  /**
   * Returns the file that a symbolic link names, whether or not that exists yet. Links that form a
   * loop have failed in {@link #isSpecial}.
   */
  private static Path followLinks(Path file) throws IOException {
    Path target = file;
    while (Files.isSymbolicLink(target)) {
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private static void copyPermissions(Path from, Path to, PosixFilePermission... more) {
    try {
      Set<PosixFilePermission> permissions = new HashSet<>(Files.getPosixFilePermissions(from));
      Collections.addAll(permissions, more);
      Files.setPosixFilePermissions(to, permissions);
    } catch (IOException | UnsupportedOperationException e) {
      // The file is new, or its disk has no such permissions.
    }
  }

  private static void force(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.force(true);
    }
  }
}
