package brickphone.render.skin;

import static java.util.Objects.requireNonNull;

import brickphone.api.Key;
import brickphone.render.skin.svg.SvgLimits;
import brickphone.render.skin.svg.SvgNode;
import brickphone.text.BadInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A skin's elements, and the drawings made of them: lit, unlit, and each part by itself. */
final class SkinDrawing {
  static final String LCD = "lcd";
  static final String COVER = "cover";
  static final String BACKLIGHT = "backlight";

  private static final String SHOWN = "display:inline";
  private static final String SOLID = "fill:#000;fill-opacity:1;opacity:1;visibility:visible";

  private final SvgNode root;
  private final Map<String, SvgNode> byId = new HashMap<>();
  private final Map<String, SvgNode> byLabel = new HashMap<>();

  SkinDrawing(SvgNode svg) {
    // The page is the view box, whatever units the file would be printed in.
    root = svg.get("viewBox").isBlank() ? svg : svg.without("width").without("height");
    for (SvgNode node : root.all()) {
      byId.putIfAbsent(node.get("id"), node);
      byLabel.putIfAbsent(node.get(SvgNode.LABEL), node);
    }
    byId.remove("");
    SvgLimits.check(root, byId);
    List<String> missing =
        Stream.concat(Stream.of(LCD), Stream.of(Key.values()).map(SkinDrawing::idOf))
            .filter(id -> !byId.containsKey(id) && !byLabel.containsKey(id))
            .toList();
    if (!missing.isEmpty()) {
      throw new BadInputException(
          (missing.size() == 1 ? "no element has the id " : "no elements have the ids ")
              + String.join(", ", missing)
              + ". Inkscape sets ids under Object > Object Properties.");
    }
  }

  static String idOf(Key key) {
    return "key-" + key.word();
  }

  boolean has(String role) {
    return root.all().stream().anyMatch(node -> plays(node, role));
  }

  /** Returns the whole phone with its light on or off. */
  SvgNode whole(boolean lit) {
    return root.map(
        node -> plays(node, BACKLIGHT) ? node.styled(lit ? SHOWN : "display:none") : node);
  }

  /** Returns the whole phone, with a filter over each piece of its cover. */
  SvgNode whole(boolean lit, SvgNode coverFilter) {
    return withDefinitions(filtered(lit), List.of(coverFilter));
  }

  /**
   * Returns the whole phone, whose cover refers to a {@link CoverFilter} that is yet to be added.
   */
  SvgNode filtered(boolean lit) {
    return filtered(whole(lit));
  }

  private static SvgNode filtered(SvgNode node) {
    return node.withChildren(node.children().stream().map(SkinDrawing::filteredPart).toList());
  }

  private static SvgNode filteredPart(SvgNode part) {
    String filter = "url(#" + CoverFilter.ID + ")";
    return plays(part, COVER) ? SvgNode.of("g", part).with("filter", filter) : filtered(part);
  }

  /** Returns the cover alone. */
  SvgNode cover() {
    return alone(node -> plays(node, COVER));
  }

  /** Returns one part alone and filled in, even if it is an invisible shape over a photograph. */
  @SuppressWarnings("ReferenceEquality") // Two elements may be alike.
  SvgNode outline(String id) {
    SvgNode part = requireNonNull(byId.getOrDefault(id, byLabel.get(id)));
    return alone(node -> node == part)
        .map(node -> node.tag().equals("image") ? node.withTag("rect").without("href") : node)
        .map(node -> node.styled(SOLID));
  }

  /** Keeps the chosen elements in their places, and of the rest only what they refer to. */
  private SvgNode alone(Predicate<SvgNode> chosen) {
    SvgNode kept = pruned(root, chosen).orElse(root.withChildren(List.of()));
    List<SvgNode> needed = new ArrayList<>();
    root.all().stream().filter(node -> node.tag().equals("style")).forEach(needed::add);
    Deque<SvgNode> unread = new ArrayDeque<>(kept.all());
    unread.addAll(needed);
    Set<String> seen = new HashSet<>();
    while (!unread.isEmpty()) {
      for (String link : unread.pop().links()) {
        SvgNode target = link.startsWith("#") ? byId.get(link.substring(1)) : null;
        if (target != null && seen.add(link)) {
          needed.add(target);
          unread.addAll(target.all());
        }
      }
    }
    return withDefinitions(kept, needed);
  }

  private static SvgNode withDefinitions(SvgNode svg, List<SvgNode> definitions) {
    SvgNode defs = SvgNode.of("defs").withChildren(definitions);
    return svg.withChildren(Stream.concat(Stream.of(defs), svg.children().stream()).toList());
  }

  private static Optional<SvgNode> pruned(SvgNode node, Predicate<SvgNode> chosen) {
    if (chosen.test(node)) {
      return Optional.of(node.styled(SHOWN));
    }
    List<SvgNode> kept =
        node.children().stream().flatMap(child -> pruned(child, chosen).stream()).toList();
    return kept.isEmpty() ? Optional.empty() : Optional.of(node.withChildren(kept).styled(SHOWN));
  }

  /** A role such as "cover" is played by "cover", "cover-top" and so on, as an id or a label. */
  private static boolean plays(SvgNode node, String role) {
    return !node.tag().endsWith("Gradient")
        && ((node.get("id") + "-").startsWith(role + "-")
            || (node.get(SvgNode.LABEL) + "-").startsWith(role + "-"));
  }
}
