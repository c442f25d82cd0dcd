package brickphone.desktop.share;

import brickphone.capture.style.Caption;
import brickphone.text.BadInputException;
import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import org.jspecify.annotations.Nullable;

/** Where a clip's caption is typed. A text that is refused stays, so that it can be put right. */
@SuppressWarnings("serial")
final class CaptionField extends JPanel implements DocumentListener {
  private final JTextField field = new JTextField(1);
  private final Runnable changed;
  private Caption lastGood = Caption.NONE;
  private @Nullable BadInputException refusal;

  CaptionField(Runnable changed) {
    super(new BorderLayout(12, 0));
    this.changed = changed;
    JLabel label = new JLabel("Caption");
    label.setDisplayedMnemonic('T');
    label.setLabelFor(field);
    field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Words to go under the picture");
    field.getDocument().addDocumentListener(this);
    add(label, BorderLayout.WEST);
    add(field, BorderLayout.CENTER);
  }

  /** Returns the last caption that was not refused, for the preview. */
  Caption lastGood() {
    return lastGood;
  }

  /** Throws the reason why the text is refused, if it is. */
  void check() {
    if (refusal != null) {
      throw refusal;
    }
  }

  @Override
  public void changedUpdate(DocumentEvent event) {
    try {
      lastGood = new Caption(field.getText());
      refusal = null;
    } catch (BadInputException error) {
      refusal = error;
    }
    field.putClientProperty(
        FlatClientProperties.OUTLINE, refusal == null ? null : FlatClientProperties.OUTLINE_ERROR);
    changed.run();
  }

  @Override
  public void insertUpdate(DocumentEvent event) {
    changedUpdate(event);
  }

  @Override
  public void removeUpdate(DocumentEvent event) {
    changedUpdate(event);
  }
}
