package brickphone.render.skin.svg;

import brickphone.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the SVG elements of a file, and leaves out what editors add. It opens nothing else. */
public final class SvgReader extends DefaultHandler {
  static final String SVG = "http://www.w3.org/2000/svg";

  private static final String XLINK = "http://www.w3.org/1999/xlink";
  private static final String INKSCAPE = "http://www.inkscape.org/namespaces/inkscape";
  private static final Set<String> UNDRAWN = Set.of("metadata", "title", "desc", "script");
  private static final Set<String> WITH_CHARACTERS =
      Set.of("style", "text", "tspan", "textPath", "a", "flowPara", "flowSpan");

  private final SvgNode file = new SvgNode("file", Map.of(), new ArrayList<>(), "");
  private final Deque<SvgNode> open = new ArrayDeque<>(List.of(file));
  private final StringBuilder characters = new StringBuilder();
  private int skippedDepth;
  private int elements;

  private SvgReader() {}

  public static SvgNode read(byte[] svg) {
    SvgReader reader = new SvgReader();
    try {
      parser().parse(new ByteArrayInputStream(svg), reader);
    } catch (SAXException | IOException e) {
      String line = e instanceof SAXParseException at ? "line " + at.getLineNumber() + " " : "it ";
      throw new BadInputException(
          line + "is not SVG. Save the skin as plain SVG.\n" + e.getMessage());
    }
    List<SvgNode> roots = reader.file.children();
    if (roots.isEmpty() || !roots.get(0).tag().equals("svg")) {
      throw new BadInputException(
          "it has no <svg> element at the top. Save the skin as plain SVG.");
    }
    return roots.get(0);
  }

  private static SAXParser parser() throws SAXException {
    try {
      SAXParser parser = SAXParserFactory.newDefaultNSInstance().newSAXParser();
      // Illustrator names a DTD and declares a few entities, so a DOCTYPE must be allowed.
      parser
          .getXMLReader()
          .setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      parser.setProperty("jdk.xml.entityExpansionLimit", "10000");
      parser.setProperty("jdk.xml.totalEntitySizeLimit", "1000000");
      return parser;
    } catch (ParserConfigurationException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public InputSource resolveEntity(@Nullable String publicId, String address) {
    throw SvgLimits.outside(address);
  }

  @Override
  public void startElement(String namespace, String tag, String name, Attributes attributes) {
    boolean foreign = !namespace.equals(SVG) && !namespace.isEmpty();
    boolean embedded = open.element().tag().equals("foreignObject");
    if (skippedDepth > 0 || foreign || embedded || UNDRAWN.contains(tag)) {
      skippedDepth++;
      return;
    }
    SvgLimits.checkSize(++elements, open.size());
    endCharacters();
    SvgNode node = new SvgNode(tag, kept(tag, attributes), new ArrayList<>(), "");
    open.element().children().add(node);
    open.push(node);
  }

  private static Map<String, String> kept(String tag, Attributes attributes) {
    Map<String, String> kept = new HashMap<>();
    for (int i = 0; i < attributes.getLength(); i++) {
      String namespace = attributes.getURI(i);
      String name = attributes.getLocalName(i);
      if (namespace.isEmpty() || namespace.equals(XLINK)) {
        kept.put(name, attributes.getValue(i));
      } else if (namespace.equals(INKSCAPE) && name.equals("label")) {
        kept.put(SvgNode.LABEL, attributes.getValue(i).strip().toLowerCase(Locale.ROOT));
      }
    }
    if (tag.equals("a")) {
      kept.remove("href"); // A hyperlink draws nothing.
    }
    return kept;
  }

  @Override
  public void characters(char[] text, int start, int length) {
    if (skippedDepth == 0 && WITH_CHARACTERS.contains(open.element().tag())) {
      characters.append(text, start, length);
    }
  }

  @Override
  public void endElement(String namespace, String tag, String name) {
    if (skippedDepth > 0) {
      skippedDepth--;
    } else {
      endCharacters();
      open.pop();
    }
  }

  private void endCharacters() {
    if (!characters.isEmpty()) {
      open.element().children().add(SvgNode.characters(characters.toString()));
      characters.setLength(0);
    }
  }
}
