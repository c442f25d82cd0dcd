package brickphone.host;

import brickphone.render.lcd.LcdStyle;
import java.nio.file.Path;
import java.util.Map;

/**
 * The settings that the desk acts on, with the command line's overrides applied.
 *
 * @param skin a skin's name or file
 * @param cover a colour, or {@code original}
 * @param scale the LCD's scale, or 0 for the largest that fits
 * @param volume from 0, which is muted, to 5
 * @param literalPad whether the number pad gives its own digits in games, too
 * @param clipSeconds how much the clip command saves
 * @param settings the whole settings file, for the desk's own: {@code window.*}, {@code key.*}
 * @param skinFolder where the user's skins are
 * @param cacheFolder for whatever may be thrown away; it may not exist yet, or be unwritable
 */
public record Preferences(
    String skin,
    String cover,
    LcdStyle style,
    int scale,
    int volume,
    boolean literalPad,
    int clipSeconds,
    Map<String, String> settings,
    Path skinFolder,
    Path cacheFolder) {}
