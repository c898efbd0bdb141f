package dev.tally.internal.files;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.AclEntry;
import org.apache.hadoop.fs.permission.AclEntryScope;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.protocol.AclException;

/** Permissions on Hadoop's file systems, of which Beam knows nothing. */
public final class HadoopAccess {
  private HadoopAccess() {}

  /** Others keep their access only if it lets them write: workers may run as another user. */
  public static void makePrivate(FileSystem files, Path folder) throws IOException {
    FsPermission usual = files.getFileStatus(folder).getPermission();
    List<AclEntry> acl = aclOf(files, folder);
    if (!acl.isEmpty()) {
      files.modifyAclEntries(folder, acl.stream().map(HadoopAccess::ifWriter).toList());
    }
    files.setPermission(
        folder,
        new FsPermission(
            FsAction.ALL, ifWriter(usual.getGroupAction()), ifWriter(usual.getOtherAction())));
  }

  /**
   * Takes a folder that Beam has just listed. Hadoop keeps one client for each host, so this gets
   * Beam's, with the pipeline's settings.
   */
  static void makePrivate(String listedFolder) throws IOException {
    Path folder = new Path(listedFolder);
    makePrivate(folder.getFileSystem(new Configuration()), folder);
  }

  /** Asks outright, because through viewfs no status tells of an ACL. */
  public static List<AclEntry> aclOf(FileSystem files, Path path) throws IOException {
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
