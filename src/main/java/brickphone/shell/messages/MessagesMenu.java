package brickphone.shell.messages;

import brickphone.api.Sprite;
import brickphone.shell.settings.Setting;
import brickphone.shell.ui.ListPage;
import brickphone.shell.ui.Shell;
import brickphone.shell.ui.TextPage;
import java.util.List;

/** The Messages menu. */
public final class MessagesMenu extends ListPage {
  public static final Sprite ENVELOPE =
      Sprite.of(
          """
          #####################
          ###...............###
          #..##...........##..#
          #....##.......##....#
          #......##...##......#
          #.....#..###..#.....#
          #....#.........#....#
          #...#...........#...#
          #..#.............#..#
          #.#...............#.#
          ##.................##
          #####################
          .####################
          """);

  private static final String HELP =
      """
      Type on the keyboard, or use the phone's keys.
      With Predict on, press each key once. * tries the next word, and Spell adds a new one.
      With it off, tap a key until its letter shows.
      0 is a space, 1 a full stop, * a symbol. # changes case. Hold a key for its digit.
      Send saves a GIF of your message.
      """;

  public MessagesMenu(Shell shell) {
    super(shell, "Messages");
  }

  static Entry helpEntry(Shell shell) {
    return new Entry("Help", () -> shell.open(new TextPage(shell, "Messages", HELP)));
  }

  @Override
  protected List<Entry> entries() {
    return List.of(
        new Entry("Write", () -> shell.open(new MessageEditor(shell))),
        new Entry("Outbox", () -> shell.open(new OutboxPage(shell))),
        toggle(shell, "Predict", Setting.PREDICTIVE_TEXT),
        helpEntry(shell));
  }
}
