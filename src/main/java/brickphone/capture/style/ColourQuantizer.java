package brickphone.capture.style;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses a GIF's palette: counts a picture's colours, and finds the few that fit best. */
final class ColourQuantizer {
  private static final int CHANNELS = 3;
  private static final int REFINEMENTS = 3;

  /** The eye's keenness for red, green and blue. */
  private static final int[] KEENNESS = {3, 4, 2};

  /** Some colours: their weight, and the weighted sums of their channels and squares. */
  private static final class Cluster {
    final double[] sums = new double[CHANNELS];
    final double[] squares = new double[CHANNELS];
    double weight;

    void add(int rgb, double more) {
      weight += more;
      for (int c = 0; c < CHANNELS; c++) {
        sums[c] += more * channel(rgb, c);
        squares[c] += more * channel(rgb, c) * channel(rgb, c);
      }
    }

    double spread(int c) {
      return KEENNESS[c] * (squares[c] - sums[c] * sums[c] / weight);
    }

    int mean() {
      int rgb = 0;
      for (double sum : sums) {
        rgb = rgb << 8 | (int) Math.round(sum / weight);
      }
      return rgb;
    }
  }

  private record Sample(int rgb, double weight) {}

  private record Box(List<Sample> samples, Cluster cluster, double spread) {
    static Box of(List<Sample> samples) {
      Cluster cluster = new Cluster();
      samples.forEach(sample -> cluster.add(sample.rgb, sample.weight));
      double spread = cluster.spread(0) + cluster.spread(1) + cluster.spread(2);
      return new Box(samples, cluster, samples.size() > 1 ? spread : 0);
    }
  }

  /** By the top six bits of each channel. */
  private final @Nullable Cluster[] cells = new Cluster[1 << 18];

  void add(int rgb, int weight) {
    int cell = (rgb >> 6 & 0x3F000) | (rgb >> 4 & 0xFC0) | (rgb >> 2 & 0x3F);
    Cluster cluster = cells[cell];
    if (cluster == null) {
      cluster = new Cluster();
      cells[cell] = cluster;
    }
    cluster.add(rgb, weight);
  }

  /** Returns at most so many colours: it cuts the widest box in two, then refines by k-means. */
  int[] palette(int most) {
    List<Sample> samples = new ArrayList<>();
    for (Cluster cell : cells) {
      if (cell != null) {
        samples.add(new Sample(cell.mean(), cell.weight));
      }
    }
    if (samples.isEmpty()) {
      return new int[0];
    }
    List<Box> boxes = new ArrayList<>(List.of(Box.of(samples)));
    while (boxes.size() < most) {
      boxes.sort(Comparator.comparingDouble(Box::spread));
      if (boxes.get(boxes.size() - 1).spread == 0) {
        break;
      }
      boxes.addAll(halves(boxes.remove(boxes.size() - 1)));
    }
    int[] palette = boxes.stream().mapToInt(box -> box.cluster.mean()).toArray();
    for (int i = 0; i < REFINEMENTS; i++) {
      refine(palette, samples);
    }
    return palette;
  }

  private static List<Box> halves(Box box) {
    int widest = Collections.max(List.of(0, 1, 2), Comparator.comparingDouble(box.cluster::spread));
    double middle = box.cluster.sums[widest] / box.cluster.weight;
    Map<Boolean, List<Sample>> sides =
        box.samples.stream()
            .collect(Collectors.partitioningBy(sample -> channel(sample.rgb, widest) < middle));
    return sides.values().stream().map(Box::of).toList();
  }

  private static void refine(int[] palette, List<Sample> samples) {
    Cluster[] clusters = new Cluster[palette.length];
    Arrays.setAll(clusters, i -> new Cluster());
    for (Sample sample : samples) {
      clusters[nearest(palette, 0, sample.rgb)].add(sample.rgb, sample.weight);
    }
    Arrays.setAll(palette, i -> clusters[i].weight == 0 ? palette[i] : clusters[i].mean());
  }

  /** Returns the first of the indices, from one on, whose colour is the most like this one. */
  static int nearest(int[] palette, int from, int rgb) {
    int nearest = from;
    int least = Integer.MAX_VALUE;
    for (int i = from; i < palette.length; i++) {
      int distance = distance(palette[i], rgb);
      if (distance < least) {
        least = distance;
        nearest = i;
      }
    }
    return nearest;
  }

  static int distance(int a, int b) {
    int red = channel(a, 0) - channel(b, 0);
    int green = channel(a, 1) - channel(b, 1);
    int blue = channel(a, 2) - channel(b, 2);
    return KEENNESS[0] * red * red + KEENNESS[1] * green * green + KEENNESS[2] * blue * blue;
  }

  static int channel(int rgb, int c) {
    return rgb >> (16 - 8 * c) & 0xFF;
  }
}
