package brickphone.web.build;

import brickphone.render.skin.Cover;
import brickphone.web.WebMain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Is the build's last step, which writes brickphone.html and brickphone-web.jar. */
public final class BuildMain {
  private BuildMain() {}

  /** Takes Maven's target folder. */
  public static void main(String[] args) throws IOException {
    Path target = Path.of(args[0]);
    byte[] wasm =
        WasmCompiler.compile(
            WebMain.class,
            SkinResources.of(SkinResources.builtIn(), Cover.names()),
            name -> name.startsWith("brickphone."),
            done -> {});
    Files.writeString(
        target.resolve("brickphone.html"),
        PageTemplate.fill(
            "Brickphone", "A handset with an 84×48 screen, Snake, and exact GIFs.", wasm));
    WebJar.write(target);
  }
}
