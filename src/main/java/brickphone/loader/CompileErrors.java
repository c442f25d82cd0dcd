package brickphone.loader;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/** Words the compiler's errors for the terminal and for the LCD. */
final class CompileErrors {
  private static final int MOST_SHOWN = 5;
  private static final int LONGEST_LINE = 200;

  private CompileErrors() {}

  static AppLoadException toException(
      Path file, String source, List<? extends Diagnostic<?>> diagnostics) {
    List<? extends Diagnostic<?>> errors =
        diagnostics.stream().filter(one -> one.getKind() == Diagnostic.Kind.ERROR).toList();
    if (errors.isEmpty()) {
      return AppLoadException.of(
          file, "can't compile", "the compiler gave up. Nest the code less deeply.");
    }
    StringJoiner report = new StringJoiner("\n");
    for (Diagnostic<?> error : errors.subList(0, Math.min(MOST_SHOWN, errors.size()))) {
      report.add(file + (line(error) > 0 ? ":" + line(error) : "") + ": " + message(error));
      excerpt(source, (int) error.getPosition()).ifPresent(report::add);
    }
    if (errors.size() > MOST_SHOWN) {
      report.add("There are more errors after these.");
    }
    Diagnostic<?> first = errors.get(0);
    if (errors.stream().anyMatch(error -> needsAnotherFile(file, error))) {
      report.add("An app is one file, and can use only the JDK and brickphone.api.");
    } else if (!source.contains("brickphone.api") && source.contains("App")) {
      report.add("Start the file with: import brickphone.api.*;");
    }
    String brief = message(first).lines().findFirst().orElse("");
    return new AppLoadException(file, line(first), brief, report.toString());
  }

  private static boolean needsAnotherFile(Path file, Diagnostic<?> error) {
    Matcher missing =
        Pattern.compile("cannot find (?:class|variable) (\\w+)\\s").matcher(message(error));
    return "compiler.err.doesnt.exist".equals(error.getCode())
        || (missing.lookingAt() && Files.exists(file.resolveSibling(missing.group(1) + ".java")));
  }

  private static int line(Diagnostic<?> error) {
    return (int) Math.max(0, error.getLineNumber());
  }

  /** Puts what matters on the first line, and names types as the source does. */
  private static String message(Diagnostic<?> error) {
    return error
        .getMessage(Locale.ROOT)
        .replace("\r", "")
        .replaceFirst("^cannot find symbol\\s+symbol:\\s+", "cannot find ")
        .replaceAll("\\b(brickphone\\.api|java\\.lang)\\.(?=[A-Z])", "");
  }

  /** Returns the line at a position, with a caret under the place. */
  private static Optional<String> excerpt(String source, int position) {
    if (position < 0 || position >= source.length()) {
      return Optional.empty();
    }
    int start = source.lastIndexOf('\n', position - 1) + 1;
    String line = source.substring(start, source.indexOf('\n', position));
    if (line.length() > LONGEST_LINE) {
      return Optional.empty();
    }
    String indent = source.substring(start, position).replaceAll("[^\t]", " ");
    return Optional.of(line.replaceAll("[\\p{Cntrl}&&[^\t]]", "?") + "\n" + indent + "^");
  }
}
