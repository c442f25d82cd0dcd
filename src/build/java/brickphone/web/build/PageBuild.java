package brickphone.web.build;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import brickphone.render.skin.Cover;
import brickphone.web.WebMain;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes brickphone.html. The build starts this in the background, where it has the core that the
 * tests' compiler leaves idle, and runs it again to wait for it. If the first run failed, the
 * second does the work again and fails the build.
 */
public final class PageBuild {
  private PageBuild() {}

  /** Takes Maven's target folder, and a word that differs from build to build. */
  public static void main(String[] args) throws IOException {
    Path target = Path.of(args[0]);
    Path built = target.resolve("page-built.txt");
    try (FileChannel lock = FileChannel.open(target.resolve("page.lock"), CREATE, WRITE)) {
      lock.lock();
      if (!(Files.exists(built) && Files.readString(built).equals(args[1]))) {
        Files.writeString(target.resolve("brickphone.html"), page());
        Files.writeString(built, args[1]);
      }
    }
  }

  private static String page() throws IOException {
    byte[] wasm =
        WasmCompiler.compile(
            WebMain.class,
            SkinResources.of(SkinResources.builtIn(), Cover.names()),
            name -> name.startsWith("brickphone."),
            done -> {});
    return PageTemplate.fill(
        "Brickphone", "A handset with an 84×48 screen, Snake, and exact GIFs.", wasm);
  }
}
