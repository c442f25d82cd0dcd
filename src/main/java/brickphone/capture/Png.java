package brickphone.capture;

import brickphone.core.Frame;
import brickphone.core.Scene;
import java.awt.image.BufferedImage;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes one picture. */
public final class Png {
  private Png() {}

  /** Writes a film's last picture, and replaces a file once it is whole. Throws BadInput. */
  public static Capture write(Path file, Film film, Framing framing) {
    return Drafts.write(
        file,
        draft -> {
          BufferedImage picture = lastPicture(film, framing);
          try (OutputStream out = Drafts.open(draft);
              ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(picture, "png", png);
          }
          return 0;
        });
  }

  private static BufferedImage lastPicture(Film film, Framing framing) {
    // Only the last moments can leave a ghost.
    Clip ending = new Clip(1);
    Film last = ending.until(film.play(ending));
    Camera camera = framing.camera();
    Scene[] shown = {Scene.of(Frame.BLANK)};
    long end =
        last.play(
            (nanos, scene) -> {
              shown[0] = scene;
              camera.photo(nanos, scene);
            });
    return camera.photo(end, shown[0]);
  }
}
