package dev.tally.results.targets;

import dev.tally.internal.files.FileEntry;
import dev.tally.internal.files.FileStore;
import dev.tally.internal.files.PathNames;
import dev.tally.internal.files.PrivateFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place on any file system. Its files are made in a private folder near it, and then renamed. */
abstract sealed class StagedTarget implements Target permits FileTarget, FolderTarget {

  final Request request;
  final FileStore store;
  final String place;
  final PrivateFolder stage;

  /** The names of the files made so far. */
  final List<String> written = new ArrayList<>();

  private final String home;

  /** Where new files lie in the stage. */
  private final String fresh;

  StagedTarget(Request request, String place) throws IOException {
    this.request = request;
    this.place = place;
    fresh = request.isFolder() ? "new/" : "";
    store = FileStore.at(place);
    home = Locations.home(place);
    stage = PrivateFolder.in(home, ".tally-");
  }

  @Override
  public final void write(String name, Content content) throws IOException {
    stage.createFolder(fresh);
    try (OutputStream out = stage.create(fresh + name)) {
      content.writeTo(out);
    }
    written.add(name);
  }

  @Override
  public final void adopt(List<String> textFiles) throws IOException {
    boolean keepsParts = textFiles.size() == 1 || keepsApart(textFiles);
    for (String file : textFiles) {
      keepsParts = keepsParts && store.canAdopt(file, stage.path());
    }
    if (!keepsParts) {
      Target.super.adopt(textFiles);
      return;
    }
    PrivateFolder.uninterrupted(() -> {
      stage.createFolder(fresh);
      for (int index = 0; index < textFiles.size(); index++) {
        String name = Parts.name(index, textFiles.size());
        store.adopt(textFiles.get(index), staged(name));
        written.add(name);
      }
    });
  }

  /** Whether several finished files stay as they are, rather than being joined. */
  abstract boolean keepsApart(List<String> textFiles) throws IOException;

  /** Returns a new file's path; for an empty name, that of their folder. */
  final String staged(String name) {
    return stage.path(fresh + name);
  }

  /** Moves a new file or folder to the place, and makes the folders above that. */
  final void putInPlace(String made) throws IOException {
    store.createFolder(place.substring(0, place.lastIndexOf('/') + 1));
    store.rename(made, place);
  }

  /** Gives the new files the access of the one that they replace, or else what a new file gets. */
  final void inheritAccess(@Nullable FileEntry replaced) throws IOException {
    stage.checkOpen();
    String model = replaced != null ? replaced.path() : stage.path("ordinary");
    if (replaced == null) {
      store.create(model).close();
    }
    for (String name : written) {
      store.copyAccess(model, staged(name));
    }
  }

  @Override
  public final String location() {
    return PathNames.isRemote(place)
        ? place.replaceFirst("/+$", "")
        : "file://" + PathNames.ofLocation(place);
  }

  @Override
  public final Optional<String> scratchParent() {
    return Optional.of(home);
  }

  @Override
  public final void close() throws IOException {
    stage.close();
  }
}
