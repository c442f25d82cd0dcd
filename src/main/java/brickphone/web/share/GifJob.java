package brickphone.web.share;

import static java.util.Objects.requireNonNull;

import brickphone.clip.CarriedGame;
import brickphone.clip.Clip;
import brickphone.core.Program;
import brickphone.replay.Replay;
import brickphone.session.Clips;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;

/**
 * A GIF of a game that is yet to be made, as text that a worker can be sent: lines of {@code
 * key=value}, a blank line, and the replay.
 */
public final class GifJob {
  private GifJob() {}

  public static String describe(Clip clip, Settings settings) {
    CarriedGame game = requireNonNull(clip.carried());
    StringBuilder job = new StringBuilder("hold=" + clip.hold() + "\n");
    game.partStart().ifPresent(millis -> job.append("from=" + millis + "\n"));
    job.append(clip.endCard() == null ? "" : "result=yes\n");
    for (Setting<?> setting : Setting.all()) {
      if (!setting.choices.isEmpty() && settings.values().containsKey(setting.key)) {
        job.append(setting.key + "=" + settings.values().get(setting.key) + "\n");
      }
    }
    return job + "\n" + game.replay().toText();
  }

  public static byte[] run(String job, List<Program> programs, DoubleConsumer progress) {
    String[] parts = job.split("\n\n", 2);
    Map<String, String> values = new HashMap<>();
    parts[0].lines().map(line -> line.split("=", 2)).forEach(pair -> values.put(pair[0], pair[1]));
    String from = values.get("from");
    CarriedGame game =
        new CarriedGame(
            Replay.parse(parts[1], "the game", programs),
            from == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(from)));
    Clip clip = Clip.of(game).held(Long.parseLong(values.getOrDefault("hold", "0")));
    return ScreenGif.of(new Settings(values))
        .encode(values.containsKey("result") ? Clips.endingOnResult(clip) : clip, progress);
  }
}
