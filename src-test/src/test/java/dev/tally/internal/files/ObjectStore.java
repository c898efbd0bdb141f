package dev.tally.internal.files;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.beam.sdk.io.FileSystem;
import org.apache.beam.sdk.io.FileSystemRegistrar;
import org.apache.beam.sdk.io.FileSystemUtils;
import org.apache.beam.sdk.io.fs.CreateOptions;
import org.apache.beam.sdk.io.fs.MatchResult;
import org.apache.beam.sdk.io.fs.MoveOptions;
import org.apache.beam.sdk.io.fs.ResolveOptions;
import org.apache.beam.sdk.io.fs.ResourceId;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A Beam file system in memory, {@code objects://}, which like a bucket has no folders. */
public final class ObjectStore extends FileSystem<ObjectStore.Key> {
  static final Map<String, byte[]> OBJECTS = new ConcurrentSkipListMap<>();

  /** Beam finds it as a service. */
  public static final class Registrar implements FileSystemRegistrar {
    @Override
    public Iterable<FileSystem<?>> fromOptions(PipelineOptions options) {
      return List.of(new ObjectStore());
    }
  }

  record Key(String name) implements ResourceId {
    @Override
    public ResourceId resolve(String other, ResolveOptions options) {
      return new Key(name + other);
    }

    @Override
    public ResourceId getCurrentDirectory() {
      return new Key(name.substring(0, name.lastIndexOf('/') + 1));
    }

    @Override
    public String getScheme() {
      return "objects";
    }

    @Override
    public String getFilename() {
      return name.substring(name.lastIndexOf('/') + 1);
    }

    @Override
    public boolean isDirectory() {
      return name.endsWith("/");
    }

    @Override
    public String toString() {
      return name;
    }
  }

  @Override
  protected List<MatchResult> match(List<String> patterns) {
    return patterns.stream().map(ObjectStore::matching).toList();
  }

  private static MatchResult matching(String pattern) {
    List<MatchResult.Metadata> found = new ArrayList<>();
    OBJECTS.forEach((name, bytes) -> {
      if (name.matches(FileSystemUtils.wildcardToRegexp(pattern))) {
        found.add(
            MatchResult.Metadata.builder()
                .setResourceId(new Key(name))
                .setSizeBytes(bytes.length)
                .setIsReadSeekEfficient(true)
                .build());
      }
    });
    return MatchResult.create(MatchResult.Status.OK, found);
  }

  @Override
  protected WritableByteChannel create(Key key, CreateOptions options) {
    return Channels.newChannel(
        new ByteArrayOutputStream() {
          @Override
          public void close() {
            OBJECTS.put(key.name, toByteArray());
          }
        });
  }

  @Override
  protected ReadableByteChannel open(Key key) throws IOException {
    if (!OBJECTS.containsKey(key.name)) {
      throw new FileNotFoundException(key.name);
    }
    return new SeekableInMemoryByteChannel(OBJECTS.get(key.name));
  }

  @Override
  protected void copy(List<Key> from, List<Key> to) {
    for (int index = 0; index < from.size(); index++) {
      OBJECTS.put(to.get(index).name, OBJECTS.get(from.get(index).name));
    }
  }

  @Override
  protected void rename(List<Key> from, List<Key> to, MoveOptions... options) {
    copy(from, to);
    delete(from);
  }

  @Override
  protected void delete(Collection<Key> keys) {
    keys.forEach(key -> OBJECTS.remove(key.name));
  }

  @Override
  protected Key matchNewResource(String name, boolean isDirectory) {
    return new Key(name);
  }

  @Override
  protected String getScheme() {
    return "objects";
  }
}
