package dev.tally.runs;

import dev.tally.internal.files.RemoteFiles;
import dev.tally.internal.files.RemoteNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Files on any of Beam's file systems, such as HDFS. */
record RemoteStore(RemoteFiles files) implements Store {
  @Override
  public String createFolder(String parent, String name) throws IOException {
    String folder = RemoteNames.in(parent, name);
    files.createPrivateFolder(folder);
    return folder;
  }

  @Override
  public OutputStream create(String path) throws IOException {
    return files.create(path);
  }

  @Override
  public InputStream open(String path) throws IOException {
    return files.open(path);
  }

  @Override
  public boolean exists(String path) throws IOException {
    return files.exists(path);
  }

  @Override
  public long size(String path) throws IOException {
    return files.size(path);
  }

  @Override
  public void rename(String from, String to) throws IOException {
    files.rename(from, to);
  }

  @Override
  public List<String> list(String folder, String prefix) throws IOException {
    return files.list(folder, prefix);
  }

  @Override
  public void deleteFolder(String folder) throws IOException {
    files.deleteFolder(folder);
  }
}
