package brickphone.shell.settings;

import brickphone.render.lcd.LcdStyle.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One of the phone's settings, with its key in the settings file, its type, its default and its
 * place in the Settings menu. A declaration here is all that the menu and the file need.
 */
public final class Setting<T> {
  /** A page of the Settings menu. */
  public enum Group {
    MAIN("Settings"),
    LOOKS("Looks"),
    CAPTURES("Captures"),
    /** Is set elsewhere than in that menu. */
    HIDDEN("");

    public final String title;

    Group(String title) {
      this.title = title;
    }
  }

  public enum Lights {
    TIMED,
    GAMES,
    ON,
    OFF
  }

  public enum NumberPad {
    PHONE,
    LITERAL
  }

  public enum Look {
    LCD,
    FLAT
  }

  public enum Picture {
    SCREEN,
    CLOSE_UP,
    PHONE
  }

  /** The value of a capture's setting that leaves the choice to the window or the picture. */
  public static final String AUTO = "auto";

  private static final List<Setting<?>> ALL = new ArrayList<>();

  public static final Setting<Boolean> SOUND =
      toggle(Group.MAIN, "sound", "Sound").withHelp("Turns every tone\non or off");
  public static final Setting<Integer> VOLUME =
      number(Group.MAIN, "volume", "Volume", 3, 5, List.of(1, 2, 3, 4, 5))
          .withHelp("How loud it is");
  public static final Setting<Boolean> KEY_TONES =
      toggle(Group.MAIN, "key-tones", "Key tones").withHelp("A beep for each\nkey in the menus");
  public static final Setting<Lights> LIGHTS =
      choice(Group.MAIN, "lights", "Lights", Lights.GAMES)
          .labelled(lights -> lights == Lights.GAMES ? "In games" : null)
          .withHelp("When the screen\nis lit");
  public static final Setting<Boolean> VIBRATION =
      toggle(Group.MAIN, "vibration", "Vibration").withHelp("Lets games\nbuzz the phone");
  public static final Setting<NumberPad> NUMBER_PAD =
      choice(Group.MAIN, "number-pad", "Num pad", NumberPad.PHONE)
          .withHelp("Number pad keys\nby place or digit");

  public static final Setting<String> SKIN =
      name(Group.LOOKS, "skin", "Skin", "classic").withHelp("The shape of\nthe handset");
  public static final Setting<String> COVER =
      name(Group.LOOKS, "cover", "Cover", "original").withHelp("The colour of\nthe handset");
  public static final Setting<Look> LOOK =
      choice(Group.LOOKS, "look", "Screen", Look.LCD)
          .labelled(look -> look == Look.LCD ? "LCD" : null)
          .withHelp("A real LCD, or\nplain pixels");
  public static final Setting<Palette> PALETTE =
      choice(Group.LOOKS, "palette", "Colours", Palette.CLASSIC)
          .withHelp("The colours of\nthe screen");
  public static final Setting<Boolean> TALL_PIXELS =
      toggle(Group.LOOKS, "tall-pixels", "Tall pixels")
          .withHelp("Pixels as tall as\nthe real ones");
  public static final Setting<Boolean> GRID =
      toggle(Group.LOOKS, "grid", "Grid").withHelp("Fine gaps between\nthe pixels");
  public static final Setting<Boolean> SHADOW =
      toggle(Group.LOOKS, "shadow", "Shadow").withHelp("Dark pixels cast\na shadow");
  public static final Setting<Boolean> GHOSTING =
      toggle(Group.LOOKS, "ghosting", "Ghosting").withHelp("Pixels fade\nslowly");
  public static final Setting<Boolean> GLOW =
      toggle(Group.LOOKS, "glow", "Glow").withHelp("The glow of\nthe backlight");

  public static final Setting<Picture> CAPTURE =
      choice(Group.CAPTURES, "capture", "Picture", Picture.SCREEN)
          .withHelp("Screen, close-up\nor the whole phone");
  public static final Setting<Integer> CAPTURE_SCALE =
      number(Group.CAPTURES, "capture-scale", "Scale", 4, 32, List.of(1, 2, 3, 4, 5, 6, 7, 8))
          .withHelp("How large GIFs\nand pictures are");
  public static final Setting<Integer> CLIP_SECONDS =
      number(Group.CAPTURES, "clip-seconds", "Clip", 30, 600, List.of(10, 30, 60, 120, 300, 600))
          .labelled(seconds -> seconds % 60 == 0 ? seconds / 60 + " min" : seconds + " s")
          .withHelp("How far back\na clip reaches");

  public static final Setting<String> CAPTURE_LOOK = ofCaptures(LOOK, "Look");
  public static final Setting<String> CAPTURE_PALETTE = ofCaptures(PALETTE, "Colours");
  public static final Setting<String> CAPTURE_COVER =
      name(Group.HIDDEN, "capture-cover", "Cover", AUTO);
  public static final Setting<String> CAPTURE_BACKGROUND =
      name(Group.HIDDEN, "capture-background", "Background", AUTO);
  public static final Setting<String> CAPTURE_SHAPE =
      name(Group.HIDDEN, "capture-shape", "Shape", AUTO);

  /** For each of these that is not {@link #AUTO}, captures ignore the window's own setting. */
  public static final Map<Setting<String>, Setting<?>> CAPTURE_OVERRIDES =
      Map.of(CAPTURE_LOOK, LOOK, CAPTURE_PALETTE, PALETTE, CAPTURE_COVER, COVER);

  public static final Setting<Boolean> SHARE_LAST_SECONDS =
      toggle(Group.HIDDEN, "share-last-seconds", "");
  public static final Setting<String> LAST_GAME = name(Group.HIDDEN, "last-game", "", "snake");
  public static final Setting<String> LAST_CHALLENGE = name(Group.HIDDEN, "last-challenge", "", "");
  public static final Setting<Boolean> RIVAL_SHADOW =
      toggle(Group.HIDDEN, "rival-shadow", "Shadow");
  public static final Setting<String> PLAYER_NAME = name(Group.HIDDEN, "player-name", "", "");
  public static final Setting<String> PAGE_ADDRESS = name(Group.HIDDEN, "page-address", "", "");
  public static final Setting<String> IDLE_TEXT =
      name(Group.HIDDEN, "idle-text", "Idle text", "Brickphone")
          .withHelp("Your name on the\nidle screen");
  public static final Setting<Boolean> WAKE = toggle(Group.HIDDEN, "wake", "");
  public static final Setting<String> MESSAGE_DRAFT = name(Group.HIDDEN, "message-draft", "", "");
  public static final Setting<Boolean> PREDICTIVE_TEXT =
      toggle(Group.HIDDEN, "predictive-text", "Dictionary");

  public final Group group;
  public final String key;
  public final String title;
  public final T defaultValue;

  /** What the menu offers. It is empty where the values depend on the computer, as skins do. */
  public final List<T> choices;

  private String help = "";
  private Function<String, @Nullable T> otherValues = typed -> null;
  private Function<T, @Nullable String> ownLabels = value -> null;

  private Setting(Group group, String key, String title, T defaultValue, List<T> choices) {
    this.group = group;
    this.key = key;
    this.title = title;
    this.defaultValue = defaultValue;
    this.choices = choices;
    ALL.add(this);
  }

  private static Setting<Boolean> toggle(Group group, String key, String title) {
    return new Setting<>(group, key, title, true, List.of(true, false));
  }

  private static <E extends Enum<E>> Setting<E> choice(
      Group group, String key, String title, E defaultValue) {
    return new Setting<>(
        group,
        key,
        title,
        defaultValue,
        List.of(defaultValue.getDeclaringClass().getEnumConstants()));
  }

  /** The file may hold any number from 1 to the most, where the menu offers a few. */
  private static Setting<Integer> number(
      Group group, String key, String title, int defaultValue, int most, List<Integer> offered) {
    Setting<Integer> setting = new Setting<>(group, key, title, defaultValue, offered);
    setting.otherValues =
        typed ->
            typed.matches("[1-9]\\d{0,8}") && Integer.parseInt(typed) <= most
                ? Integer.valueOf(typed)
                : null;
    return setting;
  }

  private static Setting<String> name(Group group, String key, String title, String defaultValue) {
    Setting<String> setting = new Setting<>(group, key, title, defaultValue, List.of());
    setting.otherValues = typed -> typed.isEmpty() && !defaultValue.isEmpty() ? null : typed;
    return setting;
  }

  private static Setting<String> ofCaptures(Setting<?> window, String title) {
    List<String> words = new ArrayList<>(List.of(AUTO));
    words.addAll(window.words());
    return new Setting<>(Group.HIDDEN, "capture-" + window.key, title, AUTO, List.copyOf(words));
  }

  /** Gives some values a label in the menu that is not just their word. */
  private Setting<T> labelled(Function<T, @Nullable String> labels) {
    ownLabels = labels;
    return this;
  }

  private Setting<T> withHelp(String text) {
    help = text;
    return this;
  }

  /** Returns what the menu says to someone who rests on this setting. */
  public String help() {
    return help;
  }

  /** Returns every setting, in menu order. */
  public static List<Setting<?>> all() {
    return List.copyOf(ALL);
  }

  /** Returns the value that a person meant by what they typed, or null if it is not one. */
  public @Nullable T parse(String typed) {
    String word =
        switch (typed.toLowerCase(Locale.ROOT)) {
          case "yes", "true" -> "on";
          case "no", "false" -> "off";
          case "gray" -> "grey";
          default -> typed.toLowerCase(Locale.ROOT);
        };
    for (T choice : choices) {
      if (format(choice).equals(word)) {
        return choice;
      }
    }
    return otherValues.apply(typed);
  }

  /** Returns a value as the settings file has it. */
  public String format(T value) {
    if (value instanceof Boolean on) {
      return on ? "on" : "off";
    }
    return value instanceof Enum<?> choice
        ? choice.name().toLowerCase(Locale.ROOT).replace('_', '-')
        : value.toString();
  }

  /** Returns the choices as the settings file has them. */
  public List<String> words() {
    List<String> words = new ArrayList<>();
    for (T choice : choices) {
      words.add(format(choice));
    }
    return words;
  }

  public String label(T value) {
    String own = ownLabels.apply(value);
    String word = format(value);
    return own != null ? own : Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }
}
