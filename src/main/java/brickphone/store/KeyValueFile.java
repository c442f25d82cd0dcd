package brickphone.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.text.LineReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file of {@code key = value} lines that a person may edit. Changes leave its other lines as they
 * are, a damaged one is set aside, and one in a newer format is left alone.
 */
final class KeyValueFile {
  /** What the lines of one kind of file mean. */
  interface Syntax {
    /** Returns what a line says, or null if it is damaged. The entries so far are given. */
    @Nullable KeyValueLine parse(String line, Map<String, String> earlier);

    default boolean isComment(String line) {
      return KeyValueLine.isComment(line);
    }
  }

  static final Syntax PLAIN = (line, earlier) -> KeyValueLine.parse(line);
  static final String FORMAT_KEY = "format";
  static final int LIMIT_MEGABYTES = 1;

  private static final int FORMAT = 1;

  private final Disk disk;
  private final WriteQueue writes;
  private final Path file;
  private final String heading;
  private final Syntax syntax;

  /** The changes that are not yet on the disk, oldest first. */
  private final List<Consumer<Map<String, String>>> changes = new ArrayList<>();

  /** What the file held when it was last read, with those changes made. Never changed in place. */
  private @Nullable Map<String, String> entries;

  private boolean unread;
  private @Nullable KeyValueFile savedFirst;
  private volatile boolean leftAlone;

  KeyValueFile(Disk disk, WriteQueue writes, Path file, String heading, Syntax syntax) {
    this.disk = disk;
    this.writes = writes;
    this.file = file;
    this.heading = heading;
    this.syntax = syntax;
  }

  /** Has this file's changes wait until another's are on the disk. */
  void saveAfter(KeyValueFile other) {
    savedFirst = other;
  }

  /** If the first reading failed, no change is ever written, nor whatever waits for one. */
  void leaveAloneIfUnread() {
    entries();
    leftAlone = unread;
  }

  /** Returns the entries, with every change made, saved or not. A damaged file is soon mended. */
  synchronized Map<String, String> entries() {
    if (entries == null) {
      Contents found = read(/* anew= */ false);
      unread = !found.readable;
      entries = found.values;
      if (found.damage != null) {
        writes.later(file, this::refresh);
      }
    }
    return Collections.unmodifiableMap(entries);
  }

  /** Returns an entry as the disk has it now, unless this window's changes are still to come. */
  synchronized String readAgain(String key) {
    Map<String, String> known = entries();
    if (isSaved()) {
      Contents found = read(/* anew= */ true);
      entries = found.readable ? found.values : known;
    }
    return entries().getOrDefault(key, "");
  }

  private Contents read(boolean anew) {
    try {
      return new Contents(
          anew ? disk.read(file, LIMIT_MEGABYTES) : disk.lastSeen(file, LIMIT_MEGABYTES));
    } catch (IOException e) {
      writes.cannotRead(file, e);
      return new Contents();
    }
  }

  /**
   * Changes the entries now, and later the file as it then is, after any other window's writing.
   */
  synchronized void change(Consumer<Map<String, String>> change) {
    entries = changed(entries(), List.of(change));
    changes.add(change);
    writes.later(file, this::refresh);
  }

  synchronized boolean isSaved() {
    return changes.isEmpty();
  }

  /** Writes the changes that are waiting, if there are any. A job for the disk. */
  void save() throws IOException {
    if (!isSaved()) {
      refresh();
    }
  }

  /** Reads the file again, and writes it if it has changes or damage. A job for the disk. */
  void refresh() throws IOException {
    List<Consumer<Map<String, String>>> batch = waitingChanges();
    if (savedFirst != null) {
      savedFirst.save();
    }
    Contents old = new Contents(disk.read(file, LIMIT_MEGABYTES));
    if ((leftAlone || !old.readable) && !batch.isEmpty()) {
      throw new WriteQueue.LeftAloneException();
    }
    Map<String, String> values = changed(old.values, batch);
    if (old.damage != null || !values.equals(old.values)) {
      byte[] bytes = old.textWith(values).getBytes(UTF_8);
      LineReader.checkSize(bytes.length, LIMIT_MEGABYTES);
      String loss = old.damage == null && old.garbled ? file + " was not UTF-8." : old.damage;
      if (loss == null) {
        disk.write(file, bytes);
      } else {
        writes.report(loss + " " + disk.setAside(file, () -> disk.write(file, bytes)));
      }
    }
    synchronized (this) {
      changes.subList(0, batch.size()).clear();
      entries = changed(values, waitingChanges());
    }
  }

  private synchronized List<Consumer<Map<String, String>>> waitingChanges() {
    return List.copyOf(changes);
  }

  private static Map<String, String> changed(
      Map<String, String> values, List<Consumer<Map<String, String>>> changes) {
    Map<String, String> changed = new LinkedHashMap<>(values);
    changes.forEach(change -> change.accept(changed));
    return changed;
  }

  /** Returns a key such as tune.3 that follows all those that are taken, so that order is kept. */
  static String freeKey(String prefix, Map<String, String> all) {
    long highest = 0;
    Matcher numbered = Pattern.compile(Pattern.quote(prefix) + "(\\d{1,18})").matcher("");
    for (String key : all.keySet()) {
      if (numbered.reset(key).matches()) {
        highest = Math.max(highest, Long.parseLong(numbered.group(1)));
      }
    }
    return prefix + (highest + 1);
  }

  /** A line as it was typed, and its entry unless it is a comment or the format. */
  private record Line(String text, @Nullable KeyValueLine entry) {}

  private final class Contents {
    final List<Line> lines = new ArrayList<>();
    final Map<String, String> values = new LinkedHashMap<>();
    @Nullable String damage;
    boolean garbled;
    boolean readable;
    boolean hasFormat;

    Contents() {}

    Contents(Optional<byte[]> found) throws IOException {
      readable = true;
      byte[] bytes = found.orElse(new byte[0]);
      if (bytes.length > LIMIT_MEGABYTES << 20) {
        damage = file + " is over the limit of " + LIMIT_MEGABYTES + " MB.";
        return;
      }
      LineReader reader = new LineReader(new ByteArrayInputStream(bytes), LIMIT_MEGABYTES);
      boolean told = false;
      for (String line = reader.next(); line != null && readable; line = reader.next()) {
        if (!take(LineReader.withQuestionMarks(line)) && damage == null) {
          damage = file + ", line " + reader.number() + ", can't be read.";
        }
        garbled |= LineReader.isGarbled(line);
        if (!told && isValueGarbled(line)) {
          told = true;
          writes.report(file + ", line " + reader.number() + ": " + LineReader.NOT_UTF_8);
        }
      }
    }

    private boolean isValueGarbled(String line) {
      if (!LineReader.isGarbled(line) || syntax.isComment(line)) {
        return false;
      }
      KeyValueLine entry = syntax.parse(line, values);
      return entry == null || LineReader.isGarbled(entry.key() + entry.value());
    }

    private boolean take(String line) {
      if (line.indexOf(0) >= 0) {
        return false;
      } else if (syntax.isComment(line) || takeFormat(line)) {
        lines.add(new Line(line, null));
        return true;
      }
      KeyValueLine entry = syntax.parse(line, values);
      if (entry == null || entry.key().equals(FORMAT_KEY)) {
        return false;
      }
      lines.add(new Line(line, entry));
      values.put(entry.key(), entry.value());
      return true;
    }

    private boolean takeFormat(String line) {
      KeyValueLine entry = KeyValueLine.parse(line);
      if (entry == null || !entry.key().equals(FORMAT_KEY) || !entry.value().matches("[1-9]\\d*")) {
        return false;
      }
      hasFormat = true;
      if (!entry.value().equals(Integer.toString(FORMAT))) {
        readable = false;
        damage = null;
        values.clear();
        writes.report(
            file
                + " is in format "
                + entry.value()
                + ", from a newer Brickphone. It is left alone, and changes last only until you"
                + " quit.");
      }
      return true;
    }

    String textWith(Map<String, String> wanted) {
      StringBuilder text = new StringBuilder();
      if (!hasFormat) {
        text.append("# " + heading + "\n" + FORMAT_KEY + " = " + FORMAT + "\n\n");
      }
      for (Line line : lines) {
        KeyValueLine entry = line.entry();
        String value = entry == null ? null : wanted.get(entry.key());
        if (entry == null || (value != null && value.equals(values.get(entry.key())))) {
          text.append(line.text()).append('\n');
        } else if (value != null) {
          text.append(new KeyValueLine(entry.key(), value, entry.comment()).toLine()).append('\n');
        }
      }
      wanted.forEach(
          (key, value) -> {
            if (!values.containsKey(key)) {
              text.append(new KeyValueLine(key, value, "").toLine()).append('\n');
            }
          });
      return text.toString();
    }
  }
}
