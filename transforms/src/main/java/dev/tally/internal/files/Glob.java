package dev.tally.internal.files;

import dev.tally.internal.files.FileEntry.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists a file, folder or glob in any {@link FileStore}: in code point order, and each file under
 * its first name only. A glob matches what it would in a shell, with {@code **} for any depth.
 */
final class Glob {
  private static final Pattern BRACES_ACROSS_FOLDERS = Pattern.compile("\\{([^{}]*/[^{}]*)\\}");

  private final FileStore store;

  /** Whether the glob ends in a slash. */
  private final boolean matchesOnlyFolders;

  /** By name, for a glob may match one name in several ways. */
  private final Map<Found, FileEntry> found = new TreeMap<>();

  /** Names that are not text in this locale can look alike, so the path tells them apart. */
  private record Found(String name, String path) implements Comparable<Found> {
    @Override
    public int compareTo(Found other) {
      int order = compareCodePoints(name, other.name);
      return order != 0 ? order : path.compareTo(other.path);
    }
  }

  private Glob(FileStore store, boolean matchesOnlyFolders) {
    this.store = store;
    this.matchesOnlyFolders = matchesOnlyFolders;
  }

  /** Returns at least one file. An existing name wins over its reading as a glob. */
  static List<InputFile> list(String input, Listing.PassedOver passedOver) throws IOException {
    Glob glob = new Glob(FileStore.at(input), input.endsWith("/"));
    String host = PathNames.isRemote(input) ? PathNames.throughHost(input) : "";
    String name =
        host + input.substring(host.length()).replaceAll("/+", "/").replaceAll("(?<=.)/$", "");
    // An object store would be listed once more for this, and matching finds such a name too.
    boolean isFarGlob = !host.isEmpty() && NamePattern.isGlob(name);
    FileEntry literal = isFarGlob ? null : glob.store.find(PathNames.locationOf(name));
    if (literal != null) {
      glob.take(name, literal, Set.of());
    } else if (NamePattern.isGlob(name)) {
      glob.match(host, name.substring(host.length()));
    }
    List<InputFile> files = glob.files(passedOver);
    if (files.isEmpty()) {
      throw literal != null ? new UnreadableException(Listing.NO_FILES) : Listing.notFound(input);
    }
    return files;
  }

  private void match(String host, String glob) throws IOException {
    Matcher braces = BRACES_ACROSS_FOLDERS.matcher(glob);
    if (braces.find()) {
      for (String choice : braces.group(1).split(",", -1)) {
        match(host, glob.substring(0, braces.start()) + choice + glob.substring(braces.end()));
      }
      return;
    }
    String top = glob.startsWith("/") ? host + "/" : host;
    List<String> parts = Stream.of(glob.split("/")).filter(part -> !part.isEmpty()).toList();
    try {
      match(top, PathNames.locationOf(top), null, parts);
    } catch (PatternSyntaxException e) {
      throw new UnreadableException("no such file, and not a valid pattern", e);
    }
  }

  /** Matches the parts below a path, whose entry is known if a listing led here. */
  private void match(String name, String path, @Nullable FileEntry known, List<String> parts)
      throws IOException {
    if (parts.isEmpty() || parts.equals(List.of("**"))) {
      FileEntry entry = known != null ? known : store.find(path);
      if (entry != null
          && (matchesOnlyFolders ? entry.isFolder() : entry.kind() != Kind.BROKEN_LINK)) {
        take(name, entry, Set.of());
      }
      return;
    } else if (known != null && !known.isFolder()) {
      return;
    }
    String part = parts.get(0);
    List<String> rest = parts.subList(1, parts.size());
    if (part.equals("**")) {
      match(name, path, known, rest);
      for (FileEntry child : known != null ? known.entries() : store.list(path, "")) {
        if (!child.isLink() && !Listing.isHidden(child.name())) {
          match(PathNames.in(name, child.name()), child.path(), child, parts);
        }
      }
    } else if (!NamePattern.isGlob(part)) {
      match(PathNames.in(name, part), store.resolve(path, part), null, rest);
    } else {
      List<FileEntry> children =
          known != null ? known.entries() : store.list(path, NamePattern.prefix(part));
      boolean isName = children.stream().anyMatch(child -> child.name().equals(part));
      Predicate<String> wanted = isName ? part::equals : new NamePattern(part)::matches;
      for (FileEntry child : children) {
        if (wanted.test(child.name())) {
          match(PathNames.in(name, child.name()), child.path(), child, rest);
        }
      }
    }
  }

  /** Takes a file, or a folder's files at any depth, less the hidden ones. */
  private void take(String name, FileEntry entry, Set<Object> foldersAbove) throws IOException {
    if (entry.kind() == Kind.BROKEN_LINK) {
      throw new UnreadableException(
          name + " is a link to nothing\nRemove it, or name the other files.");
    } else if (!entry.isFolder()) {
      found.put(new Found(name, entry.path()), entry);
    } else if (!foldersAbove.contains(entry.identity())) {
      Set<Object> entered = new HashSet<>(foldersAbove);
      entered.add(entry.identity());
      for (FileEntry child : entry.entries()) {
        if (!Listing.isHidden(child.name())) {
          take(PathNames.in(name, child.name()), child, entered);
        }
      }
    }
  }

  private List<InputFile> files(Listing.PassedOver passedOver) {
    Map<Object, String> firstNames = new HashMap<>();
    List<InputFile> files = new ArrayList<>();
    found.forEach((key, entry) -> {
      String first = firstNames.putIfAbsent(entry.identity(), key.name());
      if (entry.kind() == Kind.SPECIAL) {
        passedOver.note(key.name(), "a pipe, socket or device, which is read only if named alone");
      } else if (first != null) {
        passedOver.note(key.name(), "the same file as " + first);
      } else {
        files.add(new StoredFile(key.name(), entry.path(), entry.size(), entry.isSeekable()));
      }
    });
    return files;
  }

  private static int compareCodePoints(String one, String other) {
    for (int at = 0; at < one.length() && at < other.length(); at++) {
      if (one.charAt(at) != other.charAt(at)) {
        return Integer.compare(one.codePointAt(at), other.codePointAt(at));
      }
    }
    return Integer.compare(one.length(), other.length());
  }
}
