package dev.tally.results.targets;

import dev.tally.internal.files.FileEntry;
import dev.tally.internal.files.FileStore;
import dev.tally.internal.files.Listing;
import dev.tally.internal.files.PathNames;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/**
 * A folder of parts. A new local one is renamed into place whole. So is one that replaces a result,
 * unless a single file changes or the folder holds other files. Then, and on any other file system,
 * it stays, and its files are replaced.
 */
final class FolderTarget extends StagedTarget {
  /**
   * Up to this size, local parts are joined: that is quick, and one file is replaced in one step.
   */
  private static final long JOINED_BYTES = 256L << 20;

  private final boolean isTable;

  FolderTarget(Request request, String folder, boolean isTable) throws IOException {
    super(request, checked(request, folder, isTable));
    this.isTable = isTable;
  }

  @Override
  public void check() throws IOException {
    checked(request, place, isTable);
  }

  @Override
  boolean keepsApart(List<String> textFiles) throws IOException {
    return PathNames.isRemote(place) || TextFiles.localSize(textFiles) > JOINED_BYTES;
  }

  @Override
  public void commit() throws IOException {
    List<String> parts = List.copyOf(written);
    write(Parts.SUCCESS, out -> {});
    List<String> old = names(place, true);
    inheritAccess(old.isEmpty() ? null : store.find(inPlace(old.get(old.size() - 1))));
    // Renaming one part over another may be the whole replacement.
    boolean isOneStep = parts.size() == 1 && Set.copyOf(old).equals(Set.copyOf(written));
    boolean canBeRenamed = Locations.canBeRenamed(place);
    if (canBeRenamed && store.find(place) == null) {
      putInPlace(staged(""));
    } else if (canBeRenamed && !isOneStep && names(place, false).isEmpty()) {
      swap();
    } else {
      replace(isOneStep ? List.of() : old);
    }
  }

  /** Java cannot exchange two folders in one step, so nothing comes between these renames. */
  private void swap() throws IOException {
    String old = stage.path("old");
    store.copyAccess(place, staged(""));
    store.rename(place, old);
    try {
      store.rename(staged(""), place);
    } catch (IOException e) {
      store.rename(old, place);
      throw e;
    }
  }

  /** {@code _SUCCESS} goes first and comes last, so that it never marks a mixture. */
  private void replace(List<String> old) throws IOException {
    if (old.contains(Parts.SUCCESS)) {
      store.delete(inPlace(Parts.SUCCESS));
    }
    for (String name : old) {
      if (!name.equals(Parts.SUCCESS)) {
        store.delete(inPlace(name));
      }
    }
    for (String name : written) {
      store.rename(staged(name), inPlace(name));
    }
  }

  private String inPlace(String name) {
    return store.resolve(place, name);
  }

  /**
   * Refuses a folder that is in use and may not be overwritten, or one with other entries that
   * readers would take for part of the result.
   */
  private static String checked(Request request, String folder, boolean isTable)
      throws IOException {
    FileEntry old = FileStore.at(folder).find(folder);
    if (old == null) {
      return folder;
    } else if (!old.isFolder()) {
      throw request.isAFile();
    }
    Locations.checkWritable(folder);
    List<String> others = names(folder, false);
    for (String name : others) {
      if (Parts.wouldBeRead(name, isTable)) {
        throw request.refusal(
            ("holds " + name + ", which is not a result but would be read as one.")
                + "\nMove it away, or choose another folder.");
      }
    }
    // Last, so that the advice to overwrite is given only where it works.
    if (!names(folder, true).isEmpty() || !others.stream().allMatch(Listing::isHidden)) {
      request.checkMayReplace();
    }
    return folder;
  }

  /** Returns the sorted names of the result's files, or of everything else. */
  private static List<String> names(String folder, boolean ofResult) throws IOException {
    return FileStore.at(folder).list(folder, "").stream()
        .filter(entry -> ofResult == isResult(entry))
        .map(FileEntry::name)
        .sorted()
        .toList();
  }

  private static boolean isResult(FileEntry entry) {
    return Parts.isResult(entry.name()) && entry.kind() == FileEntry.Kind.FILE && !entry.isLink();
  }
}
