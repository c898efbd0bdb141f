package dev.tally.results.targets;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A file that one rename puts in place. */
final class LocalFile implements Target {
  private final Request request;
  private final Path file;
  private final String name;
  private final Path home;
  private final Stage stage;

  LocalFile(Request request, Path file) throws IOException {
    this.request = request;
    this.file = file;
    check();
    name = file.getFileName().toString();
    home = Locations.existingParent(file);
    stage = Stage.in(home);
  }

  @Override
  public void check() throws IOException {
    if (Files.isDirectory(file)) {
      throw request.isAFolder();
    } else if (Files.exists(file)) {
      if (!Files.isWritable(file)) {
        throw new AccessDeniedException(file.toString());
      }
      request.checkMayReplace();
    }
  }

  @Override
  public void write(String part, Content content) throws IOException {
    stage.write(name, content);
  }

  @Override
  public void adopt(List<String> textFiles) throws IOException {
    if (textFiles.size() == 1) {
      stage.adopt(name, textFiles.get(0));
    } else {
      Target.super.adopt(textFiles);
    }
  }

  @Override
  public void commit() throws IOException {
    Files.createDirectories(Locations.parentOf(file));
    stage.reveal(name, file);
    stage.publish(name, file);
  }

  @Override
  public String location() {
    return "file://" + file;
  }

  @Override
  public Optional<String> scratchParent() {
    return Optional.of(home.toString());
  }

  @Override
  public void close() throws IOException {
    stage.close();
  }
}
