package dev.tally.results.targets;

import dev.tally.internal.files.RemoteFiles;
import dev.tally.internal.files.RemoteNames;
import dev.tally.results.UsageException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.IOUtils;

/** A file or folder on a Beam file system, which renames files but not folders. */
final class RemoteTarget implements Target {
  private final Request request;
  private final boolean isTable;
  private final RemoteFiles files;
  private final String place;
  private final String home;
  private final String stage;
  private final List<String> written = new ArrayList<>();
  private boolean closed;

  RemoteTarget(Request request, boolean isTable, List<String> inputs) throws IOException {
    this.request = request;
    this.isTable = isTable;
    files = RemoteFiles.at(request.path());
    boolean isRoot = RemoteNames.path(request.path()).matches("/*");
    place = isRoot ? request.path() : request.path().replaceFirst("/+$", "");
    home = isRoot ? place : place.substring(0, place.lastIndexOf('/') + 1);
    stage = RemoteNames.in(home, ".tally-" + UUID.randomUUID());
    checkName();
    checkInputs(inputs);
    check();
    // Finds an unwritable place before the job does.
    try {
      files.createPrivateFolder(stage);
      create(Parts.SUCCESS).close();
    } catch (IOException unwritable) {
      IOUtils.closeQuietly(this);
      throw unwritable;
    }
  }

  @Override
  public void check() throws IOException {
    boolean exists = files.exists(place);
    boolean isFile = exists && files.isFile(place);
    if (request.isFolder()) {
      if (isFile) {
        throw request.isAFile();
      }
      Parts.check(request, entries(true), entries(false), isTable);
    } else if (isFile) {
      request.checkMayReplace();
    } else if (exists) {
      throw request.isAFolder();
    }
  }

  @Override
  public void write(String name, Content content) throws IOException {
    try (OutputStream out = create(name)) {
      content.writeTo(out);
    }
  }

  @Override
  public void adopt(List<String> textFiles) throws IOException {
    if (!request.isFolder() || !canBeMovedIn(textFiles)) {
      Target.super.adopt(textFiles);
      return;
    }
    for (int index = 0; index < textFiles.size(); index++) {
      take(textFiles.get(index), Parts.name(index, textFiles.size()));
    }
  }

  @Override
  public void commit() throws IOException {
    if (!request.isFolder()) {
      if (files.exists(place)) {
        files.copyAccess(place, staged(written.get(0)));
      }
      files.rename(staged(written.get(0)), place);
      return;
    }
    List<String> old = entries(true);
    if (!old.isEmpty()) {
      String oldPart = RemoteNames.in(place, old.get(old.size() - 1));
      for (String file : files.list(stage, "")) {
        files.copyAccess(oldPart, file);
      }
    }
    Parts.replace(
        old,
        written,
        name -> files.delete(List.of(RemoteNames.in(place, name))),
        name -> files.rename(staged(name), RemoteNames.in(place, name)));
  }

  @Override
  public String location() {
    return place.replaceFirst("/+$", "");
  }

  @Override
  public Optional<String> scratchParent() {
    return Optional.of(home);
  }

  @Override
  public synchronized void close() throws IOException {
    if (!closed) {
      closed = true;
      files.deleteFolder(stage);
    }
  }

  private void checkName() {
    if (place.matches(".*[*?\\[{].*")) {
      throw new UsageException(request + " would be read as a pattern. Leave out * ? [ and {.");
    }
    try {
      RemoteNames.file(staged(Parts.SUCCESS));
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          request
              + " cannot be written: "
              + e.getMessage()
              + "\nGive a local path, or one on a Beam file system such as hdfs://.");
    }
  }

  private void checkInputs(List<String> inputs) throws IOException {
    String listed = files.asListed(place);
    for (String input : inputs) {
      if (request.isFolder()
          ? input.startsWith(RemoteNames.in(listed, ""))
          : input.equals(listed)) {
        throw request.endangers(input);
      }
    }
  }

  /** A file of the workers' user would stay theirs. */
  private boolean canBeMovedIn(List<String> finished) throws IOException {
    String near = RemoteNames.in(files.asListed(home), "");
    String submitter = files.owner(stage);
    for (String file : finished) {
      if (!file.startsWith(near) || !files.owner(file).equals(submitter)) {
        return false;
      }
    }
    return true;
  }

  private synchronized OutputStream create(String name) throws IOException {
    checkOpen();
    if (!name.equals(Parts.SUCCESS)) {
      written.add(name);
    }
    return new BufferedOutputStream(files.create(staged(name)));
  }

  private synchronized void take(String finished, String name) throws IOException {
    checkOpen();
    files.rename(finished, staged(name));
    written.add(name);
  }

  private void checkOpen() throws IOException {
    if (closed) {
      throw new IOException("interrupted");
    }
  }

  private String staged(String name) {
    return RemoteNames.in(stage, name);
  }

  /** Returns the sorted names of the result's files, or of everything else. */
  private List<String> entries(boolean ofResult) throws IOException {
    List<String> names = new ArrayList<>();
    for (String entry : files.list(place, "")) {
      String name = entry.substring(entry.lastIndexOf('/') + 1);
      if (ofResult == (Parts.isResult(name) && files.isFile(entry))) {
        names.add(name);
      }
    }
    return names;
  }
}
