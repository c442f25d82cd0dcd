package brickphone.desktop.overlay;

import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.shell.ui.Status;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The window's upper layer: toolbar, status line and key sheet. Works in device pixels. */
public final class Overlay {
  private static final long NEWS_NANOS = 9_000_000_000L;

  /** A problem that is younger than this can't have been read, so what follows is added to it. */
  private static final long UNREAD_NANOS = 1_000_000_000L;

  private static final Point NOWHERE = new Point(-1000, -1000);

  private final Consumer<Rectangle> damage;
  private WindowLayout layout;
  private CommandLabels labels;
  private Toolbar toolbar;
  private StatusLine line;
  private @Nullable Status status;
  private long statusSince;
  private boolean statusIsNews;
  private String hint = "";

  /** Whether the screen has changed since the message, which then goes once it has been read. */
  private boolean statusIsStale;

  private @Nullable RecordingLight light;
  private String lightShows = "";
  private long now;
  private boolean sheetIsOpen;
  private Point pointer = NOWHERE;
  private boolean pressed;

  public Overlay(WindowLayout layout, CommandLabels labels, Consumer<Rectangle> damage) {
    this.layout = layout;
    this.labels = labels;
    this.damage = damage;
    toolbar = new Toolbar(layout, labels);
    line = statusLine();
  }

  public void arrange(WindowLayout layout, CommandLabels labels) {
    damageParts();
    this.layout = layout;
    this.labels = labels;
    toolbar = new Toolbar(layout, labels);
    line = statusLine();
    damageParts();
  }

  public void hint(String next) {
    damageParts();
    hint = next;
    statusIsStale = true;
    status = statusIsNews ? status : null;
    line = statusLine();
    damageParts();
  }

  /** Shows a message in place of the hint. */
  public void report(Status next, long now) {
    Status last = status;

    boolean unread = last != null && last.isProblem() && now - statusSince < UNREAD_NANOS;
    if (last == null || !unread) {
      status = next;
    } else if (!last.text().contains(next.text())) {
      status = new Status(true, last.text() + "\n" + next.text(), next.file());
    }
    damageParts();
    statusSince = now;
    statusIsNews = true;
    statusIsStale = false;
    line = statusLine();
    damageParts();
  }

  public void showRecording(@Nullable RecordingLight light) {
    this.light = light;
    damage.accept(layout.toPixels(RecordingLight.bounds(layout)));
  }

  public boolean sheetIsOpen() {
    return sheetIsOpen;
  }

  public void showSheet(boolean open) {
    sheetIsOpen = open;
    damageParts();
    damage.accept(layout.toPixels(layout.all()));
  }

  /** Follows the mouse, which is null outside the window. */
  public void point(@Nullable Point pixel, boolean down) {
    Point next = pixel == null ? NOWHERE : layout.toPoints(pixel);
    boolean same =
        toolbar.commandAt(next) == toolbar.commandAt(pointer)
            && overStatus(next) == overStatus(pointer)
            && layout.toolbar().contains(next) == layout.toolbar().contains(pointer)
            && (down == pressed || hoveredCommand() == null);
    if (!same) {
      damageParts();
    }
    pointer = next;
    pressed = down;
    if (!same) {
      damageParts();
    }
  }

  public @Nullable Command hoveredCommand() {
    return sheetIsOpen ? null : toolbar.commandAt(pointer);
  }

  /** Returns the capture whose message the mouse is on. */
  public @Nullable String hoveredFile() {
    return status != null && !sheetIsOpen && overStatus(pointer) ? status.file() : null;
  }

  /** Returns whether the mouse is on something that lies over the phone. */
  public boolean hidesPointer() {
    return sheetIsOpen || overStatus(pointer);
  }

  /** Lets time pass, and returns the nanoseconds until it next matters. */
  public long advance(long now) {
    this.now = now;
    if (statusIsNews && now - statusSince >= NEWS_NANOS) {
      if (layout.fullScreen() || !line.bounds(true).equals(line.bounds(false))) {
        damageParts();
      }
      statusIsNews = false;
      if (statusIsStale) {
        hint(hint);
      }
    }
    long wait = statusIsNews ? statusSince + NEWS_NANOS - now : Long.MAX_VALUE;
    if (light == null) {
      return wait;
    }
    if (!light.elapsed(now).equals(lightShows)) {
      lightShows = light.elapsed(now);
      showRecording(light);
    }
    return Math.min(wait, light.nanosToNextSecond(now));
  }

  /** Paints the parts that the clip touches. A full screen shows only those in use. */
  public void paint(Graphics2D g) {
    g.scale(layout.unit(), layout.unit());
    Theme.smooth(g);
    Rectangle clip = g.getClipBounds();
    if ((!layout.fullScreen() || layout.toolbar().contains(pointer))
        && clip.intersects(toolbarBounds())) {
      toolbar.paint(g, hoveredCommand(), pressed);
    }
    if (light != null && clip.intersects(RecordingLight.bounds(layout))) {
      light.paint(g, layout, now);
    }
    if ((!layout.fullScreen() || statusIsOpen()) && clip.intersects(line.bounds(statusIsOpen()))) {
      line.paint(g, statusIsOpen(), overStatus(pointer));
    }
    if (sheetIsOpen) {
      new KeySheet(labels).paint(g, layout.all());
    }
  }

  private StatusLine statusLine() {
    return new StatusLine(status == null ? Status.news(hint) : status, layout);
  }

  private boolean statusIsOpen() {
    return statusIsNews || layout.status().contains(pointer);
  }

  private boolean overStatus(Point point) {
    return line.bounds(statusIsNews).contains(point);
  }

  private Rectangle toolbarBounds() {
    Command hovered = hoveredCommand();
    return hovered == null ? toolbar.bounds() : toolbar.bounds().union(toolbar.tooltip(hovered));
  }

  private void damageParts() {
    damage.accept(layout.toPixels(sheetIsOpen ? layout.all() : toolbarBounds()));
    damage.accept(layout.toPixels(line.bounds(statusIsOpen())));
  }
}
