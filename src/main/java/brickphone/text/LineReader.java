package brickphone.text;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines as they arrive, with any line ending. A text is UTF-16 if its BOM says so, and
 * otherwise UTF-8. Any other bytes become U+FFFD, which callers refuse where it would do harm.
 */
public final class LineReader {
  public static final String NOT_UTF_8 = "this is not UTF-8. Save the file as UTF-8.";

  private final BufferedReader reader;
  private int number;

  /** Reads from a stream that the caller closes, and refuses it once it passes the limit. */
  public LineReader(InputStream in, int limitMegabytes) throws IOException {
    BOMInputStream bytes =
        new BOMInputStream(
            new Limited(in, limitMegabytes),
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE);
    String charset = Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8");
    reader = new BufferedReader(new InputStreamReader(bytes, charset));
  }

  /** Returns whether some of a text was bytes that are not UTF-8. */
  public static boolean isGarbled(String text) {
    return text.indexOf('\uFFFD') >= 0;
  }

  /** Returns a text with a question mark for each place that {@link #isGarbled}. */
  public static String withQuestionMarks(String text) {
    return text.replace('\uFFFD', '?');
  }

  /** Refuses a text that {@link #isGarbled}, by its file's name and its line. */
  public static void checkUtf8(String text, Object name) {
    if (isGarbled(text)) {
      int line = text.substring(0, text.indexOf('\uFFFD')).split("\n", -1).length;
      throw new BadInputException(NOT_UTF_8).at(name + ", line " + line);
    }
  }

  /** Reads a whole stream, which the caller closes, with {@code \n} after each line. */
  public static String read(InputStream in, Object name, int limitMegabytes) {
    try {
      LineReader lines = new LineReader(in, limitMegabytes);
      StringBuilder text = new StringBuilder();
      for (String line = lines.next(); line != null; line = lines.next()) {
        text.append(line).append('\n');
      }
      return text.toString();
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    }
  }

  public static void checkSize(long bytes, int limitMegabytes) throws IOException {
    if (bytes > (long) limitMegabytes << 20) {
      throw new IOException("it is over the limit of " + limitMegabytes + " MB");
    }
  }

  /** Returns the next line without its ending, or null after the last. */
  public @Nullable String next() throws IOException {
    String line = reader.readLine();
    if (line == null) {
      return null;
    }
    number++;
    // Files that were joined have a BOM in the middle, too.
    return line.startsWith("\uFEFF") ? line.substring(1) : line;
  }

  /** Returns the number of the line last read, from 1. */
  public int number() {
    return number;
  }

  private static final class Limited extends FilterInputStream {
    private final int limitMegabytes;
    private long count;

    Limited(InputStream in, int limitMegabytes) {
      super(in);
      this.limitMegabytes = limitMegabytes;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read = in.read(buffer, offset, length);
      count += Math.max(0, read);
      checkSize(count, limitMegabytes);
      return read;
    }
  }
}
