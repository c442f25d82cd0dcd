package brickphone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.render.lcd.LcdStyle;
import brickphone.testing.Commands;
import brickphone.testing.Jar;
import brickphone.testing.Pictures;
import brickphone.testing.SeenLcd;
import brickphone.testing.Tools;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MessageCommandIT {
  @TempDir Path folder;

  private double secondsOf(Jar.Result result) {
    Matcher seconds = Pattern.compile("([\\d.]+) s\\b").matcher(result.out());
    assertThat(seconds.find()).as(result.toString()).isTrue();
    return Double.parseDouble(seconds.group(1));
  }

  @Test
  void aPngShowsTheFinishedTextOnTheWholePhone() throws IOException {
    Jar.Result result =
        Commands.run(
            folder, "message", "Cafe\u0301 at 5?\n£3 each", "-o", "a.png", "--look", "flat");

    assertThat(result.status()).as(result.err()).isZero();
    BufferedImage picture = ImageIO.read(folder.resolve("a.png").toFile());
    assertThat(picture.getHeight()).isGreaterThan(picture.getWidth());
    Pictures.assertScreen(
        "messages/finished",
        SeenLcd.in(picture, LcdStyle.LCD.withFlat(true)).orElseThrow().frame());
  }

  @Test
  void aGifOpensOnTheFinishedText() throws IOException {
    Commands.run(
        folder, "message", "Café at 5? £3 each", "-o", "a.gif", "--close-up", "--caption", "Mum");

    BufferedImage first = ImageIO.read(folder.resolve("a.gif").toFile());
    Pictures.assertScreen(
        "messages/finished", SeenLcd.in(first, LcdStyle.LCD).orElseThrow().frame());
  }

  @Test
  void aTextFromAWordProcessorGivesThePictureOfThePlainOne() {
    Commands.run(folder, "message", "It’s 7:30\u202FPM", "-o", "a.png", "--scale", "1");
    Commands.run(folder, "message", "It's 7:30 PM", "-o", "b.png", "--scale", "1");

    assertThat(folder.resolve("a.png")).hasSameBinaryContentAs(folder.resolve("b.png"));
  }

  @Test
  void aGifAndAnMp4TakeExportsOptions() throws IOException {
    Tools.require("ffmpeg");
    Jar.Result gif =
        Commands.run(folder, "message", "Hi", "-o", "a.gif", "--scale", "1", "--shape", "1:1");
    Jar.Result mp4 =
        Commands.run(folder, "message", "Hi", "-o", "a.mp4", "--scale", "1", "--speed", "2");

    assertThat(secondsOf(gif) / secondsOf(mp4)).isBetween(1.9, 2.1);
    BufferedImage picture = ImageIO.read(folder.resolve("a.gif").toFile());
    assertThat(picture.getWidth()).isEqualTo(picture.getHeight());
    assertThat(folder.resolve("a.mp4")).isNotEmptyFile();
  }

  @Test
  void aTextThatCannotBeSentIsNamedAndWritesNothing() {
    Jar.Result foreign = Commands.run(folder, "message", "Łódź", "-o", "a.gif");
    Jar.Result tooLong = Commands.run(folder, "message", "a".repeat(460), "-o", "a.gif");

    assertThat(foreign.status()).isEqualTo(2);
    assertThat(foreign.err()).contains("\"Ł\" (U+0141)");
    assertThat(tooLong.status()).isEqualTo(2);
    assertThat(tooLong.err()).contains("460 characters, over the limit of 459");
    assertThat(folder.resolve("a.gif")).doesNotExist();
  }

  @Test
  void aTextThatStartsWithADashIsToldToFollowTwo() {
    assertThat(Commands.run(folder, "message", "-o", "a.png", "- hi").err())
        .contains("Put -- before");
    assertThat(Commands.run(folder, "message", "-o", "a.png", "--", "- hi").status()).isZero();
  }
}
