package brickphone.host;

import brickphone.api.Key;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Carries what a person does, from any thread to the one thread that runs the phone. */
final class InputQueue implements Controls, Executor {
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private final Controls phone;

  InputQueue(Controls phone) {
    this.phone = phone;
  }

  /** Waits for the next task, or returns null when the time is up. */
  @Nullable Runnable next(long nanos) throws InterruptedException {
    return tasks.poll(nanos, TimeUnit.NANOSECONDS);
  }

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
  }

  @Override
  public void painted() {
    execute(phone::painted);
  }

  @Override
  public void press(Object source, Key inGame, Key inMenus) {
    execute(() -> phone.press(source, inGame, inMenus));
  }

  @Override
  public void release(Object source) {
    execute(() -> phone.release(source));
  }

  @Override
  public void run(Command command) {
    execute(() -> phone.run(command));
  }

  @Override
  public void rewind(boolean held) {
    execute(() -> phone.rewind(held));
  }

  @Override
  public void focusLost() {
    execute(phone::focusLost);
  }

  @Override
  public void open(Path file) {
    execute(() -> phone.open(file));
  }

  @Override
  public void paste(String text) {
    execute(() -> phone.paste(text));
  }

  @Override
  public void remember(String setting, String value) {
    execute(() -> phone.remember(setting, value));
  }

  @Override
  public void quit() {
    execute(phone::quit);
  }
}
