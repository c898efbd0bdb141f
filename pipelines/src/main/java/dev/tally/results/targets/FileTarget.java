package dev.tally.results.targets;

import dev.tally.internal.files.FileEntry;
import dev.tally.internal.files.FileStore;
import java.io.IOException;
import java.util.List;

/** A file that one rename puts in place. */
final class FileTarget extends StagedTarget {
  FileTarget(Request request, String file) throws IOException {
    super(request, checked(request, file));
  }

  @Override
  public void check() throws IOException {
    checked(request, place);
  }

  @Override
  boolean keepsApart(List<String> textFiles) {
    return false;
  }

  @Override
  public void commit() throws IOException {
    inheritAccess(store.find(place));
    putInPlace(staged(written.get(0)));
  }

  private static String checked(Request request, String file) throws IOException {
    FileEntry old = FileStore.at(file).find(file);
    if (old != null && old.isFolder()) {
      throw request.isAFolder();
    } else if (old != null) {
      Locations.checkWritable(file);
      request.checkMayReplace();
    }
    return file;
  }
}
