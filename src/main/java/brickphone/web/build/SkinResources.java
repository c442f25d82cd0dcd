package brickphone.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.pack.Pack;
import brickphone.render.phone.SkinGeometry;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import brickphone.render.skin.Skins;
import brickphone.render.skin.VectorSkin;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Measures skins with the desktop's code, and makes the resources that {@link
 * brickphone.web.layout.WebSkin} reads.
 */
public final class SkinResources {
  // In a skin's units.
  private static final double FLATNESS = 0.2;
  private static final double SHORTEST_SIDE = 2;

  private SkinResources() {}

  public static List<Skin> builtIn() {
    return Skins.BUILT_IN.stream().map(Skins::builtIn).toList();
  }

  /** Returns the resources by their names in a jar. Covers are as {@code --cover} takes them. */
  public static Map<String, byte[]> of(List<Skin> skins, List<String> covers) {
    Map<String, String> texts = new HashMap<>();
    texts.put("skins", skins.stream().map(Skin::name).collect(Collectors.joining("\n")));
    texts.put("covers", String.join("\n", covers));
    for (int i = 0; i < skins.size(); i++) {
      VectorSkin skin = skins.get(i).vectors(covers.stream().map(Cover::parse).toList());
      texts.put(i + "-shapes", shapes(skin));
      texts.put(i + "-unlit", skin.unlit());
      texts.put(i + "-lit", skin.lit());
      for (int cover = 0; cover < covers.size(); cover++) {
        texts.put(i + "-cover-" + cover, skin.covers().get(cover));
      }
    }
    Map<String, byte[]> files = new HashMap<>();
    texts.forEach(
        (name, text) ->
            files.put(
                "brickphone/web/layout/" + name + ".txt", Pack.withoutPaths(text).getBytes(UTF_8)));
    return files;
  }

  /** Returns what {@link brickphone.web.layout.WebSkin#parse} reads. */
  public static String shapes(VectorSkin skin) {
    SkinGeometry page = skin.geometry();
    List<String> lines = new ArrayList<>();
    lines.add(
        (page.pageWidth() + " " + page.pageHeight() + " ")
            + (page.lcdX() + " " + page.lcdY() + " " + page.lcdWidth() + " " + page.lcdHeight()));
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
