package brickphone.testing;

import brickphone.shell.storage.Storage;

class FakeStorageTest extends StorageContract {
  private final Storage storage = new FakeStorage();

  @Override
  protected Storage launch() {
    return storage;
  }
}
