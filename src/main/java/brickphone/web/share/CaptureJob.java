package brickphone.web.share;

import brickphone.api.Key;
import brickphone.api.Screen;
import brickphone.capture.gif.Gif;
import brickphone.capture.style.Caption;
import brickphone.capture.style.CaptureStyle;
import brickphone.capture.style.Framing;
import brickphone.clip.CarriedGame;
import brickphone.clip.Clip;
import brickphone.clip.SceneSequence;
import brickphone.core.Frame;
import brickphone.core.Program;
import brickphone.core.Scene;
import brickphone.render.phone.Handset;
import brickphone.replay.Replay;
import brickphone.session.CaptureSettings;
import brickphone.session.ClipSource;
import brickphone.shell.messages.Message;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import brickphone.web.layout.DrawnSkin;
import brickphone.web.layout.WebSkin;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.DoubleConsumer;

/**
 * A GIF or a picture that is yet to be made, in a form that a worker can be sent. Its text has
 * lines of {@code key=value}, a blank line, and a replay or a message. Any other scenes go as
 * bytes, a few at a time, so that even a long recording never holds the page's thread.
 */
public final class CaptureJob {
  /** A scene's time, light, keys and columns. */
  private static final int SCENE_BYTES = Long.BYTES + 1 + Integer.BYTES + Screen.WIDTH * Long.BYTES;

  private static final int SCENES_AT_A_TIME = 300;

  private record Shot(long nanos, Scene scene) {}

  private final StringBuilder text = new StringBuilder();
  private final Deque<Shot> unsent = new ArrayDeque<>();
  private final String fileName;
  private final CaptureStyle style;

  public CaptureJob(ClipSource source, Settings looks, Caption caption) {
    ClipSource.Cut cut = source.clip();
    fileName = fileName(source.subject(), cut instanceof ClipSource.OfStill ? "png" : "gif");
    style = style(looks, new int[0]);
    text.append("caption=" + caption.text() + "\n");
    for (Setting<?> setting : Setting.all()) {
      if (looks.values().containsKey(setting.key)) {
        text.append(setting.key + "=" + looks.values().get(setting.key).strip() + "\n");
      }
    }
    if (cut instanceof ClipSource.OfGame game) {
      game.game().partStart().ifPresent(millis -> text.append("from=" + millis + "\n"));
      text.append("end=" + game.end() + "\nlongest=" + game.longest() + "\nrests=" + game.rests());
      text.append("\nof=game\n\n" + game.game().replay().toText());
    } else if (cut instanceof ClipSource.OfStill still) {
      unsent.add(new Shot(0, still.scene()));
      text.append("end=0\nof=still\n\n");
    } else if (((ClipSource.OfScenes) cut).scenes() instanceof Message message) {
      text.append("of=message\n\n" + message.text());
    } else {
      SceneSequence scenes = ((ClipSource.OfScenes) cut).scenes();
      long end = scenes.play((nanos, scene) -> unsent.add(new Shot(nanos, scene)));
      text.append("end=" + end + "\nof=scenes\n\n");
    }
  }

  /** The browser numbers files of the same name, and leaves out what a name can't hold. */
  public static String fileName(String subject, String extension) {
    return "brickphone-" + subject + "." + extension;
  }

  public String fileName() {
    return fileName;
  }

  /** Returns the SVG files whose pixels {@link #run} needs. The screen alone has none. */
  public List<String> drawings() {
    Handset phone = style.phone();
    if (phone == null) {
      return List.of();
    }
    CaptureStyle whole = new CaptureStyle(style.style(), style.scale(), phone, Framing.NONE);
    return ((DrawnSkin) phone.drawer()).drawings(whole.layout().height());
  }

  public String text() {
    return text.toString();
  }

  /** Returns the next few scenes, or no bytes once all have been given. */
  public byte[] nextScenes() {
    ByteBuffer bytes = ByteBuffer.allocate(Math.min(SCENES_AT_A_TIME, unsent.size()) * SCENE_BYTES);
    while (bytes.hasRemaining()) {
      Shot shot = unsent.remove();
      bytes.putLong(shot.nanos).put((byte) (shot.scene.lit() ? 1 : 0));
      bytes.putInt(shot.scene.keysDown().stream().mapToInt(key -> 1 << key.ordinal()).sum());
      for (int x = 0; x < Screen.WIDTH; x++) {
        bytes.putLong(shot.scene.frame().column(x));
      }
    }
    return bytes.array();
  }

  /**
   * Makes a GIF, or a {@link Still}'s pixels, and tells {@code progress} the part done, up to 1.
   */
  public static byte[] run(
      String job, byte[] scenes, int[] drawn, List<Program> programs, DoubleConsumer progress) {
    String[] parts = job.split("\n\n", 2);
    Map<String, String> values = new HashMap<>();
    parts[0].lines().map(line -> line.split("=", 2)).forEach(pair -> values.put(pair[0], pair[1]));
    Clip clip =
        switch (values.getOrDefault("of", "")) {
          case "game" -> game(Replay.parse(parts[1], "the game", programs), values).get();
          case "message" -> Clip.of(new Message(parts[1]));
          default -> Clip.of(read(scenes, Long.parseLong(values.get("end"))));
        };
    CaptureStyle style =
        style(new Settings(values), drawn)
            .withCaption(new Caption(values.getOrDefault("caption", "")));
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    if ("still".equals(values.get("of"))) {
      clip.footage().scenes().play((nanos, scene) -> file.writeBytes(Still.paint(scene, style)));
    } else {
      Gif.of(clip.scenes(progress), style).carrying(clip.carried()).writeTo(file);
    }
    return file.toByteArray();
  }

  /** A page has no way to choose a background. */
  private static CaptureStyle style(Settings looks, int[] drawn) {
    return new CaptureSettings(
            (skin, cover) -> new DrawnSkin(WebSkin.named(skin), cover, drawn).handset(),
            background -> null,
            problem -> {})
        .style(looks);
  }

  private static ClipSource.Cut game(Replay replay, Map<String, String> values) {
    String from = values.get("from");
    return new ClipSource.OfGame(
        new CarriedGame(
            replay, from == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(from))),
        Long.parseLong(values.get("end")),
        Long.parseLong(values.get("longest")),
        Boolean.parseBoolean(values.get("rests")));
  }

  private static SceneSequence read(byte[] scenes, long end) {
    return viewer -> {
      for (ByteBuffer in = ByteBuffer.wrap(scenes); in.hasRemaining(); ) {
        long nanos = in.getLong();
        boolean lit = in.get() != 0;
        int bits = in.getInt();
        Set<Key> keys = EnumSet.allOf(Key.class);
        keys.removeIf(key -> (bits >> key.ordinal() & 1) == 0);
        viewer.scene(nanos, new Scene(Frame.ofColumns(x -> in.getLong()), keys, lit));
      }
      return end;
    };
  }
}
