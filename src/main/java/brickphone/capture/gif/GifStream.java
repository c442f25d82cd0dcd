package brickphone.capture.gif;

import brickphone.clip.CarriedGame;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A GIF that is written front to back. It holds one image back, whose delay may yet grow. */
final class GifStream implements GifSink {
  private final OutputStream out;
  private final CRC32 checksum = new CRC32();
  private byte[] held = new byte[0];

  GifStream(OutputStream out) {
    this.out = out;
  }

  @Override
  public void header(byte[] header) {
    write(header);
  }

  @Override
  public void image(byte[] image) {
    write(held);
    held = image;
  }

  @Override
  public void delay(int centis) {
    System.arraycopy(GifBlocks.delay(centis), 0, held, GifBlocks.DELAY_OFFSET, 2);
  }

  void finish(@Nullable CarriedGame game) {
    write(held);
    if (game != null) {
      write(ReplayBlock.of(game.replay().toText(), game.partStart(), checksum.getValue()));
    }
    write(new byte[] {GifBlocks.TRAILER});
  }

  private void write(byte[] bytes) {
    try {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    checksum.update(bytes);
  }
}
