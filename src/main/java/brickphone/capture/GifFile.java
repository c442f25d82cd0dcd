package brickphone.capture;

import static java.util.Objects.requireNonNull;

import brickphone.capture.gif.GifBlocks;
import brickphone.capture.gif.GifSink;
import brickphone.io.AtomicFile;
import brickphone.io.Errors;
import brickphone.text.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A GIF on disk that is whole at every instant, however the process ends. */
final class GifFile implements GifSink, Closeable {
  private final GifRecorder.Destination destination;
  private @Nullable Path file;
  private byte[] header = new byte[0];
  private @Nullable SeekableByteChannel channel;
  private long lastImage;
  private long size;

  /** Makes no file until the first image comes. */
  GifFile(GifRecorder.Destination destination) {
    this.destination = destination;
  }

  private static Path create(Path file, byte[] gif) {
    if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
      throw new BadInputException("can't write " + file + ": it is not a plain file");
    }
    AtomicFile.save(file, temporary -> Files.write(temporary, gif));
    return file;
  }

  @Override
  public void header(byte[] bytes) {
    header = bytes;
  }

  @Override
  public void image(byte[] image) {
    try {
      if (channel == null) {
        Path made = destination.create(chosen -> create(chosen, whole(header, image)));
        file = made;
        AtomicFile.retryWhileHeld(
            () -> channel = Files.newByteChannel(made, StandardOpenOption.WRITE));
        lastImage = header.length;
      } else {
        append(image);
        lastImage = size - 1;
      }
      size = lastImage + image.length + 1;
    } catch (IOException e) {
      throw Errors.cannot("write", requireNonNull(file), e);
    }
  }

  /** Readers stop at the old trailer, so that goes last, in a write that cannot be torn. */
  private void append(byte[] image) throws IOException {
    byte[] rest = Arrays.copyOfRange(image, 1, image.length + 1);
    rest[rest.length - 1] = GifBlocks.TRAILER;
    try {
      write(size, rest);
      write(size - 1, new byte[] {image[0]});
    } catch (IOException e) {
      requireNonNull(channel).truncate(size);
      throw e;
    }
  }

  @Override
  public void delay(int centis) {
    try {
      write(lastImage + GifBlocks.DELAY_OFFSET, GifBlocks.delay(centis));
    } catch (IOException e) {
      throw Errors.cannot("write", requireNonNull(file), e);
    }
  }

  private void write(long position, byte[] bytes) throws IOException {
    SeekableByteChannel out = requireNonNull(channel).position(position);
    for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
      out.write(rest);
    }
  }

  private static byte[] whole(byte[] header, byte[] image) {
    ByteBuffer gif = ByteBuffer.allocate(header.length + image.length + 1);
    return gif.put(header).put(image).put((byte) GifBlocks.TRAILER).array();
  }

  /** Returns null until the first image is written. */
  @Nullable Path file() {
    return file;
  }

  /** Returns 0 until the first image is written. */
  long size() {
    return size;
  }

  @Override
  public void close() throws IOException {
    if (channel != null) {
      channel.close();
    }
  }
}
