package brickphone.render.skin.svg;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names what a browser or an editor would draw and JSVG can't, so that nothing goes in silence. */
public final class SvgWarnings {
  static final Set<String> UNSUPPORTED =
      Set.of(
          ("altGlyph feConvolveMatrix feImage feMorphology feSpecularLighting feTile flowRoot"
                  + " foreignObject glyph hatch textArea tref video")
              .split(" "));

  /** Illustrator, Inkscape and Figma all write the first of these. */
  private static final Pattern EFFECT =
      Pattern.compile(
          "(?<![\\w-])(mix-blend-mode(?=\\s*:\\s*+(?!normal))|transform-box(?=\\s*:\\s*+(?!view))"
              + "|(?:filter|clip-path|d)\\s*:\\s*+(?!url\\()[\\w-]++\\()");

  private static final Pattern SELECTORS = Pattern.compile("(?:^|[{};])([^{};]*+)(?=\\{)");
  private static final int MOST_NAMED = 5;

  private SvgWarnings() {}

  /** Returns some sentences about a drawing that {@link SvgSupport} has rewritten, or "". */
  public static String of(SvgNode root) {
    List<SvgNode> nodes = root.all();
    return Stream.of(
            sentence(
                nodes.stream().flatMap(node -> Stream.concat(tag(node), effects(node))),
                " can't be drawn, and is left out. Turn it into paths or a picture."),
            sentence(
                nodes.stream().flatMap(SvgStyles::unreadableColours),
                " can't be read, and draws black. Give colours as hex."),
            sentence(
                nodes.stream().flatMap(SvgWarnings::selectors),
                " selects nothing here. In a style sheet, name one tag, class or id, in ASCII."))
        .filter(sentence -> !sentence.isEmpty())
        .collect(joining(" "));
  }

  private static String sentence(Stream<String> names, String rest) {
    String named = names.distinct().limit(MOST_NAMED).collect(joining(", "));
    return named.isEmpty() ? "" : named + rest;
  }

  private static Stream<String> tag(SvgNode node) {
    return UNSUPPORTED.contains(node.tag()) && !isEmptyTextBox(node)
        ? Stream.of("<" + node.tag() + ">")
        : Stream.of();
  }

  /** Inkscape leaves one behind after a stray drag with its text tool. */
  private static boolean isEmptyTextBox(SvgNode node) {
    return node.tag().equals("flowRoot") && node.all().stream().allMatch(n -> n.text().isBlank());
  }

  private static Stream<String> effects(SvgNode node) {
    String attributes = ";filter:" + node.get("filter") + ";clip-path:" + node.get("clip-path");
    return EFFECT
        .matcher(node.css() + attributes)
        .results()
        .map(found -> found.group().replaceFirst("\\s*:\\s*", ": ").replace("(", "()"));
  }

  /** A rule for a state, such as :hover, would not show in a picture anyway. */
  private static Stream<String> selectors(SvgNode node) {
    return SELECTORS
        .matcher(node.css())
        .results()
        .map(found -> found.group(1).strip())
        .filter(rule -> !rule.startsWith("@"))
        .flatMap(rule -> Stream.of(rule.split(",", -1)))
        .map(selector -> selector.strip().replaceAll("\\s+", " "))
        .filter(selector -> !selector.matches("[.#]?[\\w-]*|.*[:%].*"))
        .map(selector -> '"' + selector + '"');
  }
}
