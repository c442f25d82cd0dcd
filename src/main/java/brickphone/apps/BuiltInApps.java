package brickphone.apps;

import brickphone.api.App;
import brickphone.apps.bantumi.Bantumi;
import brickphone.apps.pairs.Pairs;
import brickphone.apps.shooter.Shooter;
import brickphone.apps.snake.SnakeDuel;
import brickphone.apps.snake.SnakeExtra;
import brickphone.apps.snake.SnakeOne;
import brickphone.apps.snake.SnakeTwo;
import brickphone.core.Program;
import java.util.List;
import java.util.Locale;

/** The built-in apps, in menu order. None of an app's code is loaded until it is wanted. */
public enum BuiltInApps implements Program {
  SNAKE,
  SNAKE1,
  SNAKE_EXTRA,
  SHOOTER,
  BANTUMI,
  PAIRS,
  DUEL;

  public static List<Program> builtIn() {
    return List.of(values());
  }

  public static boolean has(String id) {
    return builtIn().stream().anyMatch(program -> program.id().equals(id));
  }

  @Override
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  public boolean isBuiltIn() {
    return true;
  }

  @Override
  public App newApp() {
    return switch (this) {
      case SNAKE -> new SnakeTwo();
      case SNAKE1 -> new SnakeOne();
      case SNAKE_EXTRA -> new SnakeExtra();
      case SHOOTER -> new Shooter();
      case BANTUMI -> new Bantumi();
      case PAIRS -> new Pairs();
      case DUEL -> new SnakeDuel();
    };
  }
}
