package brickphone.host;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Runs the phone against the wall clock. It sleeps until a key comes or something is due. */
public final class RealTimeLoop {
  private final Session session;
  private final CountDownLatch ended = new CountDownLatch(1);

  /** Prepares the phone on a desk, which is made with the controls that it is to use. */
  public RealTimeLoop(LaunchOptions launch, Function<Controls, Frontend> frontend) {
    session = new Session(launch, frontend);
  }

  /** Runs on the calling thread until the user quits, or a signal ends the program. */
  public void run() {
    try {
      session.switchOn();
      Runtime.getRuntime().addShutdownHook(new Thread(this::quitAndWait, "quit"));
      loop();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      try {
        session.switchOff();
      } finally {
        ended.countDown();
      }
    }
  }

  private void loop() throws InterruptedException {
    while (!session.isPainted() && session.isOn()) {
      session.handle(requireNonNull(session.inputs.next(Long.MAX_VALUE)));
    }
    Pacer pacer = new Pacer(System.nanoTime());
    while (session.isOn()) {
      long deadline = session.deadline();
      Runnable task = session.inputs.next(pacer.nanosUntil(System.nanoTime(), deadline));
      session.advanceTo(pacer.now(System.nanoTime(), deadline));
      if (task != null) {
        long began = System.nanoTime();
        session.handle(task);
        pacer.worked(System.nanoTime() - began);
      }
    }
  }

  private void quitAndWait() {
    session.inputs.quit();
    try {
      // An app stopped in a debugger must not keep the program from ending.
      ended.await(20, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
