package brickphone.shell.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import brickphone.api.Font;
import brickphone.api.Option;
import brickphone.api.Screen;
import brickphone.apps.BuiltInApps;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Program;
import brickphone.session.FakePhone;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.ChoicePages;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HelpTest {
  private final FakePhone phone = new FakePhone();

  @Test
  void helpGoesByOnceBelowTheListAndThenThePhoneSleeps() {
    Frame list = phone.keys("navi navi").frame;
    assertThat(phone.pass(1100).frame).isEqualTo(list);
    phone.pass(200).shows("help/game").pass(1500).shows("help/game-goes-on");
    assertThat(phone.pass(1500).frame).isEqualTo(list);
    assertThat(phone.pass(15_000).session.deadline()).isEqualTo(Game.NEVER);
  }

  @Test
  void helpEatsNoKeyOrTap() {
    FakePhone quick = new FakePhone().keys("navi 3 down");
    assertThat(phone.keys("navi 3 2s down").frame).isEqualTo(quick.frame);
    assertThat(phone.pass(2000).click(40, 44).frame).isEqualTo(quick.keys("navi").frame);
  }

  @Test
  void anOptionAndItsModesExplainThemselves() {
    phone.openMenu(BuiltInApps.SNAKE_EXTRA).keys("down 2s").shows("help/option");
    phone.keys("navi up 2s").shows("help/mode");
  }

  @Test
  void everyGameOptionModeAndSettingHasHelpOfAtMostTwoLines() {
    List<String> all = new ArrayList<>();
    for (Program program : BuiltInApps.builtIn()) {
      all.add(program.about().help());
      for (Option option : program.about().options()) {
        all.add(option.help());
        if (option.choices().get(0).preview() == null
            && !ChoicePages.countsFromOne(option.choices())) {
          option.choices().forEach(choice -> all.add(option.help(choice.value())));
        }
      }
    }
    Setting.all().stream()
        .filter(setting -> setting.group != Setting.Group.HIDDEN)
        .forEach(setting -> all.add(setting.help()));
    assertThat(all).doesNotContain("");
    assertThat(all).filteredOn(help -> Font.THIN.wrap(help, Screen.WIDTH).size() > 2).isEmpty();
  }

  @Test
  void helpForAChoiceThatIsNotThereIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Option.level(3, 1).withHelp("4", "Too fast"))
        .withMessage("level has no choice 4");
  }
}
