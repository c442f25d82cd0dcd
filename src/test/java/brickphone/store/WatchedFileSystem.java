package brickphone.store;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The real file system, with a watcher that sees each operation first and may make it fail. */
final class WatchedFileSystem extends FileSystemProvider {
  interface Watcher {
    void before(String operation, Path file) throws IOException;
  }

  private final Watcher watcher;
  private final FileSystem system = new Identity();

  private WatchedFileSystem(Watcher watcher) {
    this.watcher = watcher;
  }

  /** Returns a path to the same folder, through which everything is watched. */
  static Path of(Path folder, Watcher watcher) {
    return new WatchedFileSystem(watcher).wrap(folder);
  }

  private Path wrap(Path real) {
    return proxy(Path.class, new WatchedPath(real));
  }

  private static Path real(Path path) {
    return Proxy.isProxyClass(path.getClass())
        ? ((WatchedPath) Proxy.getInvocationHandler(path)).real
        : path;
  }

  private Path watch(String operation, Path path) throws IOException {
    watcher.before(operation, real(path));
    return real(path);
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(null, new Class<?>[] {type}, handler));
  }

  private static Object call(Object target, Method method, Object[] args) throws Throwable {
    try {
      return method.invoke(target, args);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  private final class WatchedPath implements InvocationHandler {
    private final Path real;

    WatchedPath(Path real) {
      this.real = real;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
      if (method.getName().equals("getFileSystem")) {
        return system;
      }
      Object[] plain =
          args == null
              ? null
              : Arrays.stream(args).map(arg -> arg instanceof Path p ? real(p) : arg).toArray();
      Object result = call(real, method, plain);
      return result instanceof Path path ? wrap(path) : result;
    }
  }

  /** Each write takes only part of its bytes, so that a failure can leave a torn file. */
  @Override
  public SeekableByteChannel newByteChannel(
      Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    SeekableByteChannel channel = Files.newByteChannel(watch("open", path), options, attributes);
    return proxy(
        SeekableByteChannel.class,
        (proxy, method, args) -> {
          if (method.getName().equals("write") && channel.position() == 0) {
            ByteBuffer bytes = (ByteBuffer) args[0];
            int half = channel.write(bytes.slice().limit((bytes.remaining() + 1) / 2));
            bytes.position(bytes.position() + half);
            watch("write", path);
            return half;
          } else if (method.getName().equals("read") && channel.position() == 0) {
            watch("read", path);
          }
          return call(channel, method, args);
        });
  }

  @Override
  public FileChannel newFileChannel(
      Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    Path real = watch("lock or force", path);
    // Forcing a file that never changes takes no time.
    return real.endsWith(".lock")
        ? FileChannel.open(real, options, attributes)
        : FileChannel.open(Path.of(System.getProperty("java.home"), "release"));
  }

  @Override
  public DirectoryStream<Path> newDirectoryStream(
      Path folder, DirectoryStream.Filter<? super Path> filter) throws IOException {
    List<Path> files = new ArrayList<>();
    try (DirectoryStream<Path> real = Files.newDirectoryStream(watch("list", folder), filter)) {
      real.forEach(file -> files.add(wrap(file)));
    }
    return new DirectoryStream<>() {
      @Override
      public Iterator<Path> iterator() {
        return files.iterator();
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
    Files.createDirectory(watch("make folder", folder), attributes);
  }

  @Override
  public void delete(Path path) throws IOException {
    Files.delete(watch("delete", path));
  }

  @Override
  public void copy(Path from, Path to, CopyOption... options) throws IOException {
    Files.copy(real(from), watch("copy", to), options);
  }

  @Override
  public void move(Path from, Path to, CopyOption... options) throws IOException {
    Files.move(real(from), watch("move", to), options);
  }

  @Override
  public void checkAccess(Path path, AccessMode... modes) throws IOException {
    real(path).getFileSystem().provider().checkAccess(watch("look", path), modes);
  }

  @Override
  public <A extends BasicFileAttributes> A readAttributes(
      Path path, Class<A> type, LinkOption... options) throws IOException {
    return Files.readAttributes(watch("look", path), type, options);
  }

  @Override
  public <V extends FileAttributeView> V getFileAttributeView(
      Path path, Class<V> type, LinkOption... options) {
    return Files.getFileAttributeView(real(path), type, options);
  }

  @Override
  public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void setAttribute(Path path, String name, Object value, LinkOption... options) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean isSameFile(Path one, Path other) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean isHidden(Path path) {
    throw new UnsupportedOperationException();
  }

  @Override
  public FileStore getFileStore(Path path) {
    throw new UnsupportedOperationException();
  }

  @Override
  public String getScheme() {
    return "watched";
  }

  @Override
  public FileSystem newFileSystem(URI uri, Map<String, ?> environment) {
    throw new UnsupportedOperationException();
  }

  @Override
  public FileSystem getFileSystem(URI uri) {
    return system;
  }

  @Override
  public Path getPath(URI uri) {
    throw new UnsupportedOperationException();
  }

  /** {@link Files} asks a path's file system only for its provider. */
  private final class Identity extends FileSystem {
    @Override
    public FileSystemProvider provider() {
      return WatchedFileSystem.this;
    }

    @Override
    public void close() {}

    @Override
    public boolean isOpen() {
      return true;
    }

    @Override
    public boolean isReadOnly() {
      return false;
    }

    @Override
    public String getSeparator() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Iterable<Path> getRootDirectories() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Iterable<FileStore> getFileStores() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Path getPath(String first, String... more) {
      throw new UnsupportedOperationException();
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
      throw new UnsupportedOperationException();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
      throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
      throw new UnsupportedOperationException();
    }
  }
}
