package dev.tally.runs;

import dev.tally.internal.files.PathNames;
import dev.tally.internal.files.RemoteFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** The file operations that a {@link Scratch} folder needs. */
interface Store {
  static Store of(String path) {
    return PathNames.isRemote(path) ? new RemoteStore(RemoteFiles.at(path)) : new LocalStore();
  }

  /** Returns the new folder's absolute path. */
  String createFolder(String parent, String name) throws IOException;

  OutputStream create(String path) throws IOException;

  InputStream open(String path) throws IOException;

  boolean exists(String path) throws IOException;

  long size(String path) throws IOException;

  void rename(String from, String to) throws IOException;

  List<String> list(String folder, String prefix) throws IOException;

  void deleteFolder(String folder) throws IOException;
}
