package brickphone.web.build;

import java.util.StringJoiner;

/** Uses parts of the JDK that a page lacks. */
public final class Lacking {
  private Lacking() {}

  public static void main(String[] args) {
    if (args.length > 0) {
      System.exit(0);
    }
    System.out.println(new StringJoiner(","));
  }
}
