package brickphone.share;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.apps.BuiltInApps;
import brickphone.capture.ReplayFile;
import brickphone.clip.CarriedGame;
import brickphone.link.Links;
import brickphone.replay.Replay;
import brickphone.session.FakePhone;
import brickphone.session.Input;
import brickphone.testing.Games;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenedFileTest {
  private static final Replay GAME = Games.replay("app snake; seed 7; wait 300; tap 2; wait 700");

  private static Optional<CarriedGame> open(String name, byte[] bytes) {
    return OpenedFile.read(name, new ByteArrayInputStream(bytes), 1).game(BuiltInApps.builtIn());
  }

  @Test
  void whatAFileHoldsDecidesWhatItIs() throws IOException {
    byte[] gif = Files.readAllBytes(Path.of("src/test/resources/shared/1.1.0/part.gif"));
    assertThat(open("renamed", gif).orElseThrow().partStart()).hasValue(3000);
    assertThat(open("a.txt", GAME.toText().getBytes(UTF_8))).hasValue(CarriedGame.whole(GAME));
    assertThat(open("a.url", ("URL=page.html" + Links.to(GAME)).getBytes(UTF_8)))
        .hasValue(CarriedGame.whole(GAME));
    assertThat(open("a.txt", "RIFF:b=90:c,d\n".getBytes(UTF_8))).isEmpty();
    assertThatThrownBy(() -> open("a.gif", Arrays.copyOf(gif, 100)))
        .hasMessageContaining("cut short");
    assertThatThrownBy(() -> open("a.txt", new byte[2 << 20]))
        .hasMessageContaining("limit of 1 MB");
  }

  @ParameterizedTest
  @CsvSource({"png, it is a picture", "jpg, it is a picture", "gif, Chat programs"})
  void aPhotoOrARewrittenGifIsNamedInOneLineWithWhatWouldWork(
      String format, String reason, @TempDir Path folder) throws IOException {
    Path file = folder.resolve("photo");
    ImageIO.write(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB), format, file.toFile());
    byte[] bytes = Files.readAllBytes(file);
    assertThatThrownBy(() -> open("photo", bytes)).message().contains(reason).hasLineCount(1);
    assertThatThrownBy(() -> ReplayFile.read(file, BuiltInApps.builtIn()).replay())
        .hasMessageContaining(reason);
  }

  @Test
  void aVideoThatAChatMadeOfAGifIsNamed() {
    assertThatThrownBy(() -> open("a.gif", "\0\0\0 ftypisom\0\0".getBytes(ISO_8859_1)))
        .hasMessageContaining("it is a video");
  }

  @Test
  void aPastedLinkOrReplayIsWatched() {
    for (String text : new String[] {"Beat this: " + Links.to(GAME) + ".", GAME.toText()}) {
      FakePhone phone = new FakePhone().send(new Input.Paste(text));
      assertThat(phone.linked().setup()).isEqualTo(GAME.setup());
    }
    assertThat(new FakePhone().send(new Input.Paste("#replay=eJx")).problems)
        .containsExactly("This link is cut short or damaged. Ask for it again.");
  }
}
