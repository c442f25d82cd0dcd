import brickphone.api.*;
import java.util.*;
import java.util.function.IntSupplier;

/** Does what a page could do otherwise than a JVM, and remembers the results. */
public class Trials extends Counted implements App, Shared {
  enum Door {
    FRONT(1),
    BACK(2) {
      long slams = 7;

      @Override
      long open() {
        return super.open() + slams++;
      }
    };

    static int opened;
    static final Map<Integer, Door> BY_KEYS = new HashMap<>();

    static {
      for (Door door : values()) {
        BY_KEYS.put(door.keys, door);
      }
    }

    int keys;

    Door(int keys) {
      this.keys = keys;
    }

    long open() {
      return 10 * opened++ + keys++;
    }
  }

  enum Unused {
    ONE,
    TWO
  }

  static class Late {
    static {
      LOG.add("late");
    }

    static void touch() {}
  }

  static double half = 0.5;
  int zero;
  Phone phone;

  public void start(Phone phone) {
    this.phone = phone;
    LOG.add("start");
    Late.touch();
    LOG.add(EnumSet.allOf(Unused.class) + " " + instances + " " + (half *= 3));
    LOG.add(Door.FRONT.open() + " " + Door.valueOf("BACK").open());
    LOG.add("" + (Door.BY_KEYS.get(2) == EnumSet.allOf(Door.class).toArray()[1]));
    LOG.add(caught(() -> 1 / zero) + caught(() -> (int) (1L % zero)));
    LOG.add(caught(() -> new int[zero - 1].length) + caught(() -> Integer.MIN_VALUE / (zero - 1)));
    Random random = new Random(3310);
    List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7));
    Collections.shuffle(cards, random);
    LOG.add(cards + " " + random.nextInt(100) + " " + random.nextInt(-5, 50));
    LOG.add(Math.round(zero - 2.5) + " " + (int) Math.rint(zero + 2.5));
    LOG.add("" + List.of("a\r\nb", "c").stream().flatMap(String::lines).toList());
    LOG.add(List.of("#.#".split("")) + " " + List.of("abc".split("", 2)) + List.of(",a,".split(",")));
    LOG.add(String.format("%d%n%%n%%%n", zero).replace('\n', '|') + "%n".formatted().strip());
    System.out.printf("%s", "");
    LOG.add((int) Math.log10(zero + 1000) + " " + (Math.toDegrees(zero + 1.1) == 63.02535746439056));
    java.time.Duration time = java.time.Duration.ofMillis(3_725_500 + zero);
    LOG.add(time.toSeconds() + " " + time.toMinutesPart() + ":" + time.toSecondsPart());
    LOG.add(phone.text("./texts/one two.txt").strip() + resource("texts/one two.txt"));
    LOG.add((zero + 1.0) % 0.1 == 1.0 % 0.1 && (zero + 1f) % 0.1f == 1f % 0.1f ? "exact" : "off");
    LOG.add((zero + 1e20) % 7 + " " + (zero - 5.5f) % 2 + " " + (zero + 1.0) % zero);
    LOG.add(phone.text("fuse\u0301e.csv").strip());
    phone.remember("log", String.join("; ", LOG));
  }

  int resource(String name) {
    try (var in = Trials.class.getResourceAsStream(name)) {
      return in.readAllBytes().length;
    } catch (java.io.IOException e) {
      return -1;
    }
  }

  static String caught(IntSupplier work) {
    try {
      return " " + work.getAsInt();
    } catch (RuntimeException e) {
      return " " + e.getMessage();
    }
  }

  public void keyDown(Key key) {
    switch (key) {
      case SEVEN -> zero = 1 / zero;
      case NINE -> zero = deep(0);
      default -> phone.score(++total);
    }
  }

  int deep(int depth) {
    return deep(depth + 1) * 3 + deep(depth + 2);
  }

  public void draw(Screen screen) {
    screen.fill(total, 0, 1, 1);
  }
}

class Counted {
  static int instances;
  static int total;

  Counted() {
    instances++;
  }
}

interface Shared {
  List<String> LOG = new ArrayList<>();
}
