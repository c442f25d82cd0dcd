package brickphone.desktop.share;

import brickphone.desktop.overlay.Theme;
import brickphone.desktop.overlay.WindowLayout;
import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.util.HexFormat;
import java.util.Map;
import javax.swing.UIManager;

/** Gives Swing's widgets the colours of the phone's window. */
final class ShareTheme {
  private ShareTheme() {}

  static void install() {
    if (UIManager.getLookAndFeel() instanceof FlatDarkLaf) {
      return;
    }
    // The jar leaves out its native code, which only draws title bars.
    System.setProperty("flatlaf.useNativeLibrary", "false");
    FlatLaf.setGlobalExtraDefaults(
        Map.ofEntries(
            Map.entry("@background", css(WindowLayout.BACKGROUND)),
            Map.entry("@foreground", css(Theme.TEXT)),
            Map.entry("@accentColor", css(Theme.ACCENT)),
            Map.entry("@componentBackground", css(Theme.PANEL)),
            Map.entry("@buttonBackground", css(Theme.RAISED)),
            Map.entry("@selectionBackground", css(Theme.ACCENT)),
            Map.entry("@selectionForeground", css(WindowLayout.BACKGROUND)),
            Map.entry("Button.default.background", css(Theme.ACCENT)),
            Map.entry("Button.default.foreground", css(WindowLayout.BACKGROUND)),
            Map.entry("Component.focusedBorderColor", css(Theme.ACCENT)),
            Map.entry("Component.hideMnemonics", "false"),
            Map.entry("Component.arc", "8"),
            Map.entry("Button.arc", "8")));
    FlatDarkLaf.setup();
  }

  static String css(Color colour) {
    return "#" + HexFormat.of().toHexDigits(colour.getRGB()).substring(2);
  }
}
