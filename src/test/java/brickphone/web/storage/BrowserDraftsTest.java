package brickphone.web.storage;

import brickphone.shell.storage.Storage;
import brickphone.testing.DraftsContract;
import java.time.LocalDate;

class BrowserDraftsTest extends DraftsContract {
  private final FakeKeyValues browser = new FakeKeyValues();

  @Override
  protected Storage window() {
    return new BrowserStorage(browser, "brickphone", () -> LocalDate.EPOCH, problem -> {});
  }

  @Override
  protected void settle() {}

  @Override
  protected void fill() {
    browser.full = true;
  }
}
