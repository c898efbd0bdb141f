package dev.tally.internal.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IORunnable;

/**
 * A folder for temporary files, which only its owner can open. It goes when it is closed, or else
 * when the JVM exits, as on Ctrl-C.
 */
public final class PrivateFolder implements Closeable {
  private static final String MARKER = "_private";

  /** Also the lock for which the hook waits. */
  private static final List<PrivateFolder> OPEN = new ArrayList<>();

  private static final Thread HOOK = new Thread(PrivateFolder::closeAll, "tally-clean-up");

  private final FileStore store;
  private final String path;

  private PrivateFolder(String parent, String prefix) {
    store = FileStore.at(parent);
    path = store.resolve(parent, prefix + UUID.randomUUID());
  }

  /** Makes a folder in the JVM's temporary one. */
  public static PrivateFolder temporary(String prefix) throws IOException {
    return in(PathNames.temporaryFolder(), prefix);
  }

  /** Makes a folder whose name starts so in a local folder or on a Beam file system. */
  public static PrivateFolder in(String parent, String prefix) throws IOException {
    PrivateFolder folder = new PrivateFolder(PathNames.locationOf(parent), prefix);
    synchronized (OPEN) {
      // The hook comes first and waits for this block, so Ctrl-C cannot fall between the two.
      try {
        if (OPEN.isEmpty()) {
          Runtime.getRuntime().addShutdownHook(HOOK);
        }
      } catch (IllegalStateException exiting) {
        throw new IOException("interrupted", exiting);
      }
      OPEN.add(folder);
      try {
        folder.store.createPrivateFolder(folder.path);
        // Its byte finds a full disk before the job does.
        try (OutputStream marker = folder.create(MARKER)) {
          marker.write(0);
        }
      } catch (IOException | RuntimeException e) {
        IOUtils.closeQuietly(folder);
        throw e;
      }
    }
    return folder;
  }

  /** Whether a folder that another process made can be seen from this one. */
  public static boolean isReachable(String folder) throws IOException {
    FileStore store = FileStore.at(folder);
    return store.find(store.resolve(folder, MARKER)) != null;
  }

  /** Does work for which the clean-up after Ctrl-C waits. */
  public static void uninterrupted(IORunnable work) throws IOException {
    synchronized (OPEN) {
      work.run();
    }
  }

  /** Waits for the end if the JVM is exiting: going on would only report the folders' loss. */
  public static void awaitAnyExit() {
    if (!unhook(new Thread(() -> {}))) {
      LockSupport.parkNanos(TimeUnit.MINUTES.toNanos(1));
    }
  }

  public String path() {
    return path;
  }

  public String path(String name) {
    return store.resolve(path, name);
  }

  /** Starts a file, unless the folder has gone: on some file systems it would come back. */
  public OutputStream create(String name) throws IOException {
    synchronized (OPEN) {
      checkOpen();
      return store.createPrivate(path(name));
    }
  }

  /** Likewise makes a folder in this one. */
  public void createFolder(String name) throws IOException {
    synchronized (OPEN) {
      checkOpen();
      store.createFolder(path(name));
    }
  }

  /** Throws if the folder has gone. */
  public void checkOpen() throws IOException {
    synchronized (OPEN) {
      if (!OPEN.contains(this)) {
        throw new IOException("interrupted");
      }
    }
  }

  /** Removes the folder, even while workers still write to it. */
  @Override
  public void close() throws IOException {
    synchronized (OPEN) {
      try {
        if (OPEN.remove(this)) {
          store.deleteFolder(path);
        }
      } finally {
        // Left in place, the hook would keep a finished job's classes in a cluster's worker.
        if (OPEN.isEmpty()) {
          unhook(HOOK);
        }
      }
    }
  }

  /** Returns false if the JVM is exiting. */
  private static boolean unhook(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
      return true;
    } catch (IllegalStateException exiting) {
      return false;
    }
  }

  private static void closeAll() {
    try {
      uninterrupted(() -> IOUtils.close(OPEN.toArray(Closeable[]::new)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
