package brickphone.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import brickphone.render.lcd.LcdStyle;
import brickphone.render.phone.PhonePainter;
import brickphone.render.skin.LoadedSkin;
import brickphone.render.skin.SkinLoader;
import brickphone.testing.Await;
import java.awt.EventQueue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkinWorkerTest {
  /** No skin may be drawn so large. */
  private static final int TOO_TALL = 6000;

  @TempDir Path folder;
  private final List<String> events = new CopyOnWriteArrayList<>();

  @Test
  void aUsersSkinHasAStandInWhileItIsMeasuredAndAgainIfItCannotBeDrawn() throws Exception {
    Files.copy(Path.of("skins/compact.svg"), folder.resolve("mine.svg"));
    SkinWorker worker = new SkinWorker(new SkinLoader(folder, folder), events::add);
    Consumer<LoadedSkin> draw =
        skin ->
            worker.draw(
                skin,
                TOO_TALL,
                image -> PhonePainter.of(image, LcdStyle.LCD, 0),
                picture -> events.add(picture.isPresent() ? "a picture" : "no picture"),
                other -> events.add("then " + other.skin().name()));
    EventQueue.invokeLater(
        () ->
            worker.load(
                "mine", "original", usual -> events.add("first " + usual.skin().name()), draw));
    Await.until("the stand-in", () -> !events.isEmpty());
    assertThat(events).containsExactly("first classic");
    worker.windowIsPainted();
    Await.until("the default skin", () -> events.contains("then classic"));
    assertThat(events).hasSize(4).contains("no picture");
    assertThat(events.get(2)).startsWith("The classic skin stands in").contains("16 megapixels");
  }
}
