package dev.tally.internal.files;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link FileStore} has at a path. A link stands for what it leads to.
 *
 * @param name the last part of the path
 * @param identity what all names of one file have in common
 * @param listed a folder's entries, where they came with it
 */
public record FileEntry(
    String name,
    String path,
    Kind kind,
    long size,
    boolean isSeekable,
    boolean isLink,
    Object identity,
    @Nullable List<FileEntry> listed) {

  /** What an entry is. */
  public enum Kind {
    FILE,
    FOLDER,
    /** A pipe, socket or device. */
    SPECIAL,
    BROKEN_LINK
  }

  public boolean isFolder() {
    return kind == Kind.FOLDER;
  }

  /** Returns a folder's entries, in no order. */
  List<FileEntry> entries() throws IOException {
    return listed != null ? listed : FileStore.at(path).list(path, "");
  }
}
