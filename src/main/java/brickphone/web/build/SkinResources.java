package brickphone.web.build;

import brickphone.render.skin.Cover;
import brickphone.render.skin.Skins;
import brickphone.render.skin.VectorSkin;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Measures the built-in skins with the desktop's code, and writes the resources that {@link
 * brickphone.web.layout.WebSkin} reads.
 */
public final class SkinResources {
  // In a skin's units.
  private static final double FLATNESS = 0.2;
  private static final double SHORTEST_SIDE = 2;

  private SkinResources() {}

  static void write(Path classPathRoot) throws IOException {
    Path folder = Files.createDirectories(classPathRoot.resolve("brickphone/web/layout"));
    List<String> names = Skins.in(folder).names();
    Files.writeString(folder.resolve("skins.txt"), String.join(" ", names));
    Files.writeString(folder.resolve("covers.txt"), String.join(" ", Cover.names()));
    for (String name : names) {
      VectorSkin skin = Skins.builtIn(name).vectors();
      Files.writeString(folder.resolve(name + "-shapes.txt"), shapes(skin));
      Files.writeString(folder.resolve(name + "-unlit.txt"), skin.unlit());
      Files.writeString(folder.resolve(name + "-lit.txt"), skin.lit());
      for (Map.Entry<String, String> cover : skin.covers().entrySet()) {
        Files.writeString(folder.resolve(name + "-" + cover.getKey() + ".txt"), cover.getValue());
      }
    }
  }

  /** Returns what {@link brickphone.web.layout.WebSkin#parse} reads. */
  public static String shapes(VectorSkin skin) {
    List<String> lines = new ArrayList<>(List.of(skin.width() + " " + skin.height()));
    lines.add(corners(skin.lcd()));
    skin.keys().forEach(key -> lines.add(corners(key)));
    return String.join("\n", lines);
  }

  /** Returns "x y x y …" for the contour that has the most corners, which is the outer one. */
  private static String corners(Shape shape) {
    List<Point2D> most = List.of();
    List<Point2D> contour = new ArrayList<>();
    double[] point = new double[6];
    PathIterator path = new Area(shape).getPathIterator(null, FLATNESS);
    for (; !path.isDone(); path.next()) {
      if (path.currentSegment(point) == PathIterator.SEG_CLOSE) {
        most = contour.size() > most.size() ? contour : most;
        contour = new ArrayList<>();
      } else if (contour.stream()
          .allMatch(old -> old.distance(point[0], point[1]) > SHORTEST_SIDE)) {
        contour.add(new Point2D.Double(point[0], point[1]));
      }
    }
    return most.stream()
        .map(corner -> String.format(Locale.ROOT, "%.1f %.1f", corner.getX(), corner.getY()))
        .collect(Collectors.joining(" "));
  }
}
