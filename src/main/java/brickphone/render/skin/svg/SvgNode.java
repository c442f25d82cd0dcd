package brickphone.render.skin.svg;

import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An element of an SVG file. Immutable: each change gives a copy. */
public record SvgNode(
    String tag, Map<String, String> attributes, List<SvgNode> children, String text) {
  /** The tag of a run of characters. */
  static final String CHARACTERS = "";

  public static final String LABEL = "data-label";

  private static final Pattern URL = Pattern.compile("url\\(\\s*+['\"]?+([^)'\"\\s]*+)");

  public static SvgNode of(String tag, SvgNode... children) {
    return new SvgNode(tag, Map.of(), List.of(children), "");
  }

  static SvgNode characters(String text) {
    return new SvgNode(CHARACTERS, Map.of(), List.of(), text);
  }

  /** Returns an attribute, or "" if there is none. */
  public String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  /** Returns a style sheet's text, or any other element's own declarations. */
  String css() {
    return tag.equals("style")
        ? children.stream().map(SvgNode::text).collect(Collectors.joining())
        : get("style");
  }

  public SvgNode with(String attribute, String value) {
    Map<String, String> changed = new HashMap<>(attributes);
    changed.put(attribute, value);
    return new SvgNode(tag, changed, children, text);
  }

  public SvgNode without(String attribute) {
    Map<String, String> changed = new HashMap<>(attributes);
    changed.remove(attribute);
    return new SvgNode(tag, changed, children, text);
  }

  public SvgNode withTag(String other) {
    return new SvgNode(other, attributes, children, text);
  }

  public SvgNode withChildren(List<SvgNode> others) {
    return new SvgNode(tag, attributes, others, text);
  }

  /** Adds CSS declarations that win over this element's own. */
  public SvgNode styled(String declarations) {
    String own = get("style").strip();
    return with("style", own + (own.isEmpty() || own.endsWith(";") ? "" : ";") + declarations);
  }

  /** Changes every element, the innermost first. */
  public SvgNode map(UnaryOperator<SvgNode> change) {
    return change.apply(withChildren(children.stream().map(child -> child.map(change)).toList()));
  }

  /** Returns this element and all inside it, in the file's order. */
  public List<SvgNode> all() {
    List<SvgNode> all = new ArrayList<>(List.of(this));
    children.forEach(child -> all.addAll(child.all()));
    return all;
  }

  /** Returns what this element itself refers to: "#id" within the file, or some address. */
  public List<String> links() {
    List<String> links = new ArrayList<>();
    attributes.forEach(
        (name, value) -> {
          if (name.equals("href")) {
            links.add(value.strip());
          } else if (value.contains("url(")) {
            URL.matcher(value).results().forEach(url -> links.add(url.group(1)));
          }
        });
    if (tag.equals("style")) {
      URL.matcher(css()).results().forEach(url -> links.add(url.group(1)));
    }
    return links;
  }

  public String toXml() {
    StringBuilder xml = new StringBuilder();
    with("xmlns", SvgReader.SVG).write(xml);
    return xml.toString();
  }

  private void write(StringBuilder xml) {
    if (tag.equals(CHARACTERS)) {
      xml.append(escape(text));
      return;
    }
    xml.append('<').append(tag);
    attributes.forEach(
        (name, value) -> xml.append(' ').append(name).append("=\"" + escape(value) + '"'));
    xml.append('>');
    children.forEach(child -> child.write(xml));
    xml.append("</").append(tag).append('>');
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
