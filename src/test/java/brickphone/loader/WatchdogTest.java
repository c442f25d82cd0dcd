package brickphone.loader;

import static brickphone.loader.Outcomes.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import brickphone.core.AppCrashException;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.loader.guard.HangException;
import brickphone.loader.guard.Watchdog;
import brickphone.testing.Await;
import brickphone.testing.UserApps;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WatchdogTest {
  @TempDir Path folder;
  private static final Watchdog HASTY = new Watchdog(Duration.ofMillis(50));

  /** It is made hasty only once a call is stuck, so that a slow machine is never taken for one. */
  private final Watchdog watchdog = new Watchdog(Duration.ofDays(1));

  /** Runs work that gets stuck in a method of the class Stuck, and returns how it was ended. */
  private AppCrashException abandonedIn(String method, Runnable work) {
    Predicate<StackTraceElement> stuck =
        call -> call.getClassName().equals("Stuck") && call.getMethodName().equals(method);
    var outcome = new FutureTask<>(() -> catchThrowableOfType(AppCrashException.class, work::run));
    new Thread(outcome).start();
    Await.until(
        "the app to be in " + method,
        () -> Thread.getAllStackTraces().values().stream().flatMap(Stream::of).anyMatch(stuck));
    watchdog.limitTo(HASTY);
    return assertDoesNotThrow(() -> outcome.get());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          static { for (int i = 0; i < 1; ) {} }         | <clinit> | The constructor
          Stuck() { while (true) {} }                    | <init>   | The constructor
          public About about() { while (true) {} }       | about    | about()
          public void keyUp(Key k) { while (true) {} }   | keyUp    | keyUp()
          public void draw(Screen s) { while (true) {} } | draw     | draw()
          """)
  void abandonsAnyCallThatHangsAndSaysWhere(String members, String method, String call) {
    AppCrashException crash = abandonedIn(method, () -> play(program("Stuck", members), "tap 1"));

    assertThat(crash.getCause())
        .isInstanceOf(HangException.class)
        .hasMessageStartingWith(call + " hung");
    assertThat(crash.place()).isEqualTo("Stuck.java:3");
    assertThat(crash.appStack().get(0).getClassName()).isEqualTo("Stuck");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "public void keyDown(Key k) { while (true) try { Thread.sleep(9); } catch (Throwable t) {} }",
        "public void keyDown(Key k) { f(90); } long f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }"
      })
  void abandonedCodeStopsEvenIfItCatchesEverythingOrHasNoLoop(String members)
      throws InterruptedException {
    Program program = program("Stuck", members);
    CountDownLatch left = new CountDownLatch(1);
    Runnable work =
        () -> {
          try {
            play(program, "tap 1");
          } finally {
            left.countDown();
          }
        };

    assertThat(abandonedIn("keyDown", () -> program.supervise(work))).isNotNull();
    assertThat(left.await(1, TimeUnit.MINUTES)).isTrue();
  }

  @Test
  void workGoesNoFurtherWhenAnAbandonedCallReturns() {
    Semaphore gate = new Semaphore(0);
    CompletableFuture<Boolean> wentOn = new CompletableFuture<>();
    Runnable work =
        () -> {
          try {
            watchdog.call(
                "tick()",
                () -> {
                  watchdog.limitTo(HASTY);
                  gate.acquireUninterruptibly();
                });
            wentOn.complete(true);
          } finally {
            wentOn.complete(false);
          }
        };

    assertThatThrownBy(() -> watchdog.supervise(work)).isInstanceOf(AppCrashException.class);
    gate.release();
    assertThat(wentOn.join()).isFalse();
  }

  @Test
  void aSlowOutputIsNoHangAndAWholeReplayUsesOneDaemonThread() {
    Set<Thread> threads = new HashSet<>();
    Output slow =
        new Output() {
          @Override
          public void score(long nanos, int score) {
            threads.add(Thread.currentThread());
            watchdog.limitTo(HASTY);
            new CompletableFuture<>().completeOnTimeout(0, 200, TimeUnit.MILLISECONDS).join();
            watchdog.limitTo(Watchdog.PATIENT);
          }
        };
    Program program = program("public void keyDown(Key k) { phone.score(k.digit()); }");

    assertThat(play(program, "tap 1; tap 2", slow).score()).isEqualTo(2);
    assertThat(threads).singleElement().matches(Thread::isDaemon);
  }

  @Test
  void manyShortCallsAreNoHang() {
    AtomicInteger calls = new AtomicInteger();
    Watchdog.TWO_SECONDS.supervise(
        () -> {
          while (calls.incrementAndGet() < 100) {
            Watchdog.TWO_SECONDS.call("tick()", () -> Thread.sleep(25));
          }
        });

    assertThat(calls).hasValue(100);
  }

  @Test
  void anOutputsErrorIsNotTheApps() {
    BadInputException full = new BadInputException("the disk is full");
    Output failing =
        new Output() {
          @Override
          public void frame(long nanos, Frame frame) {
            throw full;
          }
        };

    assertThatThrownBy(() -> play(program(""), "", failing)).isSameAs(full);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          phone.score(1 / k.dx()) | java.lang.ArithmeticException: / by zero
          keyDown(k)              | java.lang.StackOverflowError
          System.exit(0)          | Call phone.finish(), not System.exit(0)
          Runtime.getRuntime().exit(0) | Call phone.finish()
          About.named("A").withInstructions(null) | the instructions are null
          Option.named("a", null) | title is null
          Option.named("a", "A").withChoice("b", null) | label is null
          """)
  void aCrashHasTheAppsOwnStack(String statement, String message) {
    Program program = program("public void keyDown(Key k) { " + statement + "; }");
    AppCrashException crash =
        catchThrowableOfType(AppCrashException.class, () -> play(program, "tap 1"));

    assertThat(crash.report()).contains(message).endsWith("at A.keyDown(A.java:3)");
  }

  private Program program(String members) {
    return program("A", members);
  }

  private Program program(String name, String members) {
    Path file = UserApps.save(folder, name, members);
    AppCode code = new AppCode(file, SourceCompiler.compile(file, new FileStamps()));
    return new UserProgram(code, new Resources(new JarFolder(Map.of(), "")), watchdog);
  }
}
