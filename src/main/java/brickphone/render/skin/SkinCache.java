package brickphone.render.skin;

import brickphone.io.AtomicFile;
import brickphone.render.phone.SkinImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps drawn skins on disk, so that a launch needs no SVG renderer and no image decoder. A cache
 * that is damaged or can't be written only costs time.
 */
public final class SkinCache {
  /** Raise this whenever the same skin would be drawn or stored differently. */
  private static final int VERSION = 5;

  private static final String MEASUREMENT = "proportions";
  private static final long MAX_BYTES = 96L << 20;

  /** What even the smallest file counts as, which bounds their number too. */
  private static final long LEAST_BYTES = 64 << 10;

  private final Path folder;
  private final long maxBytes;

  SkinCache(Path folder, long maxBytes) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }

  /** Returns a cache in its own folder within this one. Neither need exist. */
  public static SkinCache in(Path cacheFolder) {
    return new SkinCache(cacheFolder.resolve("skin-images"), MAX_BYTES);
  }

  /** As {@link Skin#measurement}. */
  Measurement measurement(Skin skin) {
    Path file = file(skin, MEASUREMENT);
    List<int[]> kept = read(file);
    if (!kept.isEmpty()) {
      return Measurement.fromInts(kept);
    }
    Measurement measurement = skin.measurement();
    write(file, measurement.toInts());
    return measurement;
  }

  boolean hasMeasured(Skin skin) {
    return !read(file(skin, MEASUREMENT)).isEmpty();
  }

  /** Returns a picture only if it is in the cache. */
  Optional<SkinImage> kept(Skin skin, Cover cover, int height) {
    List<int[]> kept = read(file(skin, cover, height));
    return kept.isEmpty() ? Optional.empty() : Optional.of(SkinImage.fromInts(kept.iterator()));
  }

  /** As {@link Skin#rasterise}. */
  public SkinImage image(Skin skin, Cover cover, int height) {
    Optional<SkinImage> kept = kept(skin, cover, height);
    if (kept.isPresent()) {
      return kept.get();
    }
    SkinImage image = skin.rasterise(cover, height);
    write(file(skin, cover, height), image.toInts());
    return image;
  }

  private Path file(Skin skin, Cover cover, int height) {
    return file(skin, Integer.toHexString(cover.colour().orElse(-1)) + "-" + height);
  }

  private Path file(Skin skin, String variant) {
    return folder.resolve("v" + VERSION + "-" + skin.fingerprint() + "-" + variant);
  }

  private static List<int[]> read(Path file) {
    List<int[]> kept = IntFile.read(file);
    try {
      Files.setLastModifiedTime(file, FileTime.fromMillis(System.currentTimeMillis()));
    } catch (IOException e) {
      // The time only decides what is dropped first.
    }
    return kept;
  }

  private void write(Path file, List<int[]> arrays) {
    try {
      Files.createDirectories(folder);
      AtomicFile.write(file, temporary -> IntFile.write(temporary, arrays));
      dropLeastUsed();
    } catch (IOException | UncheckedIOException e) {
      // The next launch draws the skin again.
    }
  }

  private void dropLeastUsed() throws IOException {
    Map<Path, FileTime> used = new HashMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        used.put(file, Files.getLastModifiedTime(file));
      }
    }
    List<Map.Entry<Path, FileTime>> latestFirst = new ArrayList<>(used.entrySet());
    latestFirst.sort(Map.Entry.<Path, FileTime>comparingByValue().reversed());
    long bytes = 0;
    for (Map.Entry<Path, FileTime> entry : latestFirst) {
      bytes += Math.max(LEAST_BYTES, Files.size(entry.getKey()));
      if (bytes > maxBytes) {
        Files.deleteIfExists(entry.getKey());
      }
    }
  }
}
