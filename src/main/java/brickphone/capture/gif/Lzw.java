package brickphone.capture.gif;

import java.util.Arrays;

/** GIF's compression. It jumps along runs of one symbol, which make up most of our pictures. */
final class Lzw {
  private static final int WIDEST = 12;
  private static final int CODES = 1 << WIDEST;

  /** Once the table is full, its worth is judged after every so many codes. */
  private static final int TRIAL = 128;

  /** By code and symbol: the code of the string that is one symbol longer, or 0. */
  private short[] longer = new short[0];

  /** By symbol and length: the code of that run. */
  private final short[][] runs = new short[256][];

  private final int[] longestRun = new int[256];
  private byte[] packed = new byte[CODES];
  private int size;
  private long pending;
  private int pendingBits;
  private int depth;
  private int nextCode;
  private int width;

  /**
   * Packs symbols of so many bits, from 2 to 8. Gives up, and returns false, unless that takes
   * fewer bytes than the limit.
   */
  boolean pack(byte[] symbols, int count, int bits, int limit) {
    begin(bits);
    int at = 0;
    int clearedAt = 0;
    int trialAt = 0;
    int trialCodes = 0;
    int fillingTook = 0;
    while (at < count && size < limit) {
      int first = symbols[at] & 0xFF;
      int run = runAt(symbols, at, Math.min(count, at + longestRun[first]));
      int code = runs[first][run];
      int end = at + run;
      for (int next; end < count && (next = longer[code << bits | (symbols[end] & 0xFF)]) != 0; ) {
        code = next;
        end++;
      }
      put(code);
      if (nextCode < CODES) {
        int following = end == count ? 0 : symbols[end] & 0xFF;
        learn(code, following, following == first && end - at == run);
        fillingTook = end - clearedAt;
        trialAt = end;
        trialCodes = 0;
      } else if (++trialCodes == TRIAL) {
        // A full table is kept for as long as it does better than it did while it filled.
        if ((long) (end - trialAt) * CODES < (long) fillingTook * TRIAL && end < count) {
          put(1 << bits);
          clear();
          clearedAt = end;
        }
        trialAt = end;
        trialCodes = 0;
      }
      at = end;
    }
    put((1 << bits) + 1);
    flush();
    return at == count && size < limit;
  }

  private static int runAt(byte[] symbols, int at, int end) {
    if (end - at < 2 || symbols[at + 1] != symbols[at]) {
      return 1;
    }
    int other = Arrays.mismatch(symbols, at, end - 1, symbols, at + 1, end);
    return other < 0 ? end - at : other + 1;
  }

  private void begin(int bits) {
    depth = bits;
    size = 0;
    pending = 0;
    pendingBits = 0;
    if (longer.length < CODES << bits) {
      longer = new short[CODES << bits];
    }
    clear();
    put(1 << bits);
  }

  private void clear() {
    nextCode = (1 << depth) + 2;
    width = depth + 1;
    Arrays.fill(longer, 0, nextCode << depth, (short) 0);
    for (int symbol = 0; symbol < 1 << depth; symbol++) {
      if (runs[symbol] == null) {
        runs[symbol] = new short[] {0, (short) symbol};
      }
      longestRun[symbol] = 1;
    }
  }

  private void learn(int code, int symbol, boolean isRun) {
    longer[code << depth | symbol] = (short) nextCode;
    Arrays.fill(longer, nextCode << depth, (nextCode + 1) << depth, (short) 0);
    if (isRun) {
      int run = longestRun[symbol];
      if (runs[symbol].length == run + 1) {
        runs[symbol] = Arrays.copyOf(runs[symbol], 2 * run + 2);
      }
      runs[symbol][++longestRun[symbol]] = (short) nextCode;
    }
    if (nextCode++ == 1 << width) {
      width++;
    }
  }

  private void put(int code) {
    pending |= (long) code << pendingBits;
    pendingBits += width;
    if (size + Long.BYTES > packed.length) {
      packed = Arrays.copyOf(packed, 2 * size);
    }
    for (; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE) {
      packed[size++] = (byte) pending;
      pending >>>= Byte.SIZE;
    }
  }

  private void flush() {
    if (pendingBits > 0) {
      packed[size++] = (byte) pending;
    }
  }

  /** Returns what was last packed. */
  byte[] bytes() {
    return Arrays.copyOf(packed, size);
  }
}
