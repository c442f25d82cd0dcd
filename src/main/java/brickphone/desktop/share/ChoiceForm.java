package brickphone.desktop.share;

import static java.util.Objects.requireNonNull;

import brickphone.capture.Format;
import brickphone.render.skin.Cover;
import brickphone.session.ClipSource;
import brickphone.session.Input;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import java.awt.Color;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.event.ItemEvent;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JColorChooser;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/**
 * The share panel's column of choices. Those of the picture are settings, which the keys use too.
 */
@SuppressWarnings("serial")
final class ChoiceForm extends JPanel {
  /** The size of a video that is as large as video sites take. */
  static final int VIDEO_SIZE = 0;

  private static final List<Integer> SCALES = List.of(1, 2, 3, 4, 5, 6, 8, 10, 12, 16);
  private static final List<String> SHAPES = List.of("1:1", "4:3", "16:9", "4:5", "9:16");
  private static final List<String> BACKGROUNDS = List.of("none", "white", "black");
  private static final String AS_WINDOW = "As in the window";

  /** A value, as a list shows it. */
  record Item<T>(T value, String label) {
    @Override
    public String toString() {
      return label;
    }
  }

  private final Consumer<Input> session;
  private final Runnable changed;
  private final JComboBox<Item<Format>> formats;
  private final JComboBox<Item<String>> covers;
  private final JComboBox<Item<Integer>> sizes;
  private final JComboBox<Item<Integer>> videoSizes;
  private final JComboBox<Item<Double>> speeds;
  private final JLabel sizeLabel;
  private final JCheckBox endCard = new JCheckBox("End on the result", true);
  private final JCheckBox fit = new JCheckBox("Fit within 10 MB");
  private Settings settings;
  private int rows;

  ChoiceForm(
      ShareContext context, List<ClipSource> sources, Consumer<ClipSource> open, Runnable changed) {
    super(new GridBagLayout());
    this.changed = changed;
    session = context.session();
    settings = context.settings();
    row("Clip of", 'O', list(sources, sources.get(0), ClipSource::title, open));
    formats =
        list(
            List.of(Format.GIF, Format.MP4, Format.PNG),
            Format.GIF,
            Format::name,
            format -> update());
    row("Format", 'F', formats);
    row(
        "Picture",
        'P',
        setting(
            Setting.CAPTURE,
            Setting.CAPTURE.choices,
            picture ->
                switch (picture) {
                  case SCREEN -> "The screen";
                  case CLOSE_UP -> "A close-up";
                  case PHONE -> "The whole phone";
                }));
    row("Look", 'L', optional(Setting.CAPTURE_LOOK, Setting.LOOK.words(), AS_WINDOW));
    row("Colours", 'U', optional(Setting.CAPTURE_PALETTE, Setting.PALETTE.words(), AS_WINDOW));
    covers = optional(Setting.CAPTURE_COVER, Cover.names(), AS_WINDOW);
    row("Cover", 'V', covers);
    List<String> colours =
        Stream.concat(BACKGROUNDS.stream(), Cover.names().stream().skip(1)).toList();
    JComboBox<Item<String>> backgrounds =
        optional(Setting.CAPTURE_BACKGROUND, colours, "Automatic");
    row("Background", 'B', backgrounds);
    JButton anyColour = new JButton("Another background…");
    anyColour.setMnemonic('K');
    anyColour.addActionListener(event -> pickColour(backgrounds));
    add(anyColour, cell(1, rows++));
    row("Shape", 'H', optional(Setting.CAPTURE_SHAPE, SHAPES, "As the picture"));
    sizes = setting(Setting.CAPTURE_SCALE, SCALES, ChoiceForm::sizeName);
    videoSizes =
        list(withFirst(VIDEO_SIZE, SCALES), VIDEO_SIZE, ChoiceForm::sizeName, scale -> update());
    sizeLabel = row("Size", 'Z', sizes);
    add(videoSizes, cell(1, rows - 1));
    speeds =
        list(
            List.of(0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 8.0),
            1.0,
            ChoiceForm::speedName,
            speed -> update());
    row("Speed", 'D', speeds);
    checkBox(endCard, 'R');
    checkBox(fit, 'M');
    enableWhatApplies();
  }

  Settings settings() {
    return settings;
  }

  Format format() {
    return chosen(formats);
  }

  /** Returns the scale of a video, or {@link #VIDEO_SIZE}. */
  int videoScale() {
    return chosen(videoSizes);
  }

  double speed() {
    return chosen(speeds);
  }

  boolean endsOnResult() {
    return endCard.isEnabled() && endCard.isSelected();
  }

  boolean fits() {
    return fit.isEnabled() && fit.isSelected();
  }

  void offerResult(boolean offered) {
    endCard.setEnabled(offered && format() != Format.PNG);
  }

  void chooseStill() {
    formats.setSelectedIndex(formats.getItemCount() - 1);
  }

  /** Asks for any colour, and adds it to a list as its choice. */
  private void pickColour(JComboBox<Item<String>> list) {
    Color now = chosen(list).matches("#\\p{XDigit}{6}") ? Color.decode(chosen(list)) : Color.WHITE;
    Color picked =
        JColorChooser.showDialog(
            getRootPane(), "Background", now, /* colorTransparencySelectionEnabled= */ false);
    if (picked != null) {
      Item<String> item = new Item<>(ShareTheme.css(picked), ShareTheme.css(picked));
      list.addItem(item);
      list.setSelectedItem(item);
    }
  }

  private void update() {
    enableWhatApplies();
    changed.run();
  }

  private void enableWhatApplies() {
    boolean video = format() == Format.MP4;
    sizes.setVisible(!video);
    videoSizes.setVisible(video);
    sizeLabel.setLabelFor(video ? videoSizes : sizes);
    covers.setEnabled(settings.get(Setting.CAPTURE) != Setting.Picture.SCREEN);
    speeds.setEnabled(format() != Format.PNG);
    fit.setEnabled(format() != Format.PNG);
  }

  private static String sizeName(int scale) {
    return scale == VIDEO_SIZE ? "For video sites" : scale + "×";
  }

  private static String speedName(double speed) {
    return speed == 1 ? "Normal" : String.valueOf(speed).replace(".0", "") + "×";
  }

  private JComboBox<Item<String>> optional(
      Setting<String> setting, List<String> words, String auto) {
    return setting(
        setting,
        withFirst(Setting.AUTO, words),
        word ->
            switch (word) {
              case Setting.AUTO -> auto;
              case "none" -> "Transparent";
              case "lcd" -> "LCD";
              default -> setting.label(word);
            });
  }

  private static <T> List<T> withFirst(T first, List<T> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  private <T> JComboBox<Item<T>> setting(
      Setting<T> setting, List<T> values, Function<T, String> labels) {
    return list(
        values,
        settings.get(setting),
        labels,
        value -> {
          settings = settings.with(Map.of(setting.key, setting.format(value)));
          session.accept(new Input.ChangeSetting(setting.key, setting.format(value)));
          update();
        });
  }

  /** The chosen value is listed even if it is not one of the usual ones. */
  static <T> JComboBox<Item<T>> list(
      List<T> values, T chosen, Function<T, String> labels, Consumer<T> listener) {
    JComboBox<Item<T>> box = new JComboBox<>();
    // Swing would draw an app's name or a setting that starts with <html> as a web page.
    ((JComponent) box.getRenderer()).putClientProperty("html.disable", true);
    Stream.concat(values.stream(), Stream.of(chosen))
        .distinct()
        .forEach(value -> box.addItem(new Item<>(value, labels.apply(value))));
    box.setSelectedItem(new Item<>(chosen, labels.apply(chosen)));
    box.setPrototypeDisplayValue(new Item<>(chosen, "What the screen showed"));
    box.setMaximumRowCount(14);
    box.addItemListener(
        event -> {
          if (event.getStateChange() == ItemEvent.SELECTED) {
            listener.accept(chosen(box));
          }
        });
    return box;
  }

  private static <T> T chosen(JComboBox<Item<T>> box) {
    return requireNonNull(box.getItemAt(box.getSelectedIndex())).value();
  }

  private JLabel row(String title, char mnemonic, JComponent choice) {
    JLabel label = new JLabel(title);
    label.setDisplayedMnemonic(mnemonic);
    label.setLabelFor(choice);
    add(label, cell(0, rows));
    add(choice, cell(1, rows++));
    return label;
  }

  private void checkBox(JCheckBox box, char mnemonic) {
    box.setMnemonic(mnemonic);
    box.addItemListener(event -> update());
    add(box, cell(1, rows++));
  }

  private static GridBagConstraints cell(int column, int row) {
    GridBagConstraints cell = new GridBagConstraints();
    cell.gridx = column;
    cell.gridy = row;
    cell.fill = GridBagConstraints.HORIZONTAL;
    cell.insets = new Insets(0, column * 12, 12, 0);
    return cell;
  }
}
