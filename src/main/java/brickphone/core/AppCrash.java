package brickphone.core;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An app threw, or hung and was abandoned. The cause carries the app's own stack trace. */
public final class AppCrash extends RuntimeException {
  private static final long serialVersionUID = 1;

  public AppCrash(Throwable cause) {
    super(cause.toString(), cause);
  }

  @Override
  public synchronized Throwable getCause() {
    return requireNonNull(super.getCause());
  }

  /** Returns the app's own part of the stack: without the phone's calls that led into it. */
  public List<StackTraceElement> appStack() {
    List<StackTraceElement> stack = new ArrayList<>();
    boolean inApp = false;
    for (StackTraceElement call : getCause().getStackTrace()) {
      if (inApp && isPhone(call)) {
        break;
      }
      inApp |= isApp(call);
      stack.add(call);
    }
    return stack;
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
    String kind = getCause().getClass().getSimpleName().replaceFirst("(?<=.)Exception$", "");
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
    return deeper == null
        ? report.toString()
        : report + "\nCaused by: " + new AppCrash(deeper).report();
  }

  private static boolean isApp(StackTraceElement call) {
    return call.getModuleName() == null && !isPhone(call);
  }

  private static boolean isPhone(StackTraceElement call) {
    String name = call.getClassName();
    return name.startsWith("brickphone.") && !name.startsWith("brickphone.apps.");
  }
}
