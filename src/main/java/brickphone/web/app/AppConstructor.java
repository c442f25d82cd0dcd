package brickphone.web.app;

import brickphone.api.App;

/** Lets the page's code compile. Packing replaces this class with one that constructs the app. */
public final class AppConstructor {
  private AppConstructor() {}

  public static native App construct();
}
