package brickphone.render.skin.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Rewrites the parts of SVG that JSVG would skip. */
public final class SvgSupport {
  /** What a switch chooses among. A foreignObject is passed over, for the sake of its fallback. */
  private static final Set<String> GRAPHICS =
      Set.of("a circle ellipse g image line path polygon polyline rect svg text use".split(" "));

  private SvgSupport() {}

  /** Returns the same drawing without switches, conditions, links within text, or rare colours. */
  public static SvgNode rewrite(SvgNode root) {
    return SvgStyles.rewrite(root).map(SvgSupport::element);
  }

  private static SvgNode element(SvgNode node) {
    SvgNode met = node.withChildren(node.children().stream().filter(SvgSupport::applies).toList());
    return switch (node.tag()) {
      case "marker" -> withViewBox(met);
      case "switch" -> choose(met);
      case "text" -> met.map(part -> part.tag().equals("a") ? part.withTag("tspan") : part);
      default -> met;
    };
  }

  /** JSVG draws a marker at the right size only if the marker has a viewBox. */
  private static SvgNode withViewBox(SvgNode marker) {
    Map<String, String> given = marker.attributes();
    String size =
        given.getOrDefault("markerWidth", "3") + " " + given.getOrDefault("markerHeight", "3");
    return given.containsKey("viewBox") ? marker : marker.with("viewBox", "0 0 " + size);
  }

  /** The language is always English, so that a skin looks the same on every machine. */
  private static boolean applies(SvgNode node) {
    String languages = node.attributes().getOrDefault("systemLanguage", "en");
    return !node.attributes().containsKey("requiredExtensions")
        && languages.matches("(?is)(.*,)?\\s*en\\b.*");
  }

  /** A switch draws its first graphic. The rest stay as definitions, which clones may refer to. */
  private static SvgNode choose(SvgNode node) {
    List<SvgNode> others = new ArrayList<>(node.children());
    for (SvgNode child : node.children()) {
      if (GRAPHICS.contains(child.tag())) {
        others.remove(child);
        others.removeIf(other -> SvgWarnings.UNSUPPORTED.contains(other.tag()));
        return node.withTag("g")
            .withChildren(List.of(child, SvgNode.of("defs").withChildren(others)));
      }
    }
    return node.withTag("g");
  }
}
