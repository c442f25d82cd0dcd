package brickphone.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines as they arrive, from text as people really save it: UTF-8 or UTF-16, with or without
 * a BOM, or Latin-1 as Windows extends it, and with any line ending.
 */
public final class LineReader {
  private final BufferedReader reader;
  private final boolean wide;
  private int number;

  private LineReader(InputStream bytes) throws IOException {
    PushbackInputStream in = new PushbackInputStream(bytes, 2);
    byte[] first = in.readNBytes(2);
    in.unread(first);
    Charset charset = StandardCharsets.ISO_8859_1;
    if (first.length == 2 && ((first[0] == -1 && first[1] == -2) || first[1] == 0)) {
      charset = StandardCharsets.UTF_16LE;
    } else if (first.length == 2 && ((first[0] == -2 && first[1] == -1) || first[0] == 0)) {
      charset = StandardCharsets.UTF_16BE;
    }
    wide = !charset.equals(StandardCharsets.ISO_8859_1);
    reader = new BufferedReader(new InputStreamReader(in, charset));
  }

  /** Reads from a stream that the caller closes, and refuses it once it passes the limit. */
  public static LineReader of(InputStream in, int limitMegabytes) throws IOException {
    return new LineReader(new Limited(in, limitMegabytes));
  }

  /** Reads a whole stream, which the caller closes, with {@code \n} after each line. */
  public static String read(InputStream in, Object name, int limitMegabytes) {
    try {
      LineReader lines = of(in, limitMegabytes);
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
    String text = wide ? line : decode(line);
    // Files that were joined have a BOM in the middle, too.
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Returns the number of the line last read, from 1. */
  public int number() {
    return number;
  }

  private static String decode(String latin1) {
    byte[] bytes = latin1.getBytes(StandardCharsets.ISO_8859_1);
    String utf8 = new String(bytes, UTF_8);
    boolean valid = Arrays.equals(utf8.getBytes(UTF_8), bytes);
    return valid ? utf8 : new String(bytes, Charset.forName("windows-1252"));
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
