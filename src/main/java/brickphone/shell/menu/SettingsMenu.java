package brickphone.shell.menu;

import static brickphone.shell.settings.Setting.CAPTURE;
import static brickphone.shell.settings.Setting.CAPTURE_SCALE;
import static brickphone.shell.settings.Setting.CLIP_SECONDS;
import static brickphone.shell.settings.Setting.COVER;
import static brickphone.shell.settings.Setting.GHOSTING;
import static brickphone.shell.settings.Setting.GLOW;
import static brickphone.shell.settings.Setting.GRID;
import static brickphone.shell.settings.Setting.KEY_TONES;
import static brickphone.shell.settings.Setting.LIGHTS;
import static brickphone.shell.settings.Setting.LOOK;
import static brickphone.shell.settings.Setting.NUMBER_PAD;
import static brickphone.shell.settings.Setting.PALETTE;
import static brickphone.shell.settings.Setting.SHADOW;
import static brickphone.shell.settings.Setting.SKIN;
import static brickphone.shell.settings.Setting.SOUND;
import static brickphone.shell.settings.Setting.TALL_PIXELS;
import static brickphone.shell.settings.Setting.VIBRATION;
import static brickphone.shell.settings.Setting.VOLUME;

import brickphone.api.Option;
import brickphone.api.Tune;
import brickphone.core.Game;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.ChoicePages;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.Shell;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Settings, and its groups. A setting with only two values changes on the spot. */
final class SettingsMenu extends ListPage {
  private final List<Setting> settings;
  private final List<SettingsMenu> groups;

  private SettingsMenu(Shell shell, String title, List<Setting> settings, SettingsMenu... groups) {
    super(shell, title);
    this.settings = settings;
    this.groups = List.of(groups);
  }

  static SettingsMenu of(Shell shell) {
    return new SettingsMenu(
        shell,
        "Settings",
        List.of(SOUND, VOLUME, KEY_TONES, LIGHTS, VIBRATION, NUMBER_PAD),
        new SettingsMenu(
            shell,
            "Looks",
            List.of(SKIN, COVER, LOOK, PALETTE, TALL_PIXELS, GRID, SHADOW, GHOSTING, GLOW)),
        new SettingsMenu(shell, "Captures", List.of(CAPTURE, CAPTURE_SCALE, CLIP_SECONDS)));
  }

  @Override
  protected List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (Setting setting : settings) {
      String value = shell.settings().get(setting);
      entries.add(new Entry(setting.title, setting.label(value), () -> change(setting, value)));
    }
    for (SettingsMenu group : groups) {
      entries.add(new Entry(group.title, () -> shell.open(group)));
    }
    return entries;
  }

  private void change(Setting setting, String current) {
    List<String> values =
        setting.choices.isEmpty() ? shell.environment().choices(setting) : setting.choices;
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
    shell.environment().settingsChanged();
    if (setting == VOLUME || setting == SOUND) {
      shell.play(Tune.beep(1319, 80).then(1760, 120));
    } else if (setting == VIBRATION) {
      shell.environment().vibrate(shell.now() * Game.MILLI, Duration.ofMillis(300));
    }
  }
}
