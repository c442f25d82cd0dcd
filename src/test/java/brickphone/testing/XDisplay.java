package brickphone.testing;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A private X server with a window manager, whose pixels are read from its own memory. */
public final class XDisplay implements AutoCloseable {
  private final Path folder;
  private final Process server;
  private final String name;
  private final Rectangle bounds;
  private final IntBuffer pixels;
  private final List<Process> clients = new ArrayList<>();

  private XDisplay(int width, int height) throws IOException {
    folder = Files.createTempDirectory("brickphone-display");
    bounds = new Rectangle(width, height);
    List<String> command = new ArrayList<>(List.of("Xvfb", "-fbdir", folder.toString()));
    String options =
        "-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 " + width + "x" + height + "x24";
    command.addAll(List.of(options.split(" ")));
    server = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    name = ":" + requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
    try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
      // The file is in the XWD format, which ends with the pixels.
      long bytes = 4L * width * height;
      ByteBuffer memory = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes);
      pixels = memory.order(ByteOrder.nativeOrder()).asIntBuffer();
    }
    Path managed = folder.resolve("managed");
    spawn("openbox", "--sm-disable", "--startup", "touch '" + managed + "'");
    Await.until("the window manager", () -> Files.exists(managed));
  }

  /** Starts a laptop's screen, or skips the test where that can't be done. */
  public static XDisplay start() {
    return start(1366, 768);
  }

  public static XDisplay start(int width, int height) {
    Tools.require("Xvfb", "openbox", "xdotool");
    try {
      return new XDisplay(width, height);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String name() {
    return name;
  }

  public Rectangle bounds() {
    return new Rectangle(bounds);
  }

  /** Points a program at this display. */
  public ProcessBuilder on(ProcessBuilder program) {
    program.environment().put("DISPLAY", name);
    return program;
  }

  /** Runs a tool to its end, which must be a success, and returns what it printed. */
  public String run(String... command) {
    Jar.Result result = Jar.run(on(new ProcessBuilder(command)));
    assertThat(result.status()).as("%s: %s", List.of(command), result.err()).isZero();
    return result.out();
  }

  /** Starts a program that ends with the display at the latest. */
  public Process spawn(String... command) throws IOException {
    ProcessBuilder program = on(new ProcessBuilder(command)).redirectErrorStream(true);
    program.environment().keySet().removeIf(variable -> variable.startsWith("XDG_"));
    program.environment().put("HOME", folder.toString());
    Process client = program.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    clients.add(client);
    return client;
  }

  /** Opens another program's window, which takes the focus. It stays clear of the phone. */
  public void openAnotherWindow() throws IOException {
    Tools.require("xev");
    spawn("xev", "-geometry", "80x80+0+0");
    run(
        "xdotool",
        "search",
        "--sync",
        "--onlyvisible",
        "--name",
        "Event Tester",
        "windowactivate",
        "--sync");
  }

  /** Returns one pixel as 0xRRGGBB. */
  public int pixel(int x, int y) {
    return pixels.get(y * bounds.width + x) & 0xFFFFFF;
  }

  /** Returns the part of an area that is on the screen. */
  public BufferedImage screenshot(Rectangle wanted) {
    Rectangle area = wanted.intersection(bounds);
    BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
    int[] row = new int[area.width];
    for (int y = 0; y < area.height; y++) {
      pixels.get((area.y + y) * bounds.width + area.x, row);
      image.getRaster().setDataElements(0, y, area.width, 1, row);
    }
    return image;
  }

  @Override
  public void close() throws IOException {
    clients.forEach(client -> client.destroyForcibly().onExit().join());
    server.destroy();
    server.onExit().join();
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }
}
