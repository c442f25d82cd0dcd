package brickphone.desktop.overlay;

import brickphone.controls.Action;
import brickphone.controls.Command;
import brickphone.controls.CommandLabels;
import brickphone.controls.Keystroke;
import brickphone.core.Game;
import brickphone.shell.ui.Status;
import brickphone.text.Times;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The window's upper layer: toolbar, status line and key sheet. Works in device pixels. Fonts are
 * slow to load, so it only takes notes until it is told to {@link #appear}.
 */
public final class Overlay {
  private static final long SECOND = 1_000_000_000;
  private static final long NEWS_NANOS = 9 * SECOND;

  /** A problem that is younger than this can't have been read, so what follows is added to it. */
  private static final long UNREAD_NANOS = SECOND;

  private static final Point NOWHERE = new Point(-1000, -1000);

  private final Consumer<Rectangle> damage;
  private WindowLayout layout;
  private @Nullable CommandLabels labels;

  private boolean hasFonts;

  // These are null until there are both fonts and labels.
  private @Nullable Toolbar toolbar;
  private @Nullable StatusLine line;

  private @Nullable Status status;
  private long statusSince;
  private boolean statusIsNews;
  private String hint = "";

  /** Whether the screen has changed since the message, which then goes once it has been read. */
  private boolean statusIsStale;

  private boolean recording;
  private long recordingSince;
  private String recordedTime = "";

  private boolean sheetIsOpen;
  private Point pointer = NOWHERE;
  private boolean pressed;

  public Overlay(WindowLayout layout, Consumer<Rectangle> damage) {
    this.layout = layout;
    this.damage = damage;
  }

  /** Shows the controls, and as news whatever was reported before now. */
  public void appear() {
    hasFonts = true;
    statusSince = System.nanoTime();
    statusIsStale = false;
    layOut();
  }

  /** The caller repaints the whole window. */
  public void arrange(WindowLayout next) {
    layout = next;
    layOut();
  }

  public void label(CommandLabels next) {
    damageParts();
    recordingSince = recording ? recordingSince : System.nanoTime();
    recording = next.state().recording();
    labels = next;
    layOut();
  }

  /** Returns what the key sheet says that a key does. */
  public Action action(Keystroke stroke) {
    return labels == null ? Action.NOTHING : labels.keys().action(stroke);
  }

  public void hint(String next) {
    damageParts();
    hint = next;
    statusIsStale = true;
    status = statusIsNews ? status : null;
    layOut();
  }

  /** Shows a message in place of the hint. */
  public void report(Status next) {
    long now = System.nanoTime();
    Status last = status;

    boolean unread =
        last != null && last.isProblem() && (toolbar == null || now - statusSince < UNREAD_NANOS);
    if (last == null || !unread) {
      status = next;
    } else if (!last.text().contains(next.text())) {
      status = new Status(true, last.text() + "\n" + next.text(), next.file());
    }
    damageParts();
    statusSince = now;
    statusIsNews = true;
    statusIsStale = false;
    layOut();
  }

  public boolean sheetIsOpen() {
    return sheetIsOpen;
  }

  public void toggleSheet() {
    sheetIsOpen = toolbar != null && !sheetIsOpen;
    damageParts();
    damage.accept(layout.toPixels(layout.all()));
  }

  /** Follows the mouse, which is null outside the window. */
  public void point(@Nullable Point pixel, boolean down) {
    if (toolbar == null) {
      return;
    }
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
    return sheetIsOpen || toolbar == null ? null : toolbar.commandAt(pointer);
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
    if (toolbar == null) {
      return Long.MAX_VALUE;
    }

    if (statusIsNews && now - statusSince >= NEWS_NANOS) {
      damageParts();
      statusIsNews = false;
      if (statusIsStale) {
        hint(hint);
      }
    }
    long wait = statusIsNews ? statusSince + NEWS_NANOS - now : Long.MAX_VALUE;
    if (!recording) {
      return wait;
    }
    String time = Times.clock((now - recordingSince) / Game.MILLI);
    if (!time.equals(recordedTime)) {
      recordedTime = time;
      damage.accept(layout.toPixels(toolbar.recordingSign()));
    }
    return Math.min(wait, SECOND - (now - recordingSince) % SECOND);
  }

  /** Paints the parts that the clip touches. A full screen shows only those in use. */
  public void paint(Graphics2D g) {
    if (toolbar == null || line == null || labels == null) {
      return;
    }
    g.scale(layout.unit(), layout.unit());
    Theme.smooth(g);
    Rectangle clip = g.getClipBounds();
    if ((!layout.fullScreen() || layout.toolbar().contains(pointer))
        && clip.intersects(toolbarBounds(toolbar))) {
      toolbar.paint(g, hoveredCommand(), pressed);
    }
    if (recording && clip.intersects(toolbar.recordingSign())) {
      toolbar.paintRecordingSign(g, recordedTime);
    }
    if ((!layout.fullScreen() || statusIsOpen()) && clip.intersects(line.bounds(statusIsOpen()))) {
      line.paint(g, statusIsOpen(), overStatus(pointer));
    }
    if (sheetIsOpen) {
      new KeySheet(labels).paint(g, layout.all());
    }
  }

  private void layOut() {
    if (hasFonts && labels != null) {
      toolbar = new Toolbar(layout, labels);
      line = new StatusLine(status == null ? Status.news(hint) : status, layout);
      damageParts();
    }
  }

  private boolean statusIsOpen() {
    return statusIsNews || layout.status().contains(pointer);
  }

  private boolean overStatus(Point point) {
    return line != null && line.bounds(statusIsNews).contains(point);
  }

  private Rectangle toolbarBounds(Toolbar toolbar) {
    Command hovered = hoveredCommand();
    return hovered == null ? toolbar.bounds() : toolbar.bounds().union(toolbar.tooltip(hovered));
  }

  private void damageParts() {
    if (toolbar != null && line != null) {
      damage.accept(layout.toPixels(sheetIsOpen ? layout.all() : toolbarBounds(toolbar)));
      damage.accept(layout.toPixels(toolbar.recordingSign()));
      damage.accept(layout.toPixels(line.bounds(statusIsOpen())));
    }
  }
}
