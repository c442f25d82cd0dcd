package brickphone.render.skin.svg;

import static java.util.regex.Matcher.quoteReplacement;
import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rewrites the colours and the CSS that JSVG would misread. */
final class SvgStyles {
  private static final List<String> PROPERTIES =
      List.of("fill", "stroke", "color", "stop-color", "flood-color");
  private static final Pattern DECLARATION =
      Pattern.compile("(?<![\\w-])(" + String.join("|", PROPERTIES) + ")\\s*:([^;{}]*)(;?)");
  private static final Pattern UNREADABLE =
      Pattern.compile("(?<![\\w-])(?!rgba?\\(|url\\()([\\w-]++)\\(", CASE_INSENSITIVE);
  private static final Pattern LINK =
      Pattern.compile("url\\(\\s*['\"]?#([^)'\"\\s]*+)[^)]*\\)(.*)");
  private static final Pattern LIGHT_DARK =
      Pattern.compile("light-dark\\(\\s*([^(),]*+(?:\\([^()]*\\))?)\\s*,.*");
  private static final Pattern HSL =
      Pattern.compile(
          "hsla?\\(\\s*(-?N)(?:deg)?[\\s,]+(N)%?[\\s,]+(N)%?\\s*(?:[,/]\\s*(N%?)\\s*)?\\)"
              .replace("N", "\\d*\\.?\\d+"),
          CASE_INSENSITIVE);

  /** Comments, and media queries: JSVG applies none, and drops the whole sheet at some. */
  private static final Pattern IDLE_CSS =
      Pattern.compile("(?s)/\\*.*?\\*/|@media[^{]*+\\{(?:[^{}]*+\\{[^{}]*+})*+\\s*+}");

  private static final Pattern RULE = Pattern.compile("([^{};]*+)\\{([^{}]*+)}");
  private static final Pattern IMPORTANT = Pattern.compile("!\\s*important");

  /** The declarations of one rule, and its place among all the rules. */
  private record Rule(int number, String declarations) {}

  private final Map<String, List<Rule>> bySelector = new HashMap<>();
  private final Set<String> ids = new HashSet<>();

  private SvgStyles(SvgNode root) {
    Stream<SvgNode> sheets = root.all().stream().filter(node -> node.tag().equals("style"));
    String css = IDLE_CSS.matcher(sheets.map(SvgNode::css).collect(joining())).replaceAll("");
    for (MatchResult rule : RULE.matcher(css).results().toList()) {
      for (String selector : rule.group(1).split(",", -1)) {
        bySelector
            .computeIfAbsent(selector.strip(), unused -> new ArrayList<>())
            .add(new Rule(rule.start(), rule.group(2)));
      }
    }
    root.all().forEach(node -> ids.add(node.get("id")));
  }

  static SvgNode rewrite(SvgNode root) {
    return root.map(new SvgStyles(root)::element);
  }

  /** Returns the functions that still give a rewritten element a colour, such as "oklch()". */
  static Stream<String> unreadableColours(SvgNode node) {
    Stream<String> declared =
        DECLARATION.matcher(node.css()).results().map(found -> found.group(2));
    return Stream.concat(PROPERTIES.stream().map(node::get), declared)
        .flatMap(value -> UNREADABLE.matcher(value).results().limit(1))
        .map(function -> function.group(1) + "()");
  }

  private SvgNode element(SvgNode node) {
    if (node.tag().equals("style")) {
      return node.withChildren(List.of(SvgNode.characters(sheet(node.css()))));
    }
    SvgNode result = node;
    Set<String> given = new HashSet<>(PROPERTIES);
    given.retainAll(node.attributes().keySet());
    for (String property : given) {
      result = result.with(property, colour(node.get(property)));
    }
    String style = styleOf(node);
    return style.isEmpty() ? result : result.with("style", declarations(style, given));
  }

  /**
   * Returns all the declarations that apply to an element, the weakest first. JSVG lets the first
   * of a sheet's values win, and knows no {@code !important}. In an element's own style it lets the
   * last win.
   */
  private String styleOf(SvgNode node) {
    Stream<String> classes = Stream.of(node.get("class").split("\\s+", -1)).map(name -> "." + name);
    return Stream.of(
            matching(Stream.of(node.tag())),
            matching(classes),
            matching(Stream.of("#" + node.get("id"))),
            Stream.of(node.get("style")))
        .flatMap(rules -> rules)
        .flatMap(declarations -> Stream.of(declarations.split(";", -1)))
        .filter(declaration -> !declaration.isBlank())
        .sorted(Comparator.comparing(declaration -> IMPORTANT.matcher(declaration).find()))
        .collect(joining(";"));
  }

  private Stream<String> matching(Stream<String> selectors) {
    return selectors
        .flatMap(selector -> bySelector.getOrDefault(selector, List.of()).stream())
        .sorted(Comparator.comparingInt(Rule::number))
        .map(Rule::declarations);
  }

  private String sheet(String css) {
    return Stream.of(IDLE_CSS.matcher(css).replaceAll("").split("(?<=})", -1))
        .map(rule -> declarations(rule, new HashSet<>()))
        .collect(joining());
  }

  /** Figma follows each colour with a wide-gamut one, for old browsers to pass over. So do we. */
  private String declarations(String css, Set<String> given) {
    String plain =
        IMPORTANT
            .matcher(css)
            .replaceAll("")
            .replaceAll("url\\(['\"](#[^'\"]*)['\"]\\)", "url($1)");
    return DECLARATION
        .matcher(plain)
        .replaceAll(
            found -> {
              String colour = colour(found.group(2));
              boolean hasFallback = !given.add(found.group(1));
              return hasFallback && UNREADABLE.matcher(colour).find()
                  ? ""
                  : quoteReplacement(found.group(1) + ":" + colour + found.group(3));
            });
  }

  private String colour(String written) {
    // Inkscape puts a printer's colour after the screen's.
    String value = written.replaceFirst("icc-color\\(.*", "").strip();
    Matcher link = LINK.matcher(value);
    if (link.matches()) {
      String fallback = link.group(2).isBlank() ? "none" : link.group(2).strip();
      value = ids.contains(link.group(1)) ? "url(#" + link.group(1) + ")" : fallback;
    }
    return HSL.matcher(LIGHT_DARK.matcher(value).replaceFirst("$1")).replaceFirst(SvgStyles::rgb);
  }

  private static String rgb(MatchResult hsl) {
    float saturation = Math.min(1, Float.parseFloat(hsl.group(2)) / 100);
    float lightness = Math.min(1, Float.parseFloat(hsl.group(3)) / 100);
    float brightness = lightness + saturation * Math.min(lightness, 1 - lightness);
    Color colour =
        Color.getHSBColor(
            Float.parseFloat(hsl.group(1)) / 360,
            brightness == 0 ? 0 : 2 * (1 - lightness / brightness),
            brightness);
    String alpha = hsl.group(4) == null ? "1" : hsl.group(4);
    return "rgba(%s,%s,%s,%s)"
        .formatted(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
  }
}
