package brickphone.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResourcesTest {
  @TempDir Path folder;
  private Resources resources;

  static void savePng(Path file, int width) throws IOException {
    ImageIO.write(new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
  }

  @BeforeEach
  void lookInTheFolder() {
    resources = new Resources(new SourceFolder(folder, new FileStamps()));
  }

  @Test
  void darkOpaquePixelsAreDarkInAnyTwoColours() throws IOException {
    int[] row = {0xFF000000, 0xFFFFFFFF, 0x00000000, 0xFF43523D, 0xFFC7F0D8, 0x40000000};
    var image = new BufferedImage(row.length, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, row.length, 1, row, 0, row.length);

    assertThat(loaded(image)).isEqualTo("#..#..\n");
    assertThat(resources.picture("a.png").mask()).hasToString("##.##.\n");
  }

  @Test
  void greysDivideInTheMiddle() throws IOException {
    var image = new BufferedImage(4, 1, BufferedImage.TYPE_BYTE_GRAY);
    image.getRaster().setPixels(0, 0, 4, 1, new int[] {0, 127, 128, 255});

    assertThat(loaded(image)).isEqualTo("##..\n");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true"})
  void aTextReadsTheSameHoweverItWasSaved(String charset, boolean bom) throws IOException {
    String text = (bom ? "\uFEFF" : "") + "café \r\n\r\n# b\r";
    Files.write(folder.resolve("level.txt"), text.getBytes(charset));

    assertThat(resources.text("level.txt")).isEqualTo("café \n\n# b\n");
    assertThatThrownBy(() -> resources.text("levl.txt"))
        .hasMessageContaining("Did you mean \"level.txt\"?");
  }

  @Test
  void anAccentThatAMacWroteApartJoinsItsLetter() throws IOException {
    Files.writeString(folder.resolve("level.txt"), "cafe\u0301\r");

    assertThat(resources.text("level.txt")).isEqualTo("café\n");
  }

  @Test
  void aTextThatIsNotUtf8IsRefusedByItsLine() throws IOException {
    Files.write(folder.resolve("level.txt"), "a\n蛇".getBytes("Shift_JIS"));
    assertThatThrownBy(() -> resources.text("level.txt"))
        .hasMessage("level.txt, line 2: this is not UTF-8. Save the file as UTF-8.");
  }

  @Test
  void aPictureIsReadOnce() throws IOException {
    savePng(Files.createDirectory(folder.resolve("art")).resolve("a.png"), 2);
    resources.picture("art/a.png");
    savePng(folder.resolve("art/a.png"), 5);

    assertThat(resources.picture("art/a.png").width()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          shop.png      | Did you mean "ship.png"?
          text.png      | it is not a PNG
          wide.png      | more pixels than the limit
          ../ship.png   | Name a picture as in
          /ship.png     | Name a picture as in
          art\\ship.png | Name a picture as in
          """)
  void saysWhatIsWrong(String name, String message) throws IOException {
    savePng(folder.resolve("ship.png"), 1);
    Files.writeString(folder.resolve("text.png"), "not a picture");
    var wide = new BufferedImage(1025, 1024, BufferedImage.TYPE_BYTE_BINARY);
    ImageIO.write(wide, "png", folder.resolve("wide.png").toFile());

    assertThatThrownBy(() -> resources.picture(name))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  private String loaded(BufferedImage image) throws IOException {
    ImageIO.write(image, "png", folder.resolve("a.png").toFile());
    return resources.picture("a.png").toString();
  }
}
