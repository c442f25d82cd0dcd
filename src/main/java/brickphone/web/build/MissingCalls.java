package brickphone.web.build;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;

/** Words TeaVM's errors, each at the nearest line of the code that its reader can change. */
final class MissingCalls {
  private static final int MOST_SHOWN = 10;

  private record Fault(String file, int line, String text) {
    @Override
    public String toString() {
      return file + (line > 0 ? ":" + line : "") + ": " + text;
    }
  }

  private MissingCalls() {}

  /** Returns a line for each. {@code isOwn} takes the name of a class. */
  static String describe(List<Problem> problems, CallGraph calls, Predicate<String> isOwn) {
    return problems.stream()
        .map(problem -> fault(nearest(problem.getLocation(), calls, isOwn), text(problem)))
        .distinct()
        .sorted(Comparator.comparing(Fault::file).thenComparing(Fault::line))
        .limit(MOST_SHOWN)
        .map(Fault::toString)
        .collect(Collectors.joining("\n"));
  }

  private static Fault fault(@Nullable CallLocation place, String text) {
    if (place == null) {
      return new Fault("somewhere", 0, text);
    }
    TextLocation source = place.getSourceLocation();
    if (source == null || source.getFileName() == null) {
      return new Fault(place.getMethod().getClassName(), 0, text);
    }
    return new Fault(source.getFileName().replaceFirst(".*/", ""), source.getLine(), text);
  }

  private static String text(Problem problem) {
    if (problem.getText().endsWith("was not found")) {
      Object missing = problem.getParams()[0];
      if (missing instanceof MethodReference method) {
        String name = method.getName().equals("<init>") ? "'s constructor" : "." + method.getName();
        String parameters =
            Stream.of(method.getParameterTypes())
                .map(type -> Type.getType(type.toString()).getClassName().replaceFirst(".*\\.", ""))
                .collect(Collectors.joining(", "));
        missing = method.getClassName() + name + "(" + parameters + ")";
      } else if (missing instanceof FieldReference field) {
        missing = field.getClassName() + "." + field.getFieldName();
      }
      return "a page has no " + missing;
    }
    DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
    problem.render(text);
    return "a page can't run this. " + text.getText();
  }

  /** Goes up the callers, since a part of the JDK that is there may need one that is not. */
  private static @Nullable CallLocation nearest(
      @Nullable CallLocation start, CallGraph calls, Predicate<String> isOwn) {
    if (start == null) {
      return null;
    }
    Queue<CallLocation> places = new ArrayDeque<>(List.of(start));
    Set<MethodReference> seen = new HashSet<>();
    while (!places.isEmpty()) {
      CallLocation place = places.remove();
      if (isOwn.test(place.getMethod().getClassName())) {
        return place;
      }
      CallGraphNode called = calls.getNode(place.getMethod());
      if (called != null && seen.add(place.getMethod())) {
        for (CallSite site : called.getCallerCallSites()) {
          for (CallGraphNode caller : site.getCallers()) {
            TextLocation line = site.getLocations(caller).stream().findFirst().orElse(null);
            places.add(new CallLocation(caller.getMethod(), line));
          }
        }
      }
    }
    return start;
  }
}
