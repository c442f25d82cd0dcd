package brickphone.capture;

import brickphone.api.Font;
import brickphone.capture.gif.Gif;
import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.Framing;
import brickphone.clip.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.core.SceneTrack;
import brickphone.render.lcd.LcdStyle;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A sequence of scenes made by hand. */
public final class FakeScenes implements SceneSequence {
  public record Shot(long nanos, Scene scene) {}

  public final List<Shot> shots = new ArrayList<>();
  public long end;

  /**
   * Plays a sequence once, and keeps the last scene of each instant at which the picture changes.
   */
  public static FakeScenes ofFrames(SceneSequence scenes) {
    FakeScenes fake = new FakeScenes();
    fake.end =
        scenes.play(
            (nanos, scene) -> {
              if (!fake.shots.isEmpty() && fake.last().nanos == nanos) {
                fake.shots.remove(fake.shots.size() - 1);
              }
              if (fake.shots.isEmpty() || !fake.last().scene.frame().equals(scene.frame())) {
                fake.shots.add(new Shot(nanos, Scene.of(scene.frame())));
              }
            });
    return fake;
  }

  /** Returns a scene that no other number gives. */
  public static Scene numbered(int number) {
    return Scene.of(Frame.drawn(screen -> screen.text(Font.BOLD, "" + number, 2, number % 40)));
  }

  /** Returns noise, which is the worst case for compression. */
  static Scene noise(Random random) {
    return Scene.of(
        Frame.drawn(
            screen -> {
              for (int i = 0; i < 2500; i++) {
                screen.pixel(random.nextInt(84), random.nextInt(48));
              }
            }));
  }

  public FakeScenes then(Scene scene, long millis) {
    shots.add(new Shot(end, scene));
    end += millis * Game.MILLI;
    return this;
  }

  public Shot last() {
    return shots.get(shots.size() - 1);
  }

  @Override
  public long play(SceneTrack.Viewer viewer) {
    shots.forEach(shot -> viewer.scene(shot.nanos, shot.scene));
    return end;
  }

  /** Returns the style of the screen alone, with nothing round it. */
  public static CaptureStyle screen(LcdStyle style, int scale) {
    return new CaptureStyle(style, scale, null, Framing.NONE);
  }

  public static byte[] bytes(Gif gif) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    gif.writeTo(out);
    return out.toByteArray();
  }
}
