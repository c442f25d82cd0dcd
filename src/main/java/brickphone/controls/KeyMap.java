package brickphone.controls;

import brickphone.api.Key;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.text.BadInputException;
import brickphone.text.Spelling;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Says which key does what: the default keys, changed by settings such as {@code key.k = up}. */
public final class KeyMap {
  private static final String SETTING = "key.";
  private static final String GAMEPAD_SETTING = "gamepad.";
  private static final String DEFAULTS =
      """
      up=up left=left down=down right=right w=up a=left s=down d=right
      enter=select backspace=c escape=back space=fire page-up=scroll-up page-down=scroll-down
      star=star comma=star hash=hash period=hash pad-period=hash
      """;

  /** On a split keypad, these take the place of the same keys above. */
  private static final String DEFAULTS_FOR_TWO =
      """
    w=p1-up a=p1-left s=p1-down d=p1-right space=p1-fire
    up=p2-up left=p2-left down=p2-down right=p2-right slash=p2-fire
    """;

  /** The number pad is a phone's upside down: these are in the places of its 0 to 9. */
  private static final String PAD_BY_PLACE = "0789456123";

  private final Map<String, Action> actions = Action.byName();
  private final Map<String, Action> bindings = new LinkedHashMap<>();
  private final Map<GamepadButton, Action> buttons = new EnumMap<>(GamepadButton.class);
  private final List<String> errors = new ArrayList<>();

  private final Settings settings;
  private final boolean mac;
  private final boolean split;
  private @Nullable KeyMap forTwo;

  /** On a Mac, Ctrl is labelled ⌘. */
  public KeyMap(Settings settings, boolean mac) {
    this(settings, mac, /* split= */ false);
  }

  private KeyMap(Settings settings, boolean mac, boolean split) {
    this.settings = settings;
    this.mac = mac;
    this.split = split;
    for (String binding :
        (split ? DEFAULTS + DEFAULTS_FOR_TWO : DEFAULTS)
            .strip()
            .replace('\n', ' ')
            .split(" ", -1)) {
      String[] sides = binding.split("=", 2);
      bindings.put(sides[0], actionNamed(sides[1]));
    }
    for (Command command : Command.values()) {
      command.defaultKeys.forEach(chord -> bindings.put(chord, command));
    }
    boolean literalPad = settings.get(Setting.NUMBER_PAD) == Setting.NumberPad.LITERAL;
    Key[] digits = Key.values();
    for (int digit = 0; digit <= 9; digit++) {
      Key inGame = digits[literalPad ? digit : PAD_BY_PLACE.charAt(digit) - '0'];
      bindings.put(Integer.toString(digit), Action.of(digits[digit]));
      bindings.put("pad-" + digit, new Action.PhoneKey("pad-" + digit, inGame, digits[digit]));
    }
    for (Map.Entry<String, String> setting : new TreeMap<>(settings.values()).entrySet()) {
      if (setting.getKey().startsWith(SETTING) || setting.getKey().startsWith(GAMEPAD_SETTING)) {
        remap(setting.getKey(), setting.getValue());
      }
    }
    if (split) {
      // A finger that misses its key must not stop the match.
      bindings
          .entrySet()
          .removeIf(
              binding ->
                  binding.getValue() instanceof Command
                      && binding.getKey().matches("(shift\\+)?[a-z]"));
    }
  }

  /** Returns the keys as they are while two players share the keyboard. */
  public KeyMap forTwo() {
    if (forTwo == null) {
      forTwo = new KeyMap(settings, mac, /* split= */ true);
    }
    return forTwo;
  }

  /** Returns the action of the first of a keystroke's chords that has one. */
  public Action action(Keystroke stroke) {
    for (String chord : split ? stroke.chordsWithWasdByPlace() : stroke.chords()) {
      Action action = bindings.get(chord);
      if (action != null) {
        return action;
      }
    }
    return Action.NOTHING;
  }

  public Action action(GamepadButton button) {
    return buttons.getOrDefault(button, button.defaultAction);
  }

  /** Returns what is printed on each of the keys that are bound to an action. */
  public List<String> labels(Action action) {
    List<String> labels = new ArrayList<>();
    for (Map.Entry<String, Action> binding : bindings.entrySet()) {
      if (binding.getValue().equals(action)) {
        labels.add(KeyNames.label(binding.getKey(), mac));
      }
    }
    if (mac && action == Command.FULL_SCREEN) {
      // There F11 belongs to the system, and the window answers to the system's own chord.
      labels.remove("F11");
      labels.add("Ctrl ⌘ F");
    }
    return labels;
  }

  /** Returns a message for each setting that was left out. */
  public List<String> errors() {
    return errors;
  }

  private void remap(String setting, String value) {
    try {
      String name = setting.substring(setting.indexOf('.') + 1);
      if (setting.startsWith(SETTING)) {
        String chord = chord(name);
        Action action = actionNamed(value);
        // A player's own key keeps its usual meaning outside a game for two.
        if (split || !plain(value).matches("p[12]-.*")) {
          bindings.put(chord, action);
        }
      } else {
        buttons.put(GamepadButton.named(plain(name)), actionNamed(value));
      }
    } catch (BadInputException e) {
      errors.add("The setting " + Spelling.quote(setting) + " is ignored: " + e.getMessage());
    }
  }

  private Action actionNamed(String value) {
    Action action = actions.get(plain(value));
    if (action == null) {
      throw new BadInputException(Spelling.unknown("action", value, actions.keySet()));
    }
    return action;
  }

  private static String chord(String text) {
    String rest = text.toLowerCase(Locale.ROOT).strip();
    boolean ctrl = false;
    boolean shift = false;
    for (int plus; (plus = rest.indexOf('+')) > 0; rest = rest.substring(plus + 1).strip()) {
      String modifier = rest.substring(0, plus).strip();
      switch (modifier) {
        case "ctrl", "cmd" -> ctrl = true;
        case "shift" -> shift = true;
        default ->
            throw new BadInputException(
                Spelling.unknown("modifier", modifier, List.of("ctrl", "shift")));
      }
    }
    String name = plain(rest);
    if (!KeyNames.ALL.contains(name)) {
      throw new BadInputException(Spelling.unknown("key", rest, KeyNames.ALL));
    }
    return (ctrl ? "ctrl+" : "") + (shift ? "shift+" : "") + name;
  }

  /** Reads "Page Up" as "page-up", "*" as "star", and other spellings that people expect. */
  private static String plain(String word) {
    String name = word.strip().toLowerCase(Locale.ROOT).replace(' ', '-').replace('_', '-');
    String mark = name.length() == 1 ? KeyNames.ofCharacter(name.charAt(0)) : null;
    return switch (name) {
      case "esc" -> "escape";
      case "return" -> "enter";
      case "none" -> "nothing";
      default -> mark == null ? name : mark;
    };
  }
}
