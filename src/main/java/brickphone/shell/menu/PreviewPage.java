package brickphone.shell.menu;

import brickphone.api.Key;
import brickphone.api.Option;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.Shell;
import java.util.List;
import java.util.Map;

/**
 * A list of skins, covers or palettes. The phone shows each as it is selected, until C. A skin is
 * not shown while a finger or the mouse scrolls, since it would put another key under them.
 */
final class PreviewPage extends ListPage {
  private final String key;
  private final List<Option.Choice> choices;

  PreviewPage(Shell shell, Setting<?> setting, List<Option.Choice> choices, String current) {
    super(shell, setting.title);
    this.key = setting.key;
    this.choices = choices;
    select(choices.stream().map(Option.Choice::value).toList().indexOf(current));
  }

  @Override
  protected List<Entry> entries() {
    return choices.stream()
        .map(choice -> new Entry(choice.label(), () -> keep(choice.value())))
        .toList();
  }

  private void keep(String value) {
    shell.set(key, value);
    shell.back();
  }

  @Override
  protected void keyDown(Key pressed) {
    super.keyDown(pressed);
    if (scroll(pressed) != 0 && previews()) {
      shell.host().configure(shell.settings().with(Map.of(key, choices.get(selected()).value())));
    }
  }

  private boolean previews() {
    return !key.equals(Setting.SKIN.key) || !shell.isPointing();
  }

  @Override
  protected void hidden() {
    shell.host().configure(shell.settings());
  }

  @Override
  protected String naviLabel() {
    return "OK";
  }

  @Override
  protected String hint() {
    return previews()
        ? "{up} {down} try each · {select} keeps it · {back} puts the old one back"
        : super.hint();
  }
}
