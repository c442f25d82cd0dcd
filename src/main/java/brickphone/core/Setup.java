package brickphone.core;

import brickphone.api.About;
import brickphone.api.Option;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** All that decides a game, apart from its keys. There is a value for each of the app's options. */
public record Setup(
    Program program,
    int revision,
    long seed,
    Map<String, String> options,
    Map<String, String> memory) {

  public Setup {
    options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
    memory = Collections.unmodifiableMap(new TreeMap<>(memory));
  }

  /** Returns the app's own defaults: its newest rules, seed 1, and an empty memory. */
  public static Setup of(Program program) {
    About about = program.about();
    Map<String, String> options = new LinkedHashMap<>();
    for (Option option : about.options()) {
      options.put(option.key(), option.defaultValue());
    }
    return new Setup(program, about.revision(), 1, options, Map.of());
  }

  public Setup withSeed(long seed) {
    return new Setup(program, revision, seed, options, memory);
  }

  public Setup withRevision(int revision) {
    return new Setup(program, revision, seed, options, memory);
  }

  public Setup withMemory(Map<String, String> memory) {
    return new Setup(program, revision, seed, options, memory);
  }

  /** Takes each of the wishes that the app has as a choice, and ignores the rest. */
  public Setup withOptions(Map<String, String> wishes) {
    Map<String, String> chosen = new LinkedHashMap<>(options);
    for (Option option : program.about().options()) {
      String wish = wishes.get(option.key());
      if (wish != null && option.has(wish)) {
        chosen.put(option.key(), wish);
      }
    }
    return new Setup(program, revision, seed, chosen, memory);
  }

  /** Returns the same game for a new version of the app's code, by that version's newest rules. */
  public Setup withProgram(Program newer) {
    return of(newer).withSeed(seed).withOptions(options).withMemory(memory);
  }
}
