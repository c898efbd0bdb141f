package dev.tally.engines;

import dev.tally.internal.files.HadoopAccess;
import dev.tally.internal.files.RemoteFiles;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.AclEntry;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;

/** What Hadoop can do for a result and Beam cannot ask for. */
final class HadoopFiles extends RemoteFiles {
  private final Configuration conf = new Configuration();
  private final Map<FileSystem, FileContext> contexts = new HashMap<>();

  HadoopFiles(Configuration settings) {
    conf.addResource(settings);
  }

  /** Replaces in one step, where Beam would delete first. */
  @Override
  public void rename(String from, String to) throws IOException {
    FileSystem files = filesAt(to);
    Path target = files.makeQualified(new Path(to));
    if (!files.exists(target.getParent())) {
      files.mkdirs(target.getParent());
    }
    contextOf(files).rename(files.makeQualified(new Path(from)), target, Options.Rename.OVERWRITE);
  }

  @Override
  public void createPrivateFolder(String folder) throws IOException {
    FileSystem files = filesAt(folder);
    Path path = new Path(folder);
    files.mkdirs(path);
    HadoopAccess.makePrivate(files, path);
  }

  @Override
  public void copyAccess(String from, String to) throws IOException {
    FileSystem files = filesAt(to);
    FileStatus old = files.getFileStatus(new Path(from));
    List<AclEntry> acl = HadoopAccess.aclOf(files, new Path(from));
    Path file = new Path(to);
    if (!HadoopAccess.aclOf(files, file).isEmpty()) {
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
  public String owner(String name) throws IOException {
    return filesAt(name).getFileStatus(new Path(name)).getOwner();
  }

  private FileSystem filesAt(String name) throws IOException {
    return new Path(name).getFileSystem(conf);
  }

  /** Only a context renames over a file. Each has a client of its own, so it is kept. */
  private synchronized FileContext contextOf(FileSystem files) throws IOException {
    FileContext context = contexts.get(files);
    if (context == null) {
      context = FileContext.getFileContext(files.getUri(), conf);
      contexts.put(files, context);
    }
    return context;
  }
}
