package brickphone.loader.guard;

import brickphone.text.Decimals;
import java.time.Duration;
import java.util.Arrays;

/** A call into an app that did not return in time. The stack trace is the app's at that moment. */
public final class HangException extends RuntimeException {
  private static final long serialVersionUID = 1;

  HangException(String call, Duration limit, String advice, StackTraceElement[] stack) {
    super(call + " hung for " + Decimals.shifted(limit.toMillis(), 3) + " s." + advice);
    // The loop guard at the top of the stack is no part of the app.
    int top = 0;
    for (int i = 0; i < stack.length; i++) {
      top = stack[i].getClassName().equals(LoopGuard.class.getName()) ? i + 1 : top;
    }
    setStackTrace(Arrays.copyOfRange(stack, top, stack.length));
  }
}
