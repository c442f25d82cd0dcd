package brickphone.web.jdk;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/**
 * Methods that the page calls in place of the JDK's of the same name, which {@code JdkPatches}
 * lists. A receiver is the first parameter.
 */
public final class Replacements {
  private Replacements() {}

  /** TeaVM rounds -2.5 to -3. */
  public static long round(double value) {
    double below = Math.floor(value);
    return (long) (value - below >= 0.5 ? below + 1 : below);
  }

  public static int round(float value) {
    double below = Math.floor(value);
    return (int) (value - below >= 0.5 ? below + 1 : below);
  }

  /** TeaVM rounds 2.5 to 3. */
  public static double rint(double value) {
    double size = Math.abs(value);
    double below = Math.floor(size);
    boolean up = size - below > 0.5 || (size - below == 0.5 && below % 2 != 0);
    return Math.copySign(up ? below + 1 : below, value);
  }

  public static Stream<String> lines(String text) {
    String[] lines = text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1);
    return Arrays.stream(lines, 0, lines.length - (lines[lines.length - 1].isEmpty() ? 1 : 0));
  }

  /** TeaVM has no Windows-1252. Latin-1 has its letters, though not its curly quotes. */
  public static Charset forName(String name) {
    return name.equals("windows-1252") ? StandardCharsets.ISO_8859_1 : Charset.forName(name);
  }

  public static void writeBytes(ByteArrayOutputStream out, byte[] bytes) {
    out.write(bytes, 0, bytes.length);
  }

  /** TeaVM binds no script in a class that it has renamed, so this is not in {@link Normalizer}. */
  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  public static native String normalize(String text, String form);

  public static @Nullable String getModuleName(StackTraceElement call) {
    return call.getClassName().startsWith("java.") ? "java.base" : null;
  }
}
