package brickphone.store;

import brickphone.io.Errors;
import brickphone.text.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A file of {@code key = value} lines that a person may edit. Changes leave its other lines as they
 * are, a damaged one is set aside, and one in a newer format is left alone.
 */
final class KeyValueFile {
  private static final int FORMAT = 1;
  private static final int LIMIT_MEGABYTES = 1;

  private final WriteQueue writes;
  private final Path file;
  private final String heading;

  /** Where the values have a form, the pattern that each must match. */
  private final String valuePattern;

  KeyValueFile(WriteQueue writes, Path file, String heading, String valuePattern) {
    this.writes = writes;
    this.file = file;
    this.heading = heading;
    this.valuePattern = valuePattern;
  }

  /** Returns all that can be read. A damaged file is fixed soon after. */
  Map<String, String> read() {
    Contents contents = new Contents();
    if (contents.damage != null && contents.writable) {
      writes.later(() -> update(values -> {}));
    }
    return contents.values;
  }

  /** Changes what is in the file now, which another window may have written. A job for the disk. */
  void update(Consumer<Map<String, String>> change) throws IOException {
    Contents contents = new Contents();
    Map<String, String> values = new LinkedHashMap<>(contents.values);
    change.accept(values);
    if (!contents.writable || (contents.damage == null && values.equals(contents.values))) {
      return;
    }
    if (contents.damage != null) {
      writes.setAside(file, contents.damage);
    }
    StringBuilder text = new StringBuilder();
    if (!contents.hasFormat) {
      text.append("# " + heading + "\nformat = " + FORMAT + "\n\n");
    }
    for (String line : contents.lines) {
      KeyValueLine entry = KeyValueLine.isComment(line) ? null : KeyValueLine.parse(line);
      String value = entry == null ? null : values.get(entry.key());
      if (entry == null || entry.key().equals("format") || entry.value().equals(value)) {
        text.append(line).append('\n');
      } else if (value != null) {
        text.append(new KeyValueLine(entry.key(), value, entry.comment()).toLine()).append('\n');
      }
    }
    values.keySet().removeAll(contents.values.keySet());
    values.forEach(
        (key, value) -> text.append(new KeyValueLine(key, value, "").toLine()).append('\n'));
    WriteQueue.write(file, text.toString());
  }

  /** Returns the first of the keys such as tune.1 and tune.2 that is not taken. */
  static String freeKey(String prefix, Map<String, String> all) {
    int number = 1;
    while (all.containsKey(prefix + number)) {
      number++;
    }
    return prefix + number;
  }

  private final class Contents {
    final List<String> lines = new ArrayList<>();
    final Map<String, String> values = new LinkedHashMap<>();
    @Nullable String damage;
    boolean writable = true;
    boolean hasFormat;

    Contents() {
      if (!Files.exists(file)) {
        return;
      }
      try (InputStream in = Files.newInputStream(file)) {
        if (Files.size(file) > LIMIT_MEGABYTES << 20) {
          damage = file + " is over the limit of " + LIMIT_MEGABYTES + " MB.";
          return;
        }
        LineReader reader = LineReader.of(in, LIMIT_MEGABYTES);
        for (String line = reader.next(); line != null && writable; line = reader.next()) {
          if (take(line)) {
            lines.add(line);
          } else if (damage == null) {
            damage = file + ", line " + reader.number() + ", can't be read.";
          }
        }
      } catch (IOException e) {
        leaveAlone(Errors.cannot("read", file, e).getMessage() + ".");
      }
    }

    private boolean take(String line) {
      if (KeyValueLine.isComment(line)) {
        return line.indexOf(0) < 0;
      }
      KeyValueLine entry = KeyValueLine.parse(line);
      if (entry != null && entry.key().equals("format")) {
        return takeFormat(entry.value());
      }
      if (entry == null || !(valuePattern.isEmpty() || entry.value().matches(valuePattern))) {
        return false;
      }
      values.put(entry.key(), entry.value());
      return true;
    }

    private boolean takeFormat(String format) {
      hasFormat = format.equals(Integer.toString(FORMAT));
      if (!hasFormat && format.matches("[1-9]\\d*")) {
        leaveAlone(file + " is in format " + format + ", from a newer Brickphone.");
      }
      return hasFormat;
    }

    private void leaveAlone(String why) {
      writable = false;
      values.clear();
      writes.report(why + " It is left alone, and changes last only until you quit.");
    }
  }
}
