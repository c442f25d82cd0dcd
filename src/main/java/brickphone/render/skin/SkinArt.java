package brickphone.render.skin;

import brickphone.api.Key;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.MaskedImage;
import brickphone.render.phone.SkinGeometry;
import brickphone.render.phone.SkinImage;
import brickphone.render.skin.svg.SvgLimits;
import brickphone.render.skin.svg.SvgNode;
import brickphone.render.skin.svg.SvgPicture;
import brickphone.render.skin.svg.SvgReader;
import brickphone.render.skin.svg.SvgSupport;
import brickphone.render.skin.svg.SvgWarnings;
import brickphone.text.BadInputException;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A skin that has been parsed and measured, and can be drawn at any size. */
final class SkinArt {
  private static final int MAX_MEGAPIXELS = 16;
  private static final int MAX_UNITS = 100_000;
  private static final int LEAST_LCD_SHARE = 10;
  static final int COVER_SAMPLE = 96;

  private final SkinDrawing drawing;
  private final SvgPicture.Clipping clipping;
  private final String warning;
  private final Shape lcd;
  private final List<Shape> keys = new ArrayList<>();
  private final SkinGeometry geometry;

  SkinArt(byte[] svg, SvgPicture.Clipping clipping) {
    this.clipping = clipping;
    SvgNode root = SvgSupport.rewrite(SvgReader.read(svg));
    warning = SvgWarnings.of(root);
    drawing = new SkinDrawing(root);
    SvgPicture page = new SvgPicture(drawing.outline(SkinDrawing.LCD));
    Rectangle2D.Float edges = new Rectangle2D.Float(0, 0, page.width(), page.height());
    lcd = outline(SkinDrawing.LCD, edges);
    geometry = measure(edges, lcd.getBounds2D().createIntersection(edges));
    for (Key key : Key.values()) {
      keys.add(outline(SkinDrawing.idOf(key), edges));
    }
  }

  private static SkinGeometry measure(Rectangle2D.Float page, Rectangle2D lcd) {
    double longer = Math.max(page.getWidth(), page.getHeight());
    if (longer > MAX_UNITS) {
      throw new BadInputException(
          "a skin's page may be " + MAX_UNITS + " units long at most. Scale it down.");
    } else if (Math.min(lcd.getWidth(), lcd.getHeight()) * LEAST_LCD_SHARE < longer) {
      throw new BadInputException(
          "each side of lcd must be a tenth of the page's length or more. Enlarge it, or crop the page.");
    }
    Rectangle2D.Float glass = new Rectangle2D.Float();
    glass.setRect(lcd);
    return new SkinGeometry(page.width, page.height, glass.x, glass.y, glass.width, glass.height);
  }

  /** Puts whatever went wrong in measuring or drawing into words for the skin's author. */
  static BadInputException refusal(@Nullable Throwable cause) {
    if (cause instanceof BadInputException refusal) {
      return refusal;
    }
    return new BadInputException(
        cause instanceof OutOfMemoryError
            ? "there is too little memory to draw it. Use a smaller scale or fewer filters, or raise java -Xmx."
            : "it has a value or an effect that can't be drawn. Undo the last change to it.");
  }

  private Shape outline(String id, Rectangle2D page) {
    SvgNode outline = drawing.outline(id);
    SvgLimits.checkOutline(id, outline);
    Shape shape = new SvgPicture(outline).shape();
    if (!shape.intersects(page)) {
      throw new BadInputException(
          id + " covers nothing on the page. Give it a shape, or resize the page.");
    }
    return shape;
  }

  Measurement measurement() {
    return new Measurement(geometry, warning);
  }

  SkinImage rasterise(Cover cover, int wantedHeight) {
    int height = Math.max(wantedHeight, geometry.heightForScale(LcdStyle.LCD, 1));
    Rectangle size = new Rectangle(geometry.widthAt(height), height);
    if ((long) size.width * height > MAX_MEGAPIXELS * 1_000_000L) {
      throw new BadInputException(
          "the phone may be drawn in "
              + MAX_MEGAPIXELS
              + " megapixels at most. Use a smaller scale.");
    }
    List<MaskedImage> shapes = keys.stream().map(key -> patch(key, size)).toList();
    Optional<SvgNode> filter = filterFor(cover);
    int[] unlit = face(filter, false, size);
    int[] lit = drawing.has(SkinDrawing.BACKLIGHT) ? face(filter, true, size) : null;
    return SkinImage.of(rect(size), geometry.lcdAt(height), unlit, lit, patch(lcd, size), shapes);
  }

  private static Rect rect(Rectangle area) {
    return new Rect(area.x, area.y, area.width, area.height);
  }

  private int[] face(Optional<SvgNode> filter, boolean lit, Rectangle size) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    SvgNode whole = filter.isPresent() ? drawing.whole(lit, filter.get()) : drawing.whole(lit);
    return new SvgPicture(whole).draw(size.width, size.height, clipping);
  }

  private Optional<SvgNode> filterFor(Cover cover) {
    if (cover.colour().isEmpty() || !drawing.has(SkinDrawing.COVER)) {
      return Optional.empty();
    }
    int[] sample =
        new SvgPicture(drawing.cover())
            .draw(geometry.widthAt(COVER_SAMPLE), COVER_SAMPLE, clipping);
    return Optional.of(CoverFilter.of(cover.colour().getAsInt(), sample));
  }

  private MaskedImage patch(Shape shape, Rectangle size) {
    double scale = geometry.zoomAt(size.height);
    Shape scaled = AffineTransform.getScaleInstance(scale, scale).createTransformedShape(shape);
    Rectangle bounds = scaled.getBounds().intersection(size);
    bounds.setSize(Math.max(1, bounds.width), Math.max(1, bounds.height));
    int[] pixels =
        SvgPicture.draw(
            bounds.width,
            bounds.height,
            graphics -> {
              graphics.translate(-bounds.x, -bounds.y);
              graphics.fill(scaled);
            });
    return new MaskedImage(rect(bounds.intersection(size)), pixels);
  }

  VectorSkin vectors(List<Cover> covers) {
    return new VectorSkin(
        geometry,
        lcd,
        List.copyOf(keys),
        drawing.filtered(false).toXml(),
        drawing.filtered(true).toXml(),
        covers.stream().map(cover -> filterFor(cover).map(SvgNode::toXml).orElse("")).toList());
  }
}
