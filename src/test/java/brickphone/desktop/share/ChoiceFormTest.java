package brickphone.desktop.share;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;

class ChoiceFormTest {
  @Test
  void aNameThatLooksLikeHtmlIsShownAsText() {
    ShareTheme.install();
    String name = "<html><h1><font color=red>Hi</font></h1>";
    JComboBox<?> box = ChoiceForm.list(List.of(name), name, label -> label, chosen -> {});
    JLabel cell = firstCell(box);
    assertThat(cell.getText()).isEqualTo(name);
    assertThat(cell.getClientProperty(BasicHTML.propertyKey)).isNull();
  }

  private static <T> JLabel firstCell(JComboBox<T> box) {
    return (JLabel)
        box.getRenderer()
            .getListCellRendererComponent(new JList<>(), box.getItemAt(0), 0, false, false);
  }
}
