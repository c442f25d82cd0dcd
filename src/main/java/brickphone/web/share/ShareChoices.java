package brickphone.web.share;

import brickphone.core.Game;
import brickphone.core.Scene;
import brickphone.session.ClipSource;
import brickphone.session.Clips;
import brickphone.shell.settings.Setting;
import brickphone.shell.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the share dialog can make a file of, and which of the choices are remembered. */
public final class ShareChoices {
  private final List<ClipSource> clips = new ArrayList<>();

  /** The place of the game's last seconds, which the whole game follows, or -1 if there is none. */
  private int game = -1;

  /** Takes what the session offers, the likeliest first, and what the screen shows. */
  public ShareChoices(List<ClipSource> offered, Scene shown, Settings settings) {
    for (ClipSource source : offered) {
      if (source.clip() instanceof ClipSource.OfGame part
          && !source.title().equals(Clips.LAST_CAPTURE)) {
        game = clips.size();
        String length = Setting.CLIP_SECONDS.label(settings.get(Setting.CLIP_SECONDS));
        String title =
            part.end() == Game.NEVER
                ? "This part of the replay"
                : "The last " + length + " of " + source.title();
        ClipSource.Cut all = new ClipSource.OfGame(part.game(), Game.NEVER, Game.NEVER, true);
        clips.add(new ClipSource(source.subject(), title, part));
        clips.add(new ClipSource(source.subject(), "The whole game", all));
      } else {
        clips.add(source);
      }
    }
    String subject = clips.get(clips.size() - 1).subject();
    clips.add(new ClipSource(subject, "A still picture", new ClipSource.OfStill(shown)));
  }

  public List<ClipSource> clips() {
    return clips;
  }

  public boolean hasGame() {
    return game >= 0;
  }

  /** Returns the place of the clip that the dialog opens on. */
  public int first(Settings settings) {
    return game == 0 && !settings.get(Setting.SHARE_LAST_SECONDS) ? 1 : 0;
  }

  /** Returns the settings that remember these choices. */
  public Map<String, String> toRemember(int clip, String framing) {
    Setting<Boolean> last = Setting.SHARE_LAST_SECONDS;
    return hasGame() && (clip == game || clip == game + 1)
        ? Map.of(Setting.CAPTURE.key, framing, last.key, last.format(clip == game))
        : Map.of(Setting.CAPTURE.key, framing);
  }
}
