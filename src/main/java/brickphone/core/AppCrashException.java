package brickphone.core;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;

/** An app threw, or hung and was abandoned. The cause carries the app's own stack trace. */
public final class AppCrashException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public AppCrashException(Throwable cause) {
    super(cause.toString(), cause);
  }

  @Override
  public synchronized Throwable getCause() {
    return requireNonNull(super.getCause());
  }

  /** Returns the app's own part of the stack, from the call that it made last. */
  public List<StackTraceElement> appStack() {
    List<StackTraceElement> stack = List.of(getCause().getStackTrace());
    int first = 0;
    while (first < stack.size() && !isApp(stack.get(first))) {
      first++;
    }
    int last = first;
    for (int i = first; i < stack.size() && !isPhone(stack.get(i)); i++) {
      last = isApp(stack.get(i)) ? i : last;
    }
    return first == stack.size() ? stack : stack.subList(Math.max(0, first - 1), last + 1);
  }

  /** Returns where in the app it happened, such as {@code Pong.java:12}, or "". */
  public String place() {
    return appStack().stream()
        .filter(call -> isApp(call) && call.getFileName() != null)
        .map(call -> call.getFileName() + ":" + call.getLineNumber())
        .findFirst()
        .orElse("");
  }

  /** Returns the place and the cause, in few enough words for the phone's screen. */
  public String brief() {
    String kind =
        getCause().getClass().getSimpleName().replaceFirst("(?<=.)(Exception|Error)$", "");
    String message = Objects.toString(getCause().getMessage(), "").lines().findFirst().orElse("");
    String why =
        message.isEmpty() ? "" : ": " + message.substring(0, Math.min(200, message.length()));
    return place() + "\n" + kind + why;
  }

  /** Returns the stack trace as an app's author wants it. */
  public String report() {
    StringBuilder report = new StringBuilder(getCause().toString());
    appStack().stream().limit(40).forEach(call -> report.append("\n\tat ").append(call));
    Throwable deeper = getCause().getCause();
    // A cause of the phone's own says nothing more to an author.
    return deeper == null || deeper.getClass().getName().startsWith("brickphone.")
        ? report.toString()
        : report + "\nCaused by: " + new AppCrashException(deeper).report();
  }

  private static boolean isApp(StackTraceElement call) {
    return call.getModuleName() == null && !isPhone(call);
  }

  private static boolean isPhone(StackTraceElement call) {
    String name = call.getClassName();
    return name.startsWith("brickphone.") && !name.startsWith("brickphone.apps.");
  }
}
