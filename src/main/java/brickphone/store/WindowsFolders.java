package brickphone.store;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import com.sun.jna.win32.StdCallLibrary;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;

/** Asks Windows for a known folder, which the user or OneDrive may have moved. It loads JNA. */
final class WindowsFolders {
  /** FOLDERID_Pictures, 33E28130-4E1E-4676-835A-98395C3BC3BB, as its bytes lie in memory. */
  private static final String PICTURES = "3081E2331E4E7646835A98395C3BC3BB";

  /** KF_FLAG_DONT_VERIFY: the folder need not exist yet. */
  private static final int DONT_VERIFY = 0x4000;

  private WindowsFolders() {}

  static Path pictures() {
    try {
      PointerByReference name = new PointerByReference();
      Object[] query = {HexFormat.of().parseHex(PICTURES), DONT_VERIFY, Pointer.NULL, name};
      int result = call("shell32", "SHGetKnownFolderPath", query);
      try {
        if (result == 0) {
          return Path.of(name.getValue().getWideString(0));
        }
      } finally {
        call("ole32", "CoTaskMemFree", name.getValue());
      }
    } catch (LinkageError | InvalidPathException e) {
      // A locked-down system may refuse JNA's library. Then the usual place is the best guess.
    }
    return Path.of(System.getProperty("user.home"), "Pictures");
  }

  private static int call(String library, String function, Object... arguments) {
    return NativeLibrary.getInstance(library)
        .getFunction(function, StdCallLibrary.STDCALL_CONVENTION)
        .invokeInt(arguments);
  }
}
