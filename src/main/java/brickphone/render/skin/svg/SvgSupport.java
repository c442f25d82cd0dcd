package brickphone.render.skin.svg;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Rewrites the parts of SVG that JSVG would skip, and names those that can't be rewritten. */
public final class SvgSupport {
  /** What a switch chooses among. A foreignObject is passed over, for the sake of its fallback. */
  private static final Set<String> GRAPHICS =
      Set.of("a circle ellipse g image line path polygon polyline rect svg text use".split(" "));

  private static final Set<String> UNSUPPORTED =
      Set.of(
          ("altGlyph feConvolveMatrix feImage feMorphology feSpecularLighting feTile flowRoot"
                  + " foreignObject glyph hatch textArea tref video")
              .split(" "));

  private SvgSupport() {}

  /** Returns the same drawing without switches, conditions, or links within text. */
  public static SvgNode rewrite(SvgNode root) {
    return root.map(
        node -> {
          SvgNode met =
              node.withChildren(node.children().stream().filter(SvgSupport::applies).toList());
          return switch (node.tag()) {
            case "switch" -> choose(met);
            case "text" -> met.map(part -> part.tag().equals("a") ? part.withTag("tspan") : part);
            default -> met;
          };
        });
  }

  /** Returns the tags that will be missing from the picture, such as "&lt;flowRoot&gt;", or "". */
  public static String leftOut(SvgNode root) {
    return root.all().stream()
        .filter(node -> UNSUPPORTED.contains(node.tag()) && !isEmptyTextBox(node))
        .map(node -> "<" + node.tag() + ">")
        .distinct()
        .collect(joining(", "));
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
        others.removeIf(other -> UNSUPPORTED.contains(other.tag()));
        return node.withTag("g")
            .withChildren(List.of(child, SvgNode.of("defs").withChildren(others)));
      }
    }
    return node.withTag("g");
  }

  /** Inkscape leaves one behind after a stray drag with its text tool. */
  private static boolean isEmptyTextBox(SvgNode node) {
    return node.tag().equals("flowRoot") && node.all().stream().allMatch(n -> n.text().isBlank());
  }
}
