package brickphone.web.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import brickphone.text.BadInputException;
import brickphone.text.Json;
import brickphone.text.LineReader;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A file of every item that a page has stored, whether or not this release knows what it is for.
 * docs/web.md gives the format, and {@link BackupMerge} brings one into a browser.
 *
 * @param page the name that the page stores its items under
 */
public record Backup(String page, Map<String, String> items) {
  private static final String HEADER = "brickphone backup ";
  private static final String VERSION = "1";
  private static final String END = "end";

  /** Browsers let a site store about 5 million characters. */
  private static final int LIMIT_MEGABYTES = 16;

  /** Takes all that is stored, and all that is still waiting for room. */
  public static Backup of(String page, BrowserStorage storage) {
    return new Backup(page, storage.items.under(""));
  }

  public byte[] toBytes() {
    StringBuilder text = new StringBuilder(HEADER + VERSION + "\n" + Json.quote(page) + "\n");
    items.forEach((key, value) -> text.append(Json.quote(key) + " " + Json.quote(value) + "\n"));
    return text.append(END + "\n").toString().getBytes(UTF_8);
  }

  /** Looks at the start of a file, which an editor may have given a BOM or saved as UTF-16. */
  public static boolean isOne(byte[] file) {
    String start = new String(file, 0, Math.min(file.length, 64), UTF_8);
    return start.replaceAll("[^ -~]", "").strip().startsWith(HEADER);
  }

  /** Reads a whole backup, or throws a {@link BadInputException}. */
  public static Backup read(String name, byte[] file) {
    String text = LineReader.read(new ByteArrayInputStream(file), name, LIMIT_MEGABYTES);
    List<String> lines = text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    if (!lines.get(0).equals(HEADER + VERSION)) {
      throw BadInputException.tooNew(name + " is a backup that needs a later release.");
    } else if (lines.size() < 3 || !lines.get(lines.size() - 1).equals(END)) {
      throw new BadInputException(name + " is cut short. Get the whole backup.");
    }
    try {
      Map<String, String> items = new TreeMap<>();
      for (String line : lines.subList(2, lines.size() - 1)) {
        StringBuilder key = new StringBuilder();
        String value = line.substring(Json.unquote(line, 0, key)).strip();
        items.put(key.toString(), Json.unquote(value));
      }
      return new Backup(Json.unquote(lines.get(1)), items);
    } catch (BadInputException spoilt) {
      throw new BadInputException(name + " is damaged. Open the backup as it was saved.");
    }
  }
}
