package brickphone.host;

import brickphone.controls.Command;
import brickphone.io.Workers;
import brickphone.loader.AppFile;
import brickphone.session.Hints;
import brickphone.session.Input;
import brickphone.session.Pacer;
import brickphone.session.Session;
import brickphone.shell.settings.Settings;
import brickphone.shell.ui.Status;
import brickphone.store.FileStorage;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Builds a {@link Session} on the home folder, and drives it by the wall clock. It sleeps until an
 * input comes or something is due.
 */
public final class RealTimeLoop {
  private final LaunchOptions launch;
  private final BlockingQueue<Consumer<Session>> tasks = new LinkedBlockingQueue<>();
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile Runnable holdCaptures = () -> {};
  private boolean painted;

  public RealTimeLoop(LaunchOptions launch) {
    this.launch = launch;
  }

  /** Queues an input, from any thread. */
  public void send(Input input) {
    tasks.add(session -> session.handle(input));
    if (input instanceof Input.Run run && run.action() == Command.QUIT) {
      Workers.start("slow quit", this::stopWaitingForApps);
    }
  }

  /** Quits, from any thread, and lets nothing else run until the game is saved. */
  public void quitUrgently() {
    holdCaptures.run();
    send(new Input.Run(Command.QUIT));
  }

  /** Starts the phone's clock, from any thread, once the phone is on the screen. */
  public void painted() {
    tasks.add(session -> painted = true);
  }

  /** Runs on the calling thread until the user quits, or a signal ends the program. */
  public void run(DesktopFrontend frontend) {
    Consumer<String> problems = text -> frontend.report(Status.problem(text));
    Workers.reportTo(problems);
    FileStorage storage = new FileStorage(launch.home(), problems);
    Settings settings = new Settings(launch.defaults()).with(storage.settings());
    CaptureService captures = new CaptureService(launch, frontend);
    holdCaptures = captures::holdBack;
    Session session =
        new Session(
            storage,
            settings.with(launch.overrides()),
            launch.opening().programs(),
            new SystemEnvironment(launch.home()),
            captures,
            frontend);
    try {
      Workers.atExit("quit", this::quitAndWait);
      session.handle(launch.opening().first());
      if (launch.record() != null) {
        session.handle(new Input.Run(Command.RECORD));
      }
      while (!painted && session.isOn()) {
        tasks.take().accept(session);
      }
      session.handle(new Input.UseDevice(Hints.Device.KEYBOARD));
      storage.check(launch.opening().programs());
      Workers.start("tidy", storage::tidy);
      new UserAppLoader(launch, this::send, problems).start();
      loop(session);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      try {
        session.close();
      } finally {
        if (!storage.flush()) {
          problems.accept("some changes could not be saved. What was saved before is kept.");
        }
        captures.finish();
        ended.countDown();
      }
    }
  }

  private void loop(Session session) throws InterruptedException {
    Pacer pacer = new Pacer(System.nanoTime());
    while (session.isOn()) {
      long deadline = session.deadline();
      Consumer<Session> task =
          tasks.poll(pacer.nanosUntil(System.nanoTime(), deadline), TimeUnit.NANOSECONDS);
      session.advanceTo(pacer.now(System.nanoTime(), deadline));
      if (task != null) {
        long began = System.nanoTime();
        task.accept(session);
        pacer.worked(System.nanoTime() - began);
      }
    }
  }

  /** With --no-timeout, an app that hangs would hold the phone's thread for ever. */
  private void stopWaitingForApps() {
    if (!endsWithin(1)) {
      AppFile.restoreTimeouts();
    }
  }

  private void quitAndWait() {
    quitUrgently();
    // A debugger or a lost drive must not keep the program from ending.
    endsWithin(20);
  }

  private boolean endsWithin(int seconds) {
    try {
      return ended.await(seconds, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
