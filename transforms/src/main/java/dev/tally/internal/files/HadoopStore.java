package dev.tally.internal.files;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.beam.sdk.io.fs.ResourceId;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.AclEntry;
import org.apache.hadoop.fs.permission.AclEntryScope;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.protocol.AclException;
import org.apache.hadoop.security.AccessControlException;

/** Adds what Hadoop has and Beam cannot ask for: folders, permissions and replacing in one step. */
final class HadoopStore extends BeamStore {
  static final FileStore INSTANCE = new HadoopStore();

  private final Configuration defaults = new Configuration();
  private final Map<FileSystem, FileContext> contexts = new HashMap<>();

  private HadoopStore() {}

  @Override
  public List<FileEntry> list(String folder, String prefix) throws IOException {
    return match(resolve(folder, prefix), "*");
  }

  /** Others keep their access only if it lets them write: workers may run as another user. */
  @Override
  public void createPrivateFolder(String folder) throws IOException {
    FileSystem files = filesAt(folder);
    Path path = path(folder);
    files.mkdirs(path);
    FsPermission usual = files.getFileStatus(path).getPermission();
    List<AclEntry> acl = aclOf(files, path);
    if (!acl.isEmpty()) {
      files.modifyAclEntries(path, acl.stream().map(HadoopStore::ifWriter).toList());
    }
    files.setPermission(
        path,
        new FsPermission(
            FsAction.ALL, ifWriter(usual.getGroupAction()), ifWriter(usual.getOtherAction())));
  }

  @Override
  public void rename(String from, String to) throws IOException {
    if (match(to, "").isEmpty()) {
      super.rename(from, to);
    } else {
      // Beam would delete first.
      contextOf(filesAt(to)).rename(path(from), path(to), Options.Rename.OVERWRITE);
    }
  }

  /** A file of the workers' user would stay theirs. */
  @Override
  public boolean canAdopt(String file, String folder) throws IOException {
    if (!super.canAdopt(file, folder)) {
      return false;
    }
    FileSystem files = filesAt(folder);
    String owner = files.getFileStatus(path(folder)).getOwner();
    return files.getFileStatus(path(file)).getOwner().equals(owner);
  }

  @Override
  public void copyAccess(String from, String to) throws IOException {
    FileSystem files = filesAt(to);
    FileStatus old = files.getFileStatus(path(from));
    List<AclEntry> acl = aclOf(files, path(from));
    Path file = path(to);
    if (!aclOf(files, file).isEmpty()) {
      files.removeAcl(file);
    }
    if (!acl.isEmpty()) {
      files.modifyAclEntries(file, acl);
    }
    FsPermission mode = old.getPermission();
    try {
      if (!files.getFileStatus(file).getGroup().equals(old.getGroup())) {
        files.setOwner(file, null, old.getGroup());
      }
    } catch (AccessControlException notAMember) {
      // What was granted to the old group is not meant for this one.
      mode = new FsPermission(mode.getUserAction(), FsAction.NONE, mode.getOtherAction());
    }
    files.setPermission(file, mode);
  }

  @Override
  public void deleteFolder(String folder) throws IOException {
    filesAt(folder).delete(path(folder), true);
  }

  /** Here Beam's ids are URIs, in which a space or a % is escaped. */
  @Override
  ResourceId id(String file) {
    try {
      String path = PathNames.afterHost(file).replaceAll("/+", "/");
      return super.id(PathNames.throughHost(file) + new URI(null, null, path, null).getRawPath());
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  @Override
  String pathOf(ResourceId id) {
    return id.getScheme() + ":" + URI.create(id.toString()).getSchemeSpecificPart();
  }

  @Override
  List<FileEntry> match(String path, String wildcards) throws IOException {
    try {
      return match(path.replaceAll(SPECIAL, "\\\\$0") + wildcards);
    } catch (AccessControlException e) {
      // That is how a name node says that a path leads through a file.
      if (String.valueOf(e.getMessage()).contains("(is not a directory)")) {
        return List.of();
      }
      throw e;
    }
  }

  /**
   * Only Beam has the pipeline's settings, so it finds the root, and with it any default host.
   * Hadoop keeps one client for each host, and so hands out the one that Beam just used.
   */
  private FileSystem filesAt(String path) throws IOException {
    String root = PathNames.throughHost(path) + "/";
    String listed = match(root).stream().map(FileEntry::path).findFirst().orElse(root);
    return new Path(listed).getFileSystem(defaults);
  }

  private static Path path(String path) {
    return new Path(PathNames.afterHost(path).replaceAll("/+", "/"));
  }

  /** Only a context renames over a file. Each has a client of its own, so it is kept. */
  private synchronized FileContext contextOf(FileSystem files) throws IOException {
    FileContext context = contexts.get(files);
    if (context == null) {
      Configuration settings = new Configuration(defaults);
      settings.addResource(files.getConf());
      context = FileContext.getFileContext(files.getUri(), settings);
      contexts.put(files, context);
    }
    return context;
  }

  /** Asks outright, because through viewfs no status tells of an ACL. */
  private static List<AclEntry> aclOf(FileSystem files, Path path) throws IOException {
    try {
      return files.getAclStatus(path).getEntries().stream()
          .filter(entry -> entry.getScope() == AclEntryScope.ACCESS)
          .toList();
    } catch (AclException | UnsupportedOperationException switchedOff) {
      return List.of();
    }
  }

  private static AclEntry ifWriter(AclEntry entry) {
    return new AclEntry.Builder()
        .setType(entry.getType())
        .setName(entry.getName())
        .setPermission(ifWriter(entry.getPermission()))
        .build();
  }

  private static FsAction ifWriter(FsAction granted) {
    return granted.implies(FsAction.WRITE) ? granted : FsAction.NONE;
  }
}
