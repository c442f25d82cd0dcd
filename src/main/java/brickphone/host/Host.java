package brickphone.host;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Runs the phone against the wall clock. It sleeps until a key comes or something is due. */
public final class Host {
  private final Handset handset;
  private final CountDownLatch ended = new CountDownLatch(1);

  /** Prepares the phone on a desk, which is made with the controls that it is to use. */
  public Host(Launch launch, Function<Controls, Desk> desk) {
    handset = new Handset(launch, desk);
  }

  /** Runs on the calling thread until the user quits, or a signal ends the program. */
  public void run() {
    try {
      handset.switchOn();
      Runtime.getRuntime().addShutdownHook(new Thread(this::quitAndWait, "quit"));
      loop();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      try {
        handset.switchOff();
      } finally {
        ended.countDown();
      }
    }
  }

  private void loop() throws InterruptedException {
    while (!handset.isPainted() && handset.isOn()) {
      handset.handle(requireNonNull(handset.inbox.next(Long.MAX_VALUE)));
    }
    Pacer pacer = new Pacer(System.nanoTime());
    while (handset.isOn()) {
      long deadline = handset.deadline();
      Runnable task = handset.inbox.next(pacer.nanosUntil(System.nanoTime(), deadline));
      handset.advanceTo(pacer.now(System.nanoTime(), deadline));
      if (task != null) {
        long began = System.nanoTime();
        handset.handle(task);
        pacer.worked(System.nanoTime() - began);
      }
    }
  }

  private void quitAndWait() {
    handset.inbox.quit();
    try {
      // An app stopped in a debugger must not keep the program from ending.
      ended.await(20, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
