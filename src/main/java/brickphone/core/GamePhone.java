package brickphone.core;

import static java.util.Objects.requireNonNull;

import brickphone.api.Key;
import brickphone.api.Phone;
import brickphone.api.Sprite;
import brickphone.api.Tune;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The phone as an app sees it. It only takes notes; the game acts on them after each call. */
final class GamePhone implements Phone {
  /** More than the screen holds. */
  private static final int LONGEST_ENDING = 200;

  private static final Duration LONGEST = Duration.ofDays(365);

  private final Setup setup;
  private final Set<String> overwritten = new HashSet<>();
  private long chance;

  final Set<Key> held = EnumSet.noneOf(Key.class);
  final Voice voice = new Voice();
  final Memory memory = new Memory();
  final Set<String> recalled = new HashSet<>();
  final Deaths deaths = new Deaths();
  long now;
  long period;
  long deadline = Game.NEVER;
  int score;
  int best;
  boolean finished;
  boolean scored;
  boolean split;
  String ending = "";
  @Nullable Duration vibration;

  GamePhone(Setup setup) {
    this.setup = setup;
    this.chance = setup.seed();
    for (Map.Entry<String, String> kept : setup.memory().entrySet()) {
      memory.put(kept.getKey(), kept.getValue());
    }
  }

  @Override
  public void tickEvery(Duration every) {
    if (every.compareTo(Duration.ofMillis(1)) < 0) {
      throw new IllegalArgumentException("Ticks are at least 1 ms apart, not " + every);
    }
    period = atMostAYear(every).toNanos();
    deadline = now + period;
  }

  @Override
  public void stopTicking() {
    deadline = Game.NEVER;
  }

  @Override
  public Duration now() {
    return Duration.ofNanos(now);
  }

  @Override
  public boolean isDown(Key key) {
    return held.contains(key);
  }

  @Override
  public void splitKeypad() {
    split = true;
  }

  @Override
  public long seed() {
    return setup.seed();
  }

  /** SplitMix64, spelled out because every replay ever made depends on this exact series. */
  @Override
  public int random(int bound) {
    if (bound < 1) {
      throw new IllegalArgumentException("random needs a bound of 1 or more, not " + bound);
    }
    chance += 0x9E3779B97F4A7C15L;
    long mixed = (chance ^ (chance >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return (int) Long.remainderUnsigned(mixed ^ (mixed >>> 31), bound);
  }

  @Override
  public void play(Tune next) {
    voice.play(now, requireNonNull(next, "the tune is null"));
  }

  @Override
  public void loop(Tune music) {
    voice.loop(now, requireNonNull(music, "the tune is null"));
  }

  @Override
  public void vibrate(Duration length) {
    vibration = length.isNegative() || length.isZero() ? null : atMostAYear(length);
  }

  @Override
  public String option(String key) {
    String value = setup.options().get(key);
    if (value == null) {
      throw new IllegalArgumentException("about() declares no option \"" + key + "\"");
    }
    return value;
  }

  @Override
  public int revision() {
    return setup.revision();
  }

  @Override
  public Sprite picture(String fileName) {
    return setup.program().picture(fileName);
  }

  @Override
  public String text(String fileName) {
    return setup.program().text(fileName);
  }

  @Override
  public String recall(String key) {
    String plain = key.toLowerCase(Locale.ROOT);
    if (!overwritten.contains(plain) && setup.memory().containsKey(plain)) {
      recalled.add(plain);
    }
    return memory.get(key);
  }

  @Override
  public void remember(String key, String text) {
    memory.put(key, text);
    overwritten.add(key.toLowerCase(Locale.ROOT));
  }

  @Override
  public void score(int next) {
    scored = true;
    score = next;
    best = Math.max(best, next);
  }

  @Override
  public void dying(boolean dying) {
    deaths.set(now, dying);
  }

  @Override
  public void finish() {
    finished = true;
  }

  @Override
  public void finish(String message) {
    String words = requireNonNull(message, "the message is null").strip();
    ending = words.substring(0, Math.min(words.length(), LONGEST_ENDING));
    finish();
  }

  private static Duration atMostAYear(Duration length) {
    return length.compareTo(LONGEST) > 0 ? LONGEST : length;
  }
}
