package dev.tally.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The file operations of one kind of file system. A path is an absolute local one, or one with a
 * scheme, as people type it. It is never a pattern.
 */
public sealed interface FileStore permits LocalStore, BeamStore {
  /** Loads Hadoop's classes only for a path on it. */
  static FileStore at(String path) {
    if (!PathNames.isRemote(path)) {
      return LocalStore.INSTANCE;
    }
    return PathNames.isHadoop(path) && BeamStore.HADOOP_IS_THERE
        ? HadoopStore.INSTANCE
        : BeamStore.INSTANCE;
  }

  /** Returns the path of something in a folder. */
  String resolve(String folder, String name);

  /** Returns what is at a path, or null. */
  @Nullable FileEntry find(String path) throws IOException;

  /** Returns a folder's entries whose names start so, in no order; none if it is no folder. */
  List<FileEntry> list(String folder, String prefix) throws IOException;

  /** Opens a file. The channel seeks if the file's {@link FileEntry} says so. */
  ReadableByteChannel channel(String file) throws IOException;

  default InputStream open(String file) throws IOException {
    return Channels.newInputStream(channel(file));
  }

  OutputStream create(String file) throws IOException;

  /** Starts a new file that only its owner can read, where its folder alone does not see to it. */
  default OutputStream createPrivate(String file) throws IOException {
    return create(file);
  }

  /** Makes a folder and those above it, on a file system that needs them before their files. */
  default void createFolder(String folder) throws IOException {}

  /** Makes a new folder for temporary files. In an object store, the bucket decides access. */
  default void createPrivateFolder(String folder) throws IOException {}

  /** Moves a file over any that is there: in one step, except in an object store. */
  void rename(String from, String to) throws IOException;

  /** Whether {@link #adopt} can bring a file into a folder, and it then is its owner's own. */
  boolean canAdopt(String file, String folder) throws IOException;

  /** Gives a file a new name, without a copy if it can. It may lose the old one. */
  void adopt(String file, String name) throws IOException;

  /** Gives a file the group and permissions of another, where files differ in those. */
  default void copyAccess(String from, String to) throws IOException {}

  void delete(String file) throws IOException;

  /** Removes a folder with all that it holds, if it is there. */
  void deleteFolder(String folder) throws IOException;
}
