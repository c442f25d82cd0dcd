package brickphone.shell.menu;

import static java.util.Objects.requireNonNull;

import brickphone.api.Option;
import brickphone.api.Tune;
import brickphone.shell.editor.NameEditor;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.ChoicePages;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.Page;
import brickphone.shell.ui.Shell;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One group of settings. A setting with only two values changes on the spot. */
final class SettingsMenu extends ListPage {
  private static final List<Setting<?>> PARTS_OF_LCD =
      List.of(Setting.TALL_PIXELS, Setting.GRID, Setting.SHADOW, Setting.GHOSTING, Setting.GLOW);

  private final Setting.Group group;
  private final List<Entry> last;

  /** Takes any rows that are to follow the settings. */
  SettingsMenu(Shell shell, Setting.Group group, Entry... last) {
    super(shell, group.title);
    this.group = group;
    this.last = List.of(last);
  }

  @Override
  protected List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (Setting<?> setting : Setting.all()) {
      if (setting.group == group && works(setting)) {
        entries.add(entry(setting));
      }
    }
    if (group == Setting.Group.MAIN) {
      entries.add(entry(Setting.Group.LOOKS).withHelp("Skins, covers and\nscreen colours"));
      entries.add(entry(Setting.Group.CAPTURES).withHelp("How GIFs and\npictures are made"));
      Setting<String> text = Setting.IDLE_TEXT;
      entries.add(new Entry(text.title, this::editIdleText).withHelp(text.help()));
    }
    entries.addAll(last);
    return entries;
  }

  private Entry entry(Setting.Group other) {
    return new Entry(other.title, () -> shell.open(new SettingsMenu(shell, other)));
  }

  /** Ends on the idle screen, which shows the new text. */
  private void editIdleText() {
    Setting<String> setting = Setting.IDLE_TEXT;
    shell.open(
        new NameEditor(
            shell,
            setting.title,
            shell.settings().get(setting),
            IdlePage.LONGEST_TEXT,
            text -> {
              shell.set(setting.key, text);
              shell.home();
            }));
  }

  static boolean isLooks(Page page) {
    return page instanceof SettingsMenu menu && menu.group == Setting.Group.LOOKS;
  }

  private boolean works(Setting<?> setting) {
    boolean flat = shell.settings().get(Setting.LOOK) == Setting.Look.FLAT;
    return !(flat && PARTS_OF_LCD.contains(setting));
  }

  private <T> Entry entry(Setting<T> setting) {
    T value = shell.settings().get(setting);
    return new Entry(setting.title, setting.label(value), () -> change(setting, value))
        .withHelp(setting.help());
  }

  private <T> void change(Setting<T> setting, T current) {
    if (setting.choices.size() == 2) {
      set(setting, setting.words().get(1 - setting.choices.indexOf(current)));
      return;
    }
    List<String> words =
        setting.choices.isEmpty() ? shell.environment().choices(setting) : setting.words();
    List<Option.Choice> choices =
        words.stream()
            .map(
                word ->
                    new Option.Choice(
                        word, setting.label(requireNonNull(setting.parse(word))), null))
            .toList();
    String word = setting.format(current);
    shell.open(
        group == Setting.Group.LOOKS
            ? new PreviewPage(shell, setting, choices, word)
            : ChoicePages.of(
                shell, setting.title, choices, value -> "", word, picked -> set(setting, picked)));
  }

  private void set(Setting<?> setting, String word) {
    shell.set(setting.key, word);
    if (setting.equals(Setting.VOLUME) || setting.equals(Setting.SOUND)) {
      shell.play(Tune.beep(1319, 80).then(1760, 120));
    } else if (setting.equals(Setting.VIBRATION)) {
      shell.vibrate(Duration.ofMillis(300));
    }
  }
}
