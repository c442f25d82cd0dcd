package brickphone.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import brickphone.api.Key;
import brickphone.core.Frame;
import brickphone.render.lcd.LcdStyle;
import brickphone.render.lcd.Rect;
import brickphone.render.phone.PhonePainter;
import brickphone.render.phone.SkinImage;
import brickphone.render.skin.Cover;
import brickphone.render.skin.Skin;
import brickphone.render.skin.Skins;
import brickphone.store.UserDirectories;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The built jar in a real window, worked with real key and mouse events and read from the screen.
 *
 * <pre>{@code
 * try (XDisplay display = XDisplay.start();
 *     LivePhone phone = LivePhone.start(display, folder, "--home", "home")) {
 *   phone.key("Down Return");
 *   phone.awaitFrame(expected);
 *   assertThat(phone.quit().status()).isZero();
 * }
 * }</pre>
 */
public final class LivePhone implements AutoCloseable {
  private static final Map<String, SkinImage> SKINS = new HashMap<>();

  private final XDisplay display;
  private final List<String> command;
  private final Path folder;
  private final SharedSkinCache cache;
  private final Process process;
  private final Path out;
  private final Path err;
  private String window = "";

  private LivePhone(XDisplay display, ProcessBuilder jar) throws IOException {
    this.display = display;
    command = jar.command();
    cache = new SharedSkinCache(jar);
    folder = jar.directory().toPath();
    skipWake(jar);
    out = Files.createTempFile("brickphone", ".out");
    err = Files.createTempFile("brickphone", ".err");
    process = display.on(jar).redirectOutput(out.toFile()).redirectError(err.toFile()).start();
  }

  /** Notes in a new home that the wake has been seen, so that no test waits for it. */
  private void skipWake(ProcessBuilder jar) throws IOException {
    Path settings =
        command.contains("--home")
            ? UserDirectories.at(folder.resolve(option("--home", ""))).settingsFile()
            : Path.of(jar.environment().get("HOME"), ".config/brickphone")
                .resolve(UserDirectories.at(folder).settingsFile().getFileName());
    if (Files.notExists(settings) && !command.contains("play") && !command.contains("watch")) {
      Files.createDirectories(settings.getParent());
      Files.writeString(settings, "wake = off\n");
    }
  }

  /** Runs the jar in a folder, and waits until the phone is painted and has the focus. */
  public static LivePhone start(XDisplay display, Path folder, String... args) throws IOException {
    return start(display, Jar.command(folder, args));
  }

  public static LivePhone start(XDisplay display, ProcessBuilder jar) throws IOException {
    return start(display, jar, "^Brickphone");
  }

  /** Runs a jar whose window's title matches a pattern, which has no spaces. */
  public static LivePhone start(XDisplay display, ProcessBuilder jar, String title)
      throws IOException {

    LivePhone phone = new LivePhone(display, jar);
    try {
      phone.window = Await.until("the window", () -> phone.findWindow(title), id -> !id.isEmpty());
      phone.focus();
      phone.lcd();
      return phone;
    } catch (AssertionError | RuntimeException e) {
      phone.close();
      throw e;
    }
  }

  private String findWindow(String title) throws IOException {
    assertThat(process.isAlive()).as("the phone runs: %s", err()).isTrue();
    String search = "xdotool search --all --onlyvisible --name --pid " + pid() + " " + title;
    String[] words = search.split(" ", -1);
    return Jar.run(display.on(new ProcessBuilder(words))).out().strip();
  }

  /** Runs xdotool with some words, in which WINDOW stands for the phone's window. */
  public String xdotool(String words) {
    return display.run(("xdotool " + words.replace("WINDOW", window)).split(" ", -1));
  }

  /** Taps keys by their X names or codes, such as "Down Return shift+g". */
  public void key(String names) {
    xdotool("key " + names);
  }

  public void focus() {
    xdotool("windowactivate --sync WINDOW");
  }

  /** Clicks a key of the skin. */
  public void click(Key key) {
    Point middle = middleOf(key);
    xdotool("mousemove " + middle.x + " " + middle.y + " click 1");
  }

  public Point middleOf(Key key) {
    Rectangle area = boundsOf(key);
    return new Point((int) area.getCenterX(), (int) area.getCenterY());
  }

  /** Returns where a key of the skin is on the screen. */
  public Rectangle boundsOf(Key key) {
    SeenLcd lcd = lcd();
    Skin skin = Skins.builtIn(option("--skin", Skins.DEFAULT));
    int height = skin.geometry().heightForScale(style(), lcd.scale());
    SkinImage image =
        SKINS.computeIfAbsent(skin.name() + height, id -> skin.rasterise(Cover.ORIGINAL, height));
    Rect screen = PhonePainter.of(image, style(), 0).screen();
    Rect onSkin = image.bounds(key);
    Rectangle area = new Rectangle(onSkin.x(), onSkin.y(), onSkin.width(), onSkin.height());
    Rectangle inside = bounds();
    area.translate(inside.x + lcd.area().x - screen.x(), inside.y + lcd.area().y - screen.y());
    return area;
  }

  /** Returns where the inside of the window is on the screen. */
  public Rectangle bounds() {
    Tools.require("xwininfo");
    String facts = display.run("xwininfo", "-id", window);
    int[] numbers =
        Pattern.compile("(?:Absolute upper-left .|Width|Height): +(-?\\d+)")
            .matcher(facts)
            .results()
            .mapToInt(found -> Integer.parseInt(found.group(1)))
            .toArray();
    return new Rectangle(numbers[0], numbers[1], numbers[2], numbers[3]);
  }

  public BufferedImage screenshot() {
    return display.screenshot(bounds());
  }

  /** Reads the LCD, whose area is within the window. A picture that is fading reads as either. */
  public SeenLcd lcd() {
    return Await.until("the LCD", () -> SeenLcd.in(screenshot(), style()), Optional::isPresent)
        .orElseThrow();
  }

  public Frame frame() {
    return lcd().frame();
  }

  public void awaitFrame(Frame expected) {
    awaitFrame("this picture:\n" + expected, expected::equals);
  }

  public Frame awaitFrame(String what, Predicate<Frame> wanted) {
    return Await.until(what, this::frame, wanted);
  }

  /** Waits for a picture in src/test/resources/screens, such as {@code shell/snake-menu}. */
  public void awaitScreen(String name) throws IOException {
    awaitFrame(Frame.of(Files.readString(Path.of("src/test/resources/screens", name + ".txt"))));
  }

  public String out() throws IOException {
    return new String(Files.readAllBytes(out), UTF_8);
  }

  public String err() throws IOException {
    return new String(Files.readAllBytes(err), UTF_8);
  }

  /** Waits until so many captures have been reported, and returns their files. */
  public List<Path> awaitCaptures(int count) {
    Pattern saved = Pattern.compile("(?m)Saved (.*) \\(.*\\)$");
    return Await.until(
        count + " captures",
        () -> saved.matcher(out()).results().map(line -> folder.resolve(line.group(1))).toList(),
        files -> files.size() >= count);
  }

  public void awaitOut(String text) {
    Await.until(text, this::out, printed -> printed.contains(text));
  }

  public void awaitErr(String text) {
    Await.until(text, this::err, printed -> printed.contains(text));
  }

  public long pid() {
    return process.pid();
  }

  /** Closes the window through the window manager, as a person would. */
  public Jar.Result quit() throws IOException {
    key("alt+F4");
    return awaitEnd();
  }

  /** Sends a signal, such as TERM, INT or KILL, and waits for the end. */
  public Jar.Result signal(String name) throws IOException {
    display.run("sh", "-c", "kill -s " + name + " " + process.pid());
    return awaitEnd();
  }

  public Jar.Result awaitEnd() throws IOException {
    Await.until("the phone to end", () -> !process.isAlive());
    return new Jar.Result(process.exitValue(), out(), err());
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    cache.share();
    Files.deleteIfExists(out);
    Files.deleteIfExists(err);
  }

  private LcdStyle style() {
    return LcdStyle.LCD.withFlat(option("--look", "lcd").equals("flat"));
  }

  private String option(String name, String otherwise) {
    return command.contains(name) ? command.get(command.indexOf(name) + 1) : otherwise;
  }
}
