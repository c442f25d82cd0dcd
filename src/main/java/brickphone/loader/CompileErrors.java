package brickphone.loader;

import brickphone.api.App;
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
  private static final Pattern MISSING_TYPE =
      Pattern.compile("(?:cannot find (?:class|variable)|package) (\\p{Lu}\\w*)");

  private CompileErrors() {}

  static AppLoadException toException(SourceFile main, List<? extends Diagnostic<?>> diagnostics) {
    List<? extends Diagnostic<?>> errors =
        diagnostics.stream().filter(one -> one.getKind() == Diagnostic.Kind.ERROR).toList();
    if (errors.isEmpty()) {
      return AppLoadException.of(
          main.path, "can't compile", "the compiler gave up. Nest the code less deeply.");
    }
    StringJoiner report = new StringJoiner("\n");
    for (Diagnostic<?> error : errors.subList(0, Math.min(MOST_SHOWN, errors.size()))) {
      SourceFile source = sourceOf(error, main);
      report.add(source.path + (line(error) > 0 ? ":" + line(error) : "") + ": " + message(error));
      excerpt(source.text, (int) error.getPosition()).ifPresent(report::add);
    }
    if (errors.size() > MOST_SHOWN) {
      report.add("There are more errors after these.");
    }
    Diagnostic<?> first = errors.get(0);
    SourceFile source = sourceOf(first, main);
    if (errors.stream().anyMatch(error -> "compiler.err.doesnt.exist".equals(error.getCode()))) {
      report.add("Besides its own sources, an app can use only the JDK and brickphone.api.");
    } else if (!source.text.contains("brickphone.api")
        && missingTypes(List.of(first)).stream().anyMatch(CompileErrors::isInApi)) {
      report.add("Start the file with: import brickphone.api.*;");
    }
    String brief = message(first).lines().findFirst().orElse("");
    return new AppLoadException(source.path, line(first), brief, report.toString());
  }

  /** Returns the names that the compiler could not find, and that may be those of types. */
  static List<String> missingTypes(List<? extends Diagnostic<?>> diagnostics) {
    return diagnostics.stream()
        .map(error -> MISSING_TYPE.matcher(message(error)))
        .filter(Matcher::lookingAt)
        .map(missing -> missing.group(1))
        .distinct()
        .toList();
  }

  private static boolean isInApi(String type) {
    return App.class.getResource(type + ".class") != null;
  }

  private static SourceFile sourceOf(Diagnostic<?> error, SourceFile main) {
    if (error.getSource() instanceof SourcePath.Neighbour neighbour) {
      return neighbour.read();
    }
    return error.getSource() instanceof SourceFile source ? source : main;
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
