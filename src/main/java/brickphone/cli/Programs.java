package brickphone.cli;

import brickphone.api.App;
import brickphone.core.Program;
import java.util.List;
import java.util.Locale;

/** The built-in apps, in menu order. None of an app's code is loaded until it is wanted. */
public enum Programs implements Program {
  SNAKE;

  public static List<Program> builtIn() {
    return List.of(values());
  }

  @Override
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  public App newApp() {
    return switch (this) {
      case SNAKE -> screen -> {};
    };
  }
}
