package brickphone.shell.ui;

import brickphone.api.Font;
import brickphone.api.Key;
import brickphone.api.Option.Choice;
import brickphone.api.Screen;
import brickphone.api.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The three ways of picking one value: from a list, by its picture, or as rising bars. */
public final class ChoicePages {
  private ChoicePages() {}

  /**
   * Returns the page that suits the choices. It goes back once one is picked.
   *
   * @param help gives what a list says of each choice's value
   */
  public static Page of(
      Shell shell,
      String title,
      List<Choice> choices,
      UnaryOperator<String> help,
      String current,
      Consumer<String> picked) {
    IntConsumer pick =
        index -> {
          picked.accept(choices.get(index).value());
          shell.back();
        };
    MenuPage page;
    if (choices.stream().anyMatch(choice -> choice.preview() != null)) {
      page = new Previews(shell, choices, pick);
    } else if (countsFromOne(choices)) {
      page = new Bars(shell, title, choices.size(), pick);
    } else {
      page = new Words(shell, title, choices, help, pick);
    }
    page.select(choices.stream().map(Choice::value).toList().indexOf(current));
    return page;
  }

  /** Returns whether the choices are "1" or "Level 1", and so on up to at most 9. */
  public static boolean countsFromOne(List<Choice> choices) {
    for (int i = 0; i < choices.size(); i++) {
      String number = Integer.toString(i + 1);
      if (!choices.get(i).value().equals(number) || !choices.get(i).label().endsWith(number)) {
        return false;
      }
    }
    return choices.size() <= 9;
  }

  private static final class Words extends ListPage {
    private final List<Entry> entries = new ArrayList<>();

    Words(
        Shell shell,
        String title,
        List<Choice> choices,
        UnaryOperator<String> help,
        IntConsumer pick) {
      super(shell, title);
      for (Choice choice : choices) {
        int index = entries.size();
        entries.add(
            new Entry(choice.label(), () -> pick.accept(index))
                .withHelp(help.apply(choice.value())));
      }
    }

    @Override
    protected List<Entry> entries() {
      return entries;
    }

    @Override
    protected String naviLabel() {
      return "OK";
    }
  }

  private abstract static class Picker extends MenuPage {
    private final int count;
    private final IntConsumer pick;

    Picker(Shell shell, int count, IntConsumer pick) {
      super(shell);
      this.count = count;
      this.pick = pick;
    }

    @Override
    protected int count() {
      return count;
    }

    @Override
    protected void choose(int index) {
      pick.accept(index);
    }
  }

  private static final class Previews extends Picker {
    private final List<Choice> choices;

    Previews(Shell shell, List<Choice> choices, IntConsumer pick) {
      super(shell, choices.size(), pick);
      this.choices = choices;
    }

    @Override
    protected void draw(Screen screen) {
      Choice choice = choices.get(selected());
      Sprite preview = choice.preview();
      if (preview != null) {
        screen.sprite(preview, (Screen.WIDTH - 2 - preview.width()) / 2, 24 - preview.height() / 2);
      }
      String path = shell.path();
      Widgets.header(screen, "", path);
      Widgets.label(screen, choice.label(), 2, 0, 80 - screen.textWidth(Font.SMALL, path));
      Widgets.scrollbar(screen, selected(), count());
      Widgets.naviLabel(screen, "OK");
    }
  }

  private static final class Bars extends Picker {
    private final String title;

    Bars(Shell shell, String title, int count, IntConsumer pick) {
      super(shell, count, pick);
      this.title = title;
    }

    /** Up is more, and the ends don't wrap. */
    @Override
    protected void keyDown(Key key) {
      if (scroll(key) != 0) {
        select(selected() - scroll(key));
      } else {
        super.keyDown(key);
      }
    }

    @Override
    protected Controls controls() {
      return Controls.SLIDER;
    }

    @Override
    protected @Nullable Key click(int x, int y) {
      if (y < Widgets.NAVI_TOP) {
        select((x - left() + 1) / 8);
      }
      return y < Widgets.NAVI_TOP ? null : Key.NAVI;
    }

    @Override
    protected String hint() {
      return "{left} {right} change it · {select} keeps it · {back} goes back";
    }

    private int left() {
      return (Screen.WIDTH - 8 * count() + 2) / 2;
    }

    @Override
    protected void draw(Screen screen) {
      Widgets.label(screen, title + " " + (selected() + 1), 2, 0, Widgets.ROW_WIDTH);
      int left = left();
      for (int i = 0; i < count(); i++) {
        int height = 4 + 24 * i / Math.max(1, count() - 1);
        screen.rect(left + 8 * i, 37 - height, 6, height);
        if (i <= selected()) {
          screen.fill(left + 8 * i, 37 - height, 6, height);
        }
      }
      Widgets.naviLabel(screen, "OK");
    }
  }
}
