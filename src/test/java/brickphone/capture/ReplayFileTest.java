package brickphone.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brickphone.apps.BuiltInApps;
import brickphone.capture.gif.Gif;
import brickphone.capture.gif.GifBlocks;
import brickphone.capture.gif.ReplayBlock;
import brickphone.clip.CarriedGame;
import brickphone.clip.SceneSequence;
import brickphone.render.lcd.LcdStyle;
import brickphone.replay.Replay;
import brickphone.testing.Games;
import brickphone.text.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReplayFileTest {
  private static final Replay REPLAY = Games.replay("app snake; seed 7; wait 1s; tap 2; wait 1s");
  private static final Gif PLAIN =
      Gif.of(SceneSequence.of(REPLAY), FakeScenes.screen(LcdStyle.FLAT, 1));
  private static final byte[] GIF = FakeScenes.bytes(PLAIN.carrying(CarriedGame.whole(REPLAY)));

  @Test
  void aGifIsKnownByItsContentAndGivesItsReplayBack() throws IOException {
    assertThat(read(GIF).toText()).isEqualTo(REPLAY.toText());
    assertThat(read(REPLAY.toText().getBytes(UTF_8)).toText()).isEqualTo(REPLAY.toText());
  }

  @Test
  void viewersSeeNoDifference() throws IOException {
    assertThat(Decoded.frames(GIF)).isEqualTo(Decoded.frames(FakeScenes.bytes(PLAIN)));
  }

  @Test
  void aGifWithoutOneSaysSo() {
    assertThat(refusal(FakeScenes.bytes(PLAIN))).contains("carries no replay");
  }

  @Property(tries = 300, seed = "3310")
  void aCutGifIsRefused(@ForAll long seed) {
    int length = new Random(seed).nextInt(GIF.length);
    assertThat(refusal(Arrays.copyOf(GIF, length))).contains(length < 4 ? "posted" : "cut short");
  }

  @Property(tries = 1000, seed = "3310")
  void anAlteredGifIsRefused(@ForAll long seed, @ForAll boolean nearTheEnd) {
    Random random = new Random(seed);
    int at = GIF.length - 1 - random.nextInt(nearTheEnd ? 130 : GIF.length);
    byte[] altered = GIF.clone();
    switch (random.nextInt(3)) {
      case 0 -> altered[at] ^= (byte) (1 + random.nextInt(255));
      case 1 -> altered[at] ^= (byte) (1 << random.nextInt(8));
      default -> {
        altered = Arrays.copyOf(GIF, GIF.length - 1);
        System.arraycopy(GIF, at + 1, altered, at, altered.length - at);
      }
    }
    refusal(altered);
  }

  @Test
  void theLimitAppliesAfterUnpacking() throws IOException {
    byte[] plain = FakeScenes.bytes(PLAIN);
    CRC32 before = new CRC32();
    before.update(plain, 0, plain.length - 1);
    ByteArrayOutputStream gif = new ByteArrayOutputStream();
    gif.write(plain, 0, plain.length - 1);
    gif.write(
        ReplayBlock.of(
            "app snake" + "\n".repeat(32 << 20), OptionalLong.empty(), before.getValue()));
    gif.write(GifBlocks.TRAILER);
    assertThat(gif.size()).isLessThan(100_000);
    assertThat(refusal(gif.toByteArray())).contains("over the limit of 32 MB");
  }

  private static String refusal(byte[] bytes) {
    String message =
        assertThatThrownBy(() -> read(bytes))
            .isInstanceOf(BadInputException.class)
            .actual()
            .getMessage();
    assertThat(message).contains("posted").doesNotContain("Exception", "null");
    assertThat(message.lines()).hasSizeBetween(1, 2);
    return message;
  }

  private static Replay read(byte[] bytes) throws IOException {
    Path file = Files.createTempFile("posted", ".bin");
    try {
      return ReplayFile.read(Files.write(file, bytes), BuiltInApps.builtIn()).replay();
    } finally {
      Files.delete(file);
    }
  }
}
