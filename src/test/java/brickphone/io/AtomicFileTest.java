package brickphone.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void permissionsAndLinksStay(@TempDir Path folder) throws IOException {
    Path real = folder.resolve("real.txt");
    Path link = Files.createSymbolicLink(folder.resolve("link.txt"), Path.of("real.txt"));
    AtomicFile.save(link, "through a link to nothing");
    for (String mode : List.of("rw-------", "r--r-----")) {
      Files.setPosixFilePermissions(real, PosixFilePermissions.fromString(mode));
      AtomicFile.save(link, mode);
      assertThat(link).isSymbolicLink();
      assertThat(real).hasContent(mode);
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
          .isEqualTo(mode);
    }
  }

  @Test
  void aHeldFileIsWaitedForButAMissingOneIsNot() {
    Deque<IOException> errors =
        new ArrayDeque<>(
            List.of(
                new AccessDeniedException("a"),
                new FileSystemException("a", null, "it is being used by another process"),
                new NoSuchFileException("a")));
    assertThatThrownBy(
            () ->
                AtomicFile.retryWhileHeld(
                    () -> {
                      throw errors.remove();
                    }))
        .isInstanceOf(NoSuchFileException.class);
  }

  @Test
  void aSweepTakesOnlyStaleTemporaryFiles(@TempDir Path folder) throws IOException {
    Files.createFile(folder.resolve(".brickphone-999999999-ab-1.part"));
    Files.setLastModifiedTime(
        Files.createFile(folder.resolve(".brickphone-ab.part")), FileTime.fromMillis(0));
    Files.setLastModifiedTime(
        Files.createFile(folder.resolve("film.part")), FileTime.fromMillis(0));
    Files.createFile(folder.resolve(".brickphone-cd.part"));
    AtomicFile.write(folder.resolve("live.txt"), temporary -> TemporaryFiles.sweep(folder));
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("film.part", ".brickphone-cd.part", "live.txt");
  }
}
