package brickphone.loader;

import static brickphone.loader.Outcomes.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import brickphone.core.AppCrashException;
import brickphone.core.Frame;
import brickphone.core.Output;
import brickphone.core.Program;
import brickphone.loader.guard.HangException;
import brickphone.loader.guard.Watchdog;
import brickphone.testing.UserApps;
import brickphone.text.BadInputException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WatchdogTest {
  @TempDir Path folder;
  private static final Duration LIMIT = Duration.ofMillis(400);

  private final Watchdog watchdog = new Watchdog(LIMIT);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          static { for (int i = 0; i < 1; ) {} }          | The constructor
          A() { while (true) {} }                         | The constructor
          public About about() { while (true) {} }        | about()
          public void keyUp(Key k) { while (true) {} }    | keyUp()
          public void draw(Screen s) { while (true) {} }  | draw()
          """)
  void abandonsAnyCallThatHangsAndSaysWhere(String members, String call) {
    AppCrashException crash =
        catchThrowableOfType(AppCrashException.class, () -> play(program(members), "tap 1"));

    assertThat(crash.getCause())
        .isInstanceOf(HangException.class)
        .hasMessageStartingWith(call + " hung");
    assertThat(crash.place()).isEqualTo("A.java:3");
    assertThat(crash.appStack().get(0).getClassName()).isEqualTo("A");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "public void keyDown(Key k) { while (true) try { Thread.sleep(9); } catch (Throwable t) {} }",
        "public void keyDown(Key k) { f(90); } long f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }"
      })
  void abandonedCodeStopsEvenIfItCatchesEverythingOrHasNoLoop(String members)
      throws InterruptedException {
    Program program = program(members);
    CountDownLatch left = new CountDownLatch(1);
    Runnable work =
        () -> {
          try {
            play(program, "tap 1");
          } finally {
            left.countDown();
          }
        };

    assertThatThrownBy(() -> program.supervise(work)).isInstanceOf(AppCrashException.class);
    assertThat(left.await(1, TimeUnit.MINUTES)).isTrue();
  }

  @Test
  void workGoesNoFurtherWhenAnAbandonedCallReturns() {
    Semaphore gate = new Semaphore(0);
    CompletableFuture<Boolean> wentOn = new CompletableFuture<>();
    Runnable work =
        () -> {
          try {
            watchdog.call("tick()", gate::acquireUninterruptibly);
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
            new CompletableFuture<>().completeOnTimeout(0, 600, TimeUnit.MILLISECONDS).join();
          }
        };
    Program program = program("public void keyDown(Key k) { phone.score(k.digit()); }");

    assertThat(play(program, "tap 1; tap 2", slow).score()).isEqualTo(2);
    assertThat(threads).singleElement().matches(Thread::isDaemon);
  }

  @Test
  void manyShortCallsAreNoHang() {
    AtomicInteger calls = new AtomicInteger();
    watchdog.supervise(
        () -> {
          while (calls.incrementAndGet() < 100) {
            watchdog.call("tick()", () -> Thread.sleep(8));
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
    Path file = UserApps.save(folder, "A", members);
    AppCode code = new AppCode(file, SourceCompiler.compile(file, new FileStamps()));
    return new UserProgram(code, new Resources(new JarFolder(Map.of(), "")), watchdog);
  }
}
