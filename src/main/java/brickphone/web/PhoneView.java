package brickphone.web;

import brickphone.api.Key;
import brickphone.core.Scene;
import brickphone.render.lcd.LcdPainter;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.web.layout.Box;
import brickphone.web.layout.Layout;
import brickphone.web.layout.Outline;
import brickphone.web.layout.Panel;
import brickphone.web.layout.Viewport;
import brickphone.web.layout.WebSkin;
import java.util.List;

/** Shows the phone in one look and size: its skin, its keys and its LCD. */
final class PhoneView {
  /** All that a view depends on. */
  record Look(String skin, String cover, LcdStyle style, Viewport viewport) {
    static Look of(Settings settings, Viewport viewport) {
      return new Look(
          settings.get(Setting.SKIN), settings.get(Setting.COVER), settings.lcdStyle(), viewport);
    }
  }

  private static final List<String> PANELS = List.of("first", "second");

  final Look look;
  final Layout layout;

  private final Browser browser;
  private final LcdPainter lcd;

  PhoneView(Browser browser, Look look) {
    this.browser = browser;
    this.look = look;
    WebSkin skin = WebSkin.named(look.skin());
    layout = new Layout(skin, look.style(), look.viewport());
    lcd = new LcdPainter(look.style(), layout.scale);

    browser.setClass("phone", "sideways", layout.panels.size() > 1);
    for (int i = 0; i < layout.panels.size(); i++) {
      Panel panel = layout.panels.get(i);
      for (boolean lit : new boolean[] {true, false}) {
        String id = PANELS.get(i) + (lit ? "-lit" : "-unlit");
        place(id, panel.place());
        browser.drawSvg(id, skin.picture(panel, look.cover(), lit));
      }
    }
    place("glass", layout.glass);
    place("lcd", layout.screen());
    browser.resizeCanvas("lcd", lcd.width(), lcd.height());
    for (Key key : Key.values()) {
      place(id(key), layout.key(key));
    }
  }

  /** Paints a scene, and returns whether the LCD has finished fading. */
  boolean paint(Scene scene) {
    browser.setClass("phone", "lit", scene.lit() && look.style().glow());
    browser.setBackground("glass", look.style().background(scene.lit()));
    for (Key key : Key.values()) {
      browser.setClass(id(key), "down", scene.keysDown().contains(key));
    }
    Rect changed = lcd.paint(System.nanoTime(), scene);
    Transfer.draw(browser, "lcd", lcd.pixels(), lcd.width(), lcd.livePalette(), changed);
    return lcd.settled();
  }

  private void place(String id, Rect area) {
    browser.place(id, area.x(), area.y(), area.width(), area.height(), "");
  }

  private void place(String id, Outline outline) {
    Box area = outline.bounds();
    browser.place(id, area.x(), area.y(), area.width(), area.height(), outline.clipPath());
  }

  private static String id(Key key) {
    return "key-" + key.word();
  }
}
