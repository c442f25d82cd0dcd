package brickphone.web.layout;

import brickphone.render.lcd.Rect;

/**
 * A part of the skin, and where it is shown.
 *
 * @param part in the skin's units
 * @param place in device pixels
 */
public record Panel(Box part, Rect place) {
  static Panel centredAt(double x, double y, Box part, double zoom) {
    int width = (int) Math.max(1, Math.round(part.width() * zoom));
    int height = (int) Math.max(1, Math.round(part.height() * zoom));
    return new Panel(
        part,
        new Rect(
            (int) Math.round(x - width / 2.0), (int) Math.round(y - height / 2.0), width, height));
  }

  double zoom() {
    return place.height() / part.height();
  }
}
