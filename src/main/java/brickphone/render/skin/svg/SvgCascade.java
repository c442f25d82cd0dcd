package brickphone.render.skin.svg;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the rules of the style sheets into the elements that they select, in the order that CSS
 * gives them. JSVG lets the first of a sheet's values win, and knows no {@code !important}. In an
 * element's own style it lets the last win.
 */
final class SvgCascade {
  private static final Pattern RULE = Pattern.compile("([^{};]*+)\\{([^{}]*+)}");
  private static final Pattern IMPORTANT = Pattern.compile("!\\s*important");

  /** The declarations of one rule, and its place among all the rules. */
  private record Rule(int number, String declarations) {}

  private final Map<String, List<Rule>> bySelector = new HashMap<>();

  SvgCascade(String sheets) {
    for (MatchResult rule : RULE.matcher(sheets).results().toList()) {
      for (String selector : rule.group(1).split(",", -1)) {
        bySelector
            .computeIfAbsent(selector.strip(), unused -> new ArrayList<>())
            .add(new Rule(rule.start(), rule.group(2)));
      }
    }
  }

  /** Returns all the declarations that apply to an element, the weakest first. */
  String styleOf(SvgNode node) {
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
        .collect(Collectors.joining(";"));
  }

  private Stream<String> matching(Stream<String> selectors) {
    return selectors
        .flatMap(selector -> bySelector.getOrDefault(selector, List.of()).stream())
        .sorted(Comparator.comparingInt(Rule::number))
        .map(Rule::declarations);
  }
}
