package brickphone.controls;

/** Line drawings on a grid of 20 by 20 points, as SVG path data that any front end can paint. */
public enum Icon {
  RECORD(Shapes.RING, "M5.5 10a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0z"),
  STOP(Shapes.RING, "M7.5 6.5h5q1 0 1 1v5q0 1-1 1h-5q-1 0-1-1v-5q0-1 1-1z"),
  SHARE(
      "M2.5 10a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0-5 0zM12 4.7a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0-5 0z"
          + "M12 15.3a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0-5 0zM7.2 8.8l5.1-2.9M7.2 11.2l5.1 2.9",
      ""),
  REWIND("M9.5 5v10L2.5 10zM17 5v10l-7-5z", ""),
  SOUND(Shapes.SPEAKER + "M12.973 12.677a4 4 0 0 0 0-5.354M15.657 15.657a8 8 0 0 0 0-11.314", ""),
  MUTED(Shapes.SPEAKER + "M13.2 7.6l4.8 4.8m0-4.8l-4.8 4.8", ""),
  PALETTE(
      "M10 2a8 8 0 0 0 0 16c1.7 0 2.1-1.3 1.5-2.3s-.2-2.7 1.6-2.7H15a3 3 0 0 0 3-3a8 8 0 0 0-8-8z",
      "M4.6 10.4a1.15 1.15 0 0 0 2.3 0a1.15 1.15 0 0 0-2.3 0zM6.6 6.4a1.15 1.15 0 0 0 2.3 0a1.15 1.15 0 0 0-2.3 0z"
          + "M11.2 6.4a1.15 1.15 0 0 0 2.3 0a1.15 1.15 0 0 0-2.3 0z"),
  EXPAND("M3 7.5V3h4.5m5 0H17v4.5m0 5V17h-4.5m-5 0H3v-4.5", ""),
  HELP(
      Shapes.RING + "M7.51 7.7A2.5 2.3 0 1 1 11.25 9.892Q10 10.5 10 11.5",
      "M9 14.2a1 1 0 0 0 2 0a1 1 0 0 0-2 0z"),
  LINK(
      "M8.3 11.7a3.6 3.6 0 0 0 5.1 0l3-3a3.6 3.6 0 0 0-5.1-5.1l-1 1"
          + "M11.7 8.3a3.6 3.6 0 0 0-5.1 0l-3 3a3.6 3.6 0 0 0 5.1 5.1l1-1",
      ""),
  DOWNLOAD("M10 3v9m-4-3.5l4 4 4-4M3 13v4h14v-4", ""),
  FOLDER("M2.5 4.5H8L10 7h7.5v9h-15z", ""),
  WARNING("M10 3l8 13.5H2zM10 8v3.2", "M9.05 13.9a.95 .95 0 0 0 1.9 0a.95 .95 0 0 0-1.9 0z");

  /** Is drawn with a round pen 1.5 points wide. */
  public final String outline;

  /** Is filled. */
  public final String solid;

  Icon(String outline, String solid) {
    this.outline = outline;
    this.solid = solid;
  }

  private static final class Shapes {
    static final String RING = "M2 10a8 8 0 0 0 16 0a8 8 0 0 0-16 0z";
    static final String SPEAKER = "M2 7.5h3.3l4.5-3.8v12.6l-4.5-3.8H2z";
  }
}
