package brickphone.render.skin.svg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.renderer.SVGRenderingHints;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A drawing in the hands of JSVG. */
public final class SvgPicture {
  /** JSVG logs stack traces for what it skips. The field keeps the setting from being collected. */
  private static final Logger JSVG_LOG = Logger.getLogger("com.github.weisj.jsvg");

  /** How clips and masks are drawn. */
  public enum Clipping {
    /** Leaves holes round an opaque picture or gradient, which no built-in skin clips. */
    QUICK,
    EXACT
  }

  private final SVGDocument document;

  public SvgPicture(SvgNode root) {
    JSVG_LOG.setLevel(Level.OFF);
    int depth = 2 * SvgLimits.MAX_DEPTH;
    LoaderContext context =
        LoaderContext.builder()
            .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
            .documentLimits(new DocumentLimits(depth, depth, 2 * SvgLimits.MAX_ELEMENTS))
            .build();
    InputStream xml = new ByteArrayInputStream(root.toXml().getBytes(UTF_8));
    document = requireNonNull(new SVGLoader().load(xml, null, context));
  }

  public float width() {
    return document.size().width;
  }

  public float height() {
    return document.size().height;
  }

  /** Returns all that the drawing covers, in the units of its page. */
  public Shape shape() {
    return document.computeShape();
  }

  /** Returns ARGB pixels, with the page scaled to the height. */
  public int[] draw(int width, int height, Clipping clipping) {
    return draw(
        width,
        height,
        graphics -> {
          graphics.scale(height / (double) height(), height / (double) height());
          graphics.setRenderingHint(
              SVGRenderingHints.KEY_MASK_CLIP_RENDERING,
              clipping == Clipping.QUICK
                  ? SVGRenderingHints.VALUE_MASK_CLIP_RENDERING_FAST
                  : SVGRenderingHints.VALUE_MASK_CLIP_RENDERING_ACCURACY);
          document.renderWithPlatform(NullPlatformSupport.INSTANCE, graphics, null);
        });
  }

  /** Returns the ARGB pixels of a smooth drawing. */
  public static int[] draw(int width, int height, Consumer<Graphics2D> drawing) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHints(
        Map.of(
            RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON,
            RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE,
            RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR,
            SVGRenderingHints.KEY_SOFT_CLIPPING, SVGRenderingHints.VALUE_SOFT_CLIPPING_ON));
    drawing.accept(graphics);
    graphics.dispose();
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }
}
