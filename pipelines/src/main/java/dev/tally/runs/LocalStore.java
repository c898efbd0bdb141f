package dev.tally.runs;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.tally.internal.files.PathNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Local files. Beam's own local file system reads a path as a glob and sets no permissions. */
final class LocalStore implements Store {
  @Override
  public String createFolder(String parent, String name) throws IOException {
    // A temporary folder is open to its owner alone.
    return Files.createTempDirectory(
            Files.createDirectories(PathNames.local(parent).toAbsolutePath()), name)
        .toString();
  }

  @Override
  public OutputStream create(String path) throws IOException {
    return Files.newOutputStream(Path.of(path));
  }

  @Override
  public InputStream open(String path) throws IOException {
    return Files.newInputStream(Path.of(path));
  }

  @Override
  public boolean exists(String path) {
    return Files.exists(Path.of(path));
  }

  @Override
  public long size(String path) throws IOException {
    return Files.size(Path.of(path));
  }

  @Override
  public void rename(String from, String to) throws IOException {
    Files.move(Path.of(from), Path.of(to), ATOMIC_MOVE);
  }

  @Override
  public List<String> list(String folder, String prefix) throws IOException {
    try (Stream<Path> files = Files.list(Path.of(folder))) {
      return files
          .filter(file -> file.getFileName().toString().startsWith(prefix))
          .map(Path::toString)
          .toList();
    }
  }

  @Override
  public void deleteFolder(String folder) throws IOException {
    if (exists(folder)) {
      // Under another name, workers that are still running can add nothing to it.
      rename(folder, folder + "-old");
      FileUtils.deleteDirectory(Path.of(folder + "-old").toFile());
    }
  }
}
