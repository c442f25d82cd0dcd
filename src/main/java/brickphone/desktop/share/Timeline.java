package brickphone.desktop.share;

import brickphone.clip.Clip;
import brickphone.clip.Footage;
import brickphone.core.Game;
import brickphone.desktop.overlay.Theme;
import brickphone.desktop.overlay.WindowLayout;
import brickphone.text.Times;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The footage as a bar, with marks where the score rose, and handles for a clip's two ends. */
@SuppressWarnings("serial")
final class Timeline extends JPanel {
  private static final int HANDLE = 12;
  private static final int BAR = 32;
  private static final long SECOND = 1000 * Game.MILLI;
  private static final long STEP = SECOND / 10;
  private static final Color CHOSEN = new Color(0x46_CFE984, true);
  private static final String KEYS = "← → move  ·  Alt slides  ·  ↑ ↓ to a score";

  final Handle start = new Handle("Start");
  final Handle end = new Handle("End");

  private final LongConsumer moved;
  private final NavigableSet<Long> marks = new TreeSet<>();
  private long length;
  private int playheadX;

  /** The listener hears where a handle has been moved to. */
  Timeline(LongConsumer moved) {
    super(null);
    this.moved = moved;
    setPreferredSize(new Dimension(0, BAR + 22));
    setToolTipText("Drag a handle to trim the clip, or drag between them to slide it");
    add(start);
    add(end);
    MouseAdapter mouse = new Dragger();
    for (JComponent part : List.of(this, start, end)) {
      part.addMouseListener(mouse);
      part.addMouseMotionListener(mouse);
    }
  }

  void show(Clip clip) {
    Footage.Played game = clip.footage().game();
    marks.clear();
    marks.addAll(game == null ? List.of() : game.scoredAt());
    length = clip.footage().length();
    start.nanos = clip.from();
    end.nanos = clip.to();
    doLayout();
    repaint();
  }

  void playhead(long nanos) {
    if (playheadX != xOf(nanos)) {
      playheadX = xOf(nanos);
      repaint();
    }
  }

  /** The handles lie outside the clip, so that they never cover each other. */
  @Override
  public void doLayout() {
    start.setBounds(xOf(start.nanos) - HANDLE, 0, HANDLE, BAR);
    end.setBounds(xOf(end.nanos), 0, HANDLE, BAR);
  }

  private int span() {
    return Math.max(1, getWidth() - 2 * HANDLE);
  }

  private int xOf(long nanos) {
    return HANDLE + (int) Math.round((double) nanos * span() / Math.max(1, length));
  }

  /**
   * Moves a handle. One that meets the other pushes it along.
   *
   * @param slide whether the other comes too, so that the clip keeps its length
   */
  private void moveTo(Handle handle, long nanos, boolean slide) {
    long least = Math.min(STEP, length);
    if (slide) {
      long by = Math.max(-start.nanos, Math.min(length - end.nanos, nanos - handle.nanos));
      start.nanos += by;
      end.nanos += by;
    } else if (handle.equals(start)) {
      start.nanos = Math.max(0, Math.min(length - least, nanos));
      end.nanos = Math.max(end.nanos, start.nanos + least);
    } else {
      end.nanos = Math.max(least, Math.min(length, nanos));
      start.nanos = Math.min(start.nanos, end.nanos - least);
    }
    doLayout();
    repaint();
    moved.accept(handle.nanos);
  }

  @Override
  protected void paintComponent(Graphics on) {
    super.paintComponent(on);
    Graphics2D g = (Graphics2D) on.create();
    Theme.smooth(g);
    Theme.box(g, new Rectangle(0, 2, getWidth(), BAR - 4), 6, Theme.PANEL);
    g.setColor(CHOSEN);
    g.fillRect(xOf(start.nanos), 2, xOf(end.nanos) - xOf(start.nanos), BAR - 4);
    g.setColor(Theme.WARNING);
    marks.stream().mapToInt(this::xOf).distinct().forEach(x -> g.fillRect(x - 1, BAR - 11, 2, 7));
    g.setColor(Theme.TEXT);
    g.fillRect(playheadX, 2, 1, BAR - 4);
    write(g, "Start " + clock(start.nanos), 0, start.hasFocus());
    write(g, "End " + clock(end.nanos), 1, end.hasFocus());
    if (start.hasFocus() || end.hasFocus()) {
      write(g, KEYS, 0.5, false);
    }
    g.dispose();
  }

  private void write(Graphics2D g, String text, double alignment, boolean bright) {
    g.setColor(bright ? Theme.TEXT : Theme.QUIET);
    int left = (int) ((getWidth() - g.getFontMetrics().stringWidth(text)) * alignment);
    g.drawString(text, left, getHeight() - 4);
  }

  private static String clock(long nanos) {
    long steps = (nanos + STEP / 2) / STEP;
    return Times.clock(steps * STEP / Game.MILLI) + "." + steps % 10;
  }

  /** One end of the clip, which takes the focus and moves by keys. */
  final class Handle extends JComponent implements FocusListener {
    long nanos;

    Handle(String name) {
      setToolTipText(name);
      setFocusable(true);
      setCursor(Cursor.getPredefinedCursor(Cursor.E_RESIZE_CURSOR));
      addFocusListener(this);
      addKeyListener(
          new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent key) {
              long target = target(key);
              if (target != nanos) {
                moveTo(Handle.this, target, key.isAltDown());
              }
            }
          });
    }

    private long target(KeyEvent key) {
      long step = key.isShiftDown() ? SECOND : STEP;
      return switch (key.getKeyCode()) {
        case KeyEvent.VK_LEFT -> nanos - step;
        case KeyEvent.VK_RIGHT -> nanos + step;
        case KeyEvent.VK_PAGE_UP -> nanos - 10 * SECOND;
        case KeyEvent.VK_PAGE_DOWN -> nanos + 10 * SECOND;
        case KeyEvent.VK_UP -> Objects.requireNonNullElse(marks.lower(nanos), nanos);
        case KeyEvent.VK_DOWN -> Objects.requireNonNullElse(marks.higher(nanos), nanos);
        case KeyEvent.VK_HOME -> 0;
        case KeyEvent.VK_END -> length;
        default -> nanos;
      };
    }

    @Override
    protected void paintComponent(Graphics on) {
      Graphics2D g = (Graphics2D) on.create();
      Theme.smooth(g);
      Theme.box(g, new Rectangle(getSize()), 4, hasFocus() ? Theme.ACCENT : Theme.QUIET);
      Theme.box(g, new Rectangle(HANDLE / 2 - 1, 9, 2, BAR - 18), 1, WindowLayout.BACKGROUND);
      g.dispose();
    }

    @Override
    public void focusGained(FocusEvent event) {
      Timeline.this.repaint();
    }

    @Override
    public void focusLost(FocusEvent event) {
      Timeline.this.repaint();
    }
  }

  /** Drags a handle, or the clip between them. A press outside it takes the nearer handle there. */
  private final class Dragger extends MouseAdapter {
    private Handle held = start;
    private int grip;
    private boolean sliding;

    @Override
    public void mousePressed(MouseEvent event) {
      int x = placeOf(event);
      sliding = x >= xOf(start.nanos) && x < xOf(end.nanos);
      held = sliding || 2 * x < xOf(start.nanos) + xOf(end.nanos) ? start : end;
      held.requestFocusInWindow();
      if (sliding || event.getComponent() instanceof Handle) {
        grip = x - xOf(held.nanos);
      } else {
        grip = 0;
        mouseDragged(event);
      }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      double part = (double) (placeOf(event) - grip - HANDLE) / span();
      moveTo(held, part >= 1 ? length : Math.round(part * length / STEP) * STEP, sliding);
    }

    private int placeOf(MouseEvent event) {
      return SwingUtilities.convertPoint(event.getComponent(), event.getPoint(), Timeline.this).x;
    }
  }
}
