package brickphone.bench;

import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;

/** The least that AWT can do: a window of one colour, which is another while a key is down. */
public final class BareWindow extends Canvas {
  static final int AT_REST = 0x3310AA;
  private static final long serialVersionUID = 1;

  private Color colour = new Color(AT_REST);

  public static void main(String[] size) {
    BareWindow canvas = new BareWindow();
    canvas.setPreferredSize(new Dimension(Integer.parseInt(size[0]), Integer.parseInt(size[1])));
    canvas.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            canvas.turn(Color.RED);
          }

          @Override
          public void keyReleased(KeyEvent event) {
            canvas.turn(new Color(AT_REST));
          }
        });
    Frame frame = new Frame("Bare");
    frame.add(canvas);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    canvas.requestFocusInWindow();
  }

  private void turn(Color next) {
    colour = next;
    paint(getGraphics());
  }

  @Override
  public void paint(Graphics g) {
    g.setColor(colour);
    g.fillRect(0, 0, getWidth(), getHeight());
    getToolkit().sync();
  }
}
