package brickphone.web.layout;

import brickphone.render.phone.SkinGeometry;
import brickphone.text.BundledText;
import java.util.List;
import java.util.stream.Stream;

/**
 * A skin, as it was measured when the page was built.
 *
 * @param number its place in {@link #names}
 * @param keys in the order of {@link brickphone.api.Key}
 */
public record WebSkin(int number, SkinGeometry geometry, Outline glass, List<Outline> keys) {
  public static List<String> names() {
    return List.of(resource("skins").split("\n", -1));
  }

  public static List<String> covers() {
    return List.of(resource("covers").split("\n", -1));
  }

  /** Loads a skin, or the first one if there is none of that name. */
  public static WebSkin named(String wanted) {
    int number = Math.max(0, names().indexOf(wanted));
    return parse(number, resource(number + "-shapes"));
  }

  /** Reads lines of numbers: the geometry, the corners of the glass, and those of each key. */
  public static WebSkin parse(int number, String shapes) {
    List<double[]> lines =
        shapes
            .lines()
            .map(line -> Stream.of(line.split(" ", -1)).mapToDouble(Double::parseDouble).toArray())
            .toList();
    double[] sizes = lines.get(0);
    return new WebSkin(
        number,
        new SkinGeometry(
            (float) sizes[0],
            (float) sizes[1],
            (float) sizes[2],
            (float) sizes[3],
            (float) sizes[4],
            (float) sizes[5]),
        new Outline(lines.get(1)),
        lines.stream().skip(2).map(Outline::new).toList());
  }

  public Box page() {
    return new Box(0, 0, geometry.pageWidth(), geometry.pageHeight());
  }

  /** Returns the SVG file that fills a panel. An unknown cover is the original. */
  public String picture(Panel panel, String cover, boolean lit) {
    String filter = resource(number + "-cover-" + Math.max(0, covers().indexOf(cover)));
    String drawing = resource(number + (lit ? "-lit" : "-unlit"));
    if (filter.isEmpty()) {
      drawing = drawing.replace(" filter=\"url(#brickphone-cover)\"", "");
    }
    Box part = panel.part();
    return "<svg xmlns='http://www.w3.org/2000/svg'"
        + size(panel.place().width(), panel.place().height())
        + (" viewBox='" + part.x() + " " + part.y() + " " + part.width() + " " + part.height())
        + ("'>"
            + filter
            + "<svg"
            + size(geometry.pageWidth(), geometry.pageHeight())
            + ">"
            + drawing)
        + "</svg></svg>";
  }

  private static String size(double width, double height) {
    return " width='" + width + "' height='" + height + "'";
  }

  private static String resource(String name) {
    return BundledText.read(WebSkin.class, name + ".txt");
  }
}
