package brickphone.web;

import brickphone.apps.BuiltInApps;
import brickphone.controls.Action;
import brickphone.core.Frame;
import brickphone.session.FakePhone;
import brickphone.shell.menu.IdlePage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Seeded keys, a tenth of a second apart, through all of the phone, and what each shows on the JVM.
 */
final class RandomKeys {
  /** Gives the page the clock and seeds of a {@link FakePhone}, and an LCD that shows at once. */
  static final String SAME_WORLD =
      """
      window.ms = 0;
      performance.now = () => ms;
      Date.now = () => Date.UTC(2026, 11, 25, 18, 30, 5) + ms;
      Date.prototype.getTimezoneOffset = () => 0;
      Math.random = () => 1.5e-9;
      window.requestAnimationFrame = paint => { window.paint = paint; return 0; };
      navigator.canShare = () => true;
      navigator.clipboard.writeText = async () => {};
      HTMLDialogElement.prototype.showModal = () => {};
      """;

  private static final Map<Character, String> NAMES =
      Map.of('\n', "Enter", '\033', "Escape", '\b', "Backspace", '^', "ArrowUp", '_', "ArrowDown");
  private static final Map<Character, Action> ACTIONS =
      Map.of(
          '\n', Action.SELECT,
          '\033', Action.BACK,
          '\b', Action.byName().get("c"),
          '^', Action.UP,
          '_', Action.DOWN);
  private static final String TYPED = "0123456789012345678922334466*#+-/.zféŻ \n\n\n\n\b^___";

  /** Menu shortcuts from the idle screen. The fake's skins differ, so Settings is left out. */
  private static final List<String> WAYS_IN =
      List.of(
          "*#06",
          "\n11",
          "\n12",
          "\n13",
          "\n14",
          "\n15",
          "\n16",
          "\n21",
          "\n2_",
          "\n41",
          "\n41ab\n",
          "\n42",
          "\n5",
          "\n57/3");

  /** As a browser names them. */
  final List<String> keys = new ArrayList<>();

  final List<Frame> frames = new ArrayList<>();

  private final FakePhone phone = new FakePhone();

  RandomKeys(long seed) {
    Random random = new Random(seed);
    phone.games(games -> games.menus.open(BuiltInApps.SNAKE));
    for (String way : WAYS_IN) {
      while (!(phone.shell.top() instanceof IdlePage)) {
        press('\033');
      }
      way.chars().forEach(key -> press((char) key));
      for (int i = 0; i < 120; i++) {
        boolean inSettings = phone.shell.top().getClass().getSimpleName().equals("SettingsMenu");
        press(inSettings ? '\033' : TYPED.charAt(random.nextInt(TYPED.length())));
      }
    }
  }

  private void press(char key) {
    phone.pass(100);
    if (ACTIONS.containsKey(key)) {
      phone.tap(ACTIONS.get(key));
    } else {
      phone.type(String.valueOf(key));
    }
    keys.add(NAMES.getOrDefault(key, String.valueOf(key)));
    frames.add(phone.frame);
  }
}
