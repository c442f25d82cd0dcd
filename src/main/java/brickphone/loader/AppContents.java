package brickphone.loader;

import brickphone.core.Program;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that an app is made of, in memory.
 *
 * @param classes the class files by their names in a jar, such as {@code my/Game.class}
 * @param files the pictures and texts, by the names that the app asks for, in order
 * @param unnamed how many files round the app were left out, since nothing names them
 * @param links the files that were named but left out, since they lead out of the app's folder
 */
public record AppContents(
    Program program,
    String mainClass,
    boolean declaresAbout,
    Map<String, byte[]> classes,
    Map<String, byte[]> files,
    long unnamed,
    List<String> links) {

  /** The folder of a packed jar that holds the app. A jar that has it loads as that app. */
  public static final String PACKED_FOLDER = "brickphone/packed/app/";

  /** Returns the entries that a jar needs in order to load as this app. */
  public Map<String, byte[]> packedEntries() {
    Map<String, byte[]> entries = new TreeMap<>();
    String folder = PACKED_FOLDER + AppCode.folderOf(mainClass);
    files.forEach((name, bytes) -> entries.put(folder + name, bytes));
    classes.forEach((name, bytes) -> entries.put(PACKED_FOLDER + name, bytes));
    entries.put(PACKED_FOLDER + AppCode.MAIN_CLASS, mainClass.getBytes(StandardCharsets.UTF_8));
    return entries;
  }

  /** Returns the oldest Java that runs the classes, such as 17. */
  public int javaNeeded() {
    return classes.values().stream()
        .mapToInt(bytes -> ByteBuffer.wrap(bytes).getShort(6) - 44)
        .reduce(AppFile.OLDEST_JAVA, Math::max);
  }
}
