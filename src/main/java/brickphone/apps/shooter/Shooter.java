package brickphone.apps.shooter;

import static java.util.Objects.requireNonNull;

import brickphone.api.About;
import brickphone.api.App;
import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Screen;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Star Dart: a card and a battle for each level, then the flight home. */
public final class Shooter implements App {
  /** The rules count time in ticks, of which this many make a second. */
  static final int SECOND = 20;

  private @Nullable Campaign campaign;

  @Override
  public About about() {
    return About.named("Star Dart")
        .withId("shooter")
        .withHelp("Fly and shoot\nthrough 8 levels")
        .withInstructions(
            "Fight through eight levels, and beat the boss of each. Steer with 2, 4, 6 and 8."
                + " Hold 5 to fire. Press 0, * or # for your special weapon: a homing missile, a"
                + " wall that sweeps the screen, or a beam. Fly into boxes for more, and for lives."
                + " You can skim a slope, but not a cliff.");
  }

  @Override
  public void start(Phone phone) {
    campaign = new Campaign(phone, Levels.ALL);
    phone.tickEvery(Duration.ofMillis(1000 / SECOND));
  }

  @Override
  public void keyDown(Key key) {
    campaign().pilot.press(key);
  }

  @Override
  public void tick() {
    campaign().tick();
  }

  @Override
  public void draw(Screen screen) {
    campaign().draw(screen);
  }

  @Override
  public String hint() {
    Pilot pilot = campaign().pilot;
    String special = pilot.special.name().toLowerCase(Locale.ROOT);
    return "{left} {up} {down} {right} steer · Hold {fire} to fire"
        + (pilot.charges > 0 ? " · {0} fires a " + special : "");
  }

  Campaign campaign() {
    return requireNonNull(campaign);
  }

  @Override
  public void drawTitlePicture(Screen screen, Phone phone) {
    Title.draw(screen, (int) phone.now().toMillis());
  }
}
