package brickphone.shell;

import static brickphone.shell.Setting.CLIP_SECONDS;
import static brickphone.shell.Setting.COVER;
import static brickphone.shell.Setting.GHOSTING;
import static brickphone.shell.Setting.GLOW;
import static brickphone.shell.Setting.GRID;
import static brickphone.shell.Setting.KEY_TONES;
import static brickphone.shell.Setting.LIGHTS;
import static brickphone.shell.Setting.LOOK;
import static brickphone.shell.Setting.NUMBER_PAD;
import static brickphone.shell.Setting.PALETTE;
import static brickphone.shell.Setting.SHADOW;
import static brickphone.shell.Setting.SKIN;
import static brickphone.shell.Setting.SOUND;
import static brickphone.shell.Setting.TALL_PIXELS;
import static brickphone.shell.Setting.VIBRATION;
import static brickphone.shell.Setting.VOLUME;

import brickphone.api.Option;
import brickphone.api.Tune;
import brickphone.core.Game;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Settings, and the looks below it. What is only on or off changes on the spot. */
final class SettingsMenu extends ListPage {
  private static final List<Setting> PHONE =
      List.of(SOUND, VOLUME, KEY_TONES, LIGHTS, VIBRATION, NUMBER_PAD, CLIP_SECONDS);
  private static final List<Setting> LOOKS =
      List.of(SKIN, COVER, LOOK, PALETTE, TALL_PIXELS, GRID, SHADOW, GHOSTING, GLOW);

  private final List<Setting> settings;
  private final boolean leadsToLooks;

  private SettingsMenu(Shell shell, String title, List<Setting> settings, boolean leadsToLooks) {
    super(shell, title);
    this.settings = settings;
    this.leadsToLooks = leadsToLooks;
  }

  static SettingsMenu of(Shell shell) {
    return new SettingsMenu(shell, "Settings", PHONE, /* leadsToLooks= */ true);
  }

  @Override
  protected List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    if (leadsToLooks) {
      Page looks = new SettingsMenu(shell, "Looks", LOOKS, /* leadsToLooks= */ false);
      entries.add(new Entry("Looks", () -> shell.open(looks)));
    }
    for (Setting setting : settings) {
      String value = shell.settings().get(setting);
      entries.add(new Entry(setting.title, setting.label(value), () -> change(setting, value)));
    }
    return entries;
  }

  private void change(Setting setting, String current) {
    List<String> values =
        setting.choices.isEmpty() ? shell.surroundings().choices(setting) : setting.choices;
    if (setting.choices.size() == 2) {
      set(setting, values.get(1 - values.indexOf(current)));
      return;
    }
    List<Option.Choice> choices =
        values.stream().map(value -> new Option.Choice(value, setting.label(value), null)).toList();
    shell.open(
        ChoicePages.of(shell, setting.title, choices, current, value -> set(setting, value)));
  }

  private void set(Setting setting, String value) {
    shell.settings().set(setting.key(), value);
    shell.surroundings().settingsChanged();
    if (setting == VOLUME || setting == SOUND) {
      shell.play(Tune.beep(1319, 80).then(1760, 120));
    } else if (setting == VIBRATION) {
      shell.surroundings().vibrate(shell.now() * Game.MILLI, Duration.ofMillis(300));
    }
  }
}
