package brickphone.desktop.gamepad;

import brickphone.io.AtomicFile;
import brickphone.io.InputFiles;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Gets this system's SDL library out of the jar, since only a file can be loaded. */
final class SdlLoader {
  private SdlLoader() {}

  static Sdl load(Path cacheFolder) throws IOException {
    Path file = unpack(cacheFolder);
    // JNA unpacks a library of its own, and would otherwise do it outside the user's chosen home.
    System.getProperties().putIfAbsent("jna.tmpdir", String.valueOf(file.getParent()));
    return Native.load(file.toString(), Sdl.class);
  }

  /** Returns the library's file in the cache, or in a temporary folder if the cache won't do. */
  static Path unpack(Path cacheFolder) throws IOException {
    byte[] library = read();
    // Named by its contents, so that no release replaces a library that another has loaded.
    CRC32 sum = new CRC32();
    sum.update(library);
    String name = System.mapLibraryName("SDL3-" + Long.toHexString(sum.getValue()));
    try {
      return write(Files.createDirectories(cacheFolder.resolve("native")).resolve(name), library);
    } catch (IOException e) {
      Path folder = Files.createTempDirectory("brickphone");
      folder.toFile().deleteOnExit();
      folder.resolve(name).toFile().deleteOnExit();
      return write(folder.resolve(name), library);
    }
  }

  private static Path write(Path file, byte[] library) throws IOException {
    if (!Files.isRegularFile(file) || !Arrays.equals(Files.readAllBytes(file), library)) {
      AtomicFile.write(file, temporary -> Files.write(temporary, library));
    }
    file.toFile().setExecutable(true);
    if (!Files.isExecutable(file) || !Files.isWritable(file.resolveSibling(""))) {
      throw new IOException("Libraries can't be unpacked and run beside " + file);
    }
    return file.toAbsolutePath();
  }

  private static byte[] read() throws IOException {
    String system = Platform.isWindows() ? "windows" : Platform.isMac() ? "macos" : "linux";
    String processor = Platform.ARCH.replace("x86-64", "x64").replace("aarch64", "arm64");
    String resource = system + "/" + processor + "/org/lwjgl/sdl/" + System.mapLibraryName("SDL3");
    return InputFiles.resource(resource)
        .orElseThrow(() -> new IOException("There is no " + resource));
  }
}
