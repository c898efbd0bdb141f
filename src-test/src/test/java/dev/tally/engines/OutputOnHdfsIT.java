package dev.tally.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tally.input.Totals;
import dev.tally.results.Delivery;
import dev.tally.results.ListedRows;
import dev.tally.results.Output;
import dev.tally.results.Result;
import dev.tally.results.formats.OutputFormat;
import dev.tally.results.targets.Request;
import dev.tally.runs.Scratch;
import dev.tally.runs.TextRows;
import dev.tally.testing.Tally;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.beam.sdk.io.Compression;
import org.apache.commons.io.function.IORunnable;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.AclEntry;
import org.apache.hadoop.fs.permission.AclStatus;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DFSInotifyEventInputStream;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.inotify.Event;
import org.apache.hadoop.hdfs.inotify.EventBatch;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.ClassRule;
import org.junit.Test;

/** The rules for replacing a result, against a real name node and data node. */
public class OutputOnHdfsIT {
  @ClassRule public static final HdfsServers.ForThisJvm HDFS = new HdfsServers.ForThisJvm();

  private static final Result WORDS = ListedRows.of(ListedRows.WORDS, "a", "2").result();

  @Test
  public void aFileIsReplacedOnlyOnRequest() throws IOException {
    write("/file/o.tsv", "old");
    assertThatThrownBy(() -> deliver("/file/o.tsv", false, WORDS))
        .hasMessageContaining("--overwrite");
    plan("/file/o.tsv", true, WORDS).close();
    assertThat(read("/file/o.tsv")).isEqualTo("old");
    deliver("/file/o.tsv", true, WORDS);
    assertThat(read("/file/o.tsv")).isEqualTo("a\t2\n");
    assertThat(list("/file")).containsExactly("o.tsv");
  }

  @Test
  public void aFolderLosesItsOldPartsAndNothingElse() throws IOException {
    for (String name : List.of("part-00000", "part-00005", "_SUCCESS", "notes.txt")) {
      write("/folder/o/" + name, "old");
    }
    List<String> finished = List.of(write("/folder/.s/0", "a\n"), write("/folder/.s/1", "b\n"));
    Result lines = new Result(TextRows.SCHEMA, new TextRows(finished), Totals.NONE, "");
    deliver("/folder/joined", false, lines);
    deliver("/folder/o/", true, lines);
    assertThat(read("/folder/joined")).isEqualTo("a\nb\n");
    assertThat(list("/folder/o"))
        .containsExactly("_SUCCESS", "notes.txt", "part-00000", "part-00001");
    assertThat(read("/folder/o/part-00001")).isEqualTo("b\n");
    assertThat(list("/folder")).containsExactly(".s", "joined", "o");
  }

  @Test
  public void refusesAnInputAndTheWrongKindOfPlace() throws IOException {
    String input = write("/refused/d/sub/in.txt", "mine");
    HDFS.files().mkdirs(new Path("/refused/empty"));
    for (String path : List.of("/refused/d/", "/refused/d/sub/in.txt")) {
      assertThatThrownBy(() -> plan(path, true, WORDS, input))
          .hasMessageContaining("input " + input);
    }
    for (String path : List.of("/refused/d/sub", "/refused/empty")) {
      assertThatThrownBy(() -> plan(path, true, WORDS)).hasMessageContaining("is a folder");
    }
    assertThatThrownBy(() -> plan("/refused/d/sub/in.txt/", true, WORDS))
        .hasMessageContaining("is a file");
    assertThat(list("/refused")).containsExactly("d", "empty");
    assertThat(list("/refused/empty")).isEmpty();
  }

  @Test
  public void aNameThatUrisEscapeIsGuardedLikeAnyOther() throws IOException {
    String file = write("/é 5%/my\\counts.tsv", "old");
    String part = write("/é 5%/a b/part-00007", "old");
    for (String path : List.of("/é 5%/my\\counts.tsv", "/é 5%/a b/")) {
      assertThatThrownBy(() -> deliver(path, false, WORDS)).hasMessageContaining("--overwrite");
      assertThatThrownBy(() -> plan(path, true, WORDS, file, part)).hasMessageContaining("input");
      deliver(path, true, WORDS);
    }
    assertThat(read("/é 5%/my\\counts.tsv")).isEqualTo("a\t2\n");
    assertThat(list("/é 5%")).containsExactly("a b", "my\\counts.tsv");
    assertThat(list("/é 5%/a b")).containsExactly("_SUCCESS", "part-00000");
  }

  @Test
  public void aWholeJobWorksBesideSuchAName() throws IOException {
    String input = write("/job/x y%/in.txt", "b a b\n");
    String folder = HDFS.address() + "/job/x y%/";

    Tally.run(
            "words", input, "--output=" + folder + "words.tsv", "--tempLocation=" + folder + "t[1]")
        .succeeds();
    Tally.run("lines", input, "--output=" + folder + "the lines/").succeeds();

    assertThat(read("/job/x y%/words.tsv")).isEqualTo("b\t2\na\t1\n");
    assertThat(read("/job/x y%/the lines/part-00000")).isEqualTo("b a b\n");
    assertThat(list("/job")).containsExactly("x y%");
    assertThat(list("/job/x y%")).containsExactly("in.txt", "t[1]", "the lines", "words.tsv");
    assertThat(list("/job/x y%/t[1]")).isEmpty();
  }

  @Test
  public void aReplacedResultKeepsItsAccess() throws IOException {
    for (String path : List.of("/access/o.tsv", "/access/o/part-00003")) {
      write(path, "old");
      HDFS.files().setOwner(new Path(path), null, "auditors");
      HDFS.files().setPermission(new Path(path), new FsPermission("640"));
    }
    deliver("/access/o.tsv", true, WORDS);
    deliver("/access/o/", true, WORDS);
    deliver("/access/new/o.tsv", false, WORDS);

    assertThat(access("/access/o.tsv")).isEqualTo("rw-r----- auditors");
    assertThat(access("/access/o/part-00000")).isEqualTo("rw-r----- auditors");
    assertThat(access("/access/new/o.tsv")).isEqualTo("rw-r--r-- supergroup");
    assertThat(access("/access/new")).isEqualTo("rwxr-xr-x supergroup");
  }

  @Test
  public void aReplacedResultKeepsItsAccessList() throws IOException {
    Path file = new Path(write("/acl/o.tsv", "old"));
    String entries = "user::rw-,user:hive:r--,group::---,mask::r--,other::---";
    HDFS.files().setAcl(file, AclEntry.parseAclSpec(entries, true));
    AclStatus before = HDFS.files().getAclStatus(file);

    deliver("/acl/o.tsv", true, WORDS);

    assertThat(HDFS.files().getAclStatus(file).getEntries()).isEqualTo(before.getEntries());
    assertThat(access("/acl/o.tsv")).isEqualTo("rw-r----- supergroup");
  }

  @Test
  public void whatAnotherGroupWasGrantedDoesNotPassToOurs() throws Exception {
    Path file = new Path(write("/open/o.tsv", "old"));
    HDFS.files().setPermission(file.getParent(), new FsPermission("777"));
    HDFS.files().setOwner(file, "guest", "auditors");
    HDFS.files().setPermission(file, new FsPermission("660"));

    asGuest(() -> deliver("/open/o.tsv", true, WORDS));

    assertThat(read("/open/o.tsv")).isEqualTo("a\t2\n");
    assertThat(access("/open/o.tsv")).isEqualTo("rw------- supergroup");
  }

  @Test
  public void partsOfTheWorkersUserAreCopied() throws Exception {
    HDFS.files()
        .setPermission(new Path(write("/other/o/part-00000", "old")), new FsPermission("600"));
    List<String> finished = List.of(write("/other/.s/0", "a\n"), write("/other/.s/1", "b\n"));
    for (String path : List.of("/other", "/other/o", "/other/o/part-00000", "/other/.s")) {
      HDFS.files().setOwner(new Path(path), "guest", null);
    }
    Result lines = new Result(TextRows.SCHEMA, new TextRows(finished), Totals.NONE, "");

    asGuest(() -> deliver("/other/o/", true, lines));

    assertThat(read("/other/o/part-00000")).isEqualTo("a\nb\n");
    assertThat(access("/other/o/part-00000")).startsWith("rw-------");
  }

  @Test
  public void theNameNodeMayComeFromTheConfiguration() throws IOException {
    write("/default/in.txt", "a\n");
    String settings = "--hdfsConfiguration=[{\"fs.defaultFS\":\"" + HDFS.address() + "\"}]";

    Tally.run("words", "hdfs:///default/in.txt", "--output=hdfs:///at-the-root.tsv", settings)
        .succeeds();
    Tally.run("lines", "hdfs:///default/in.txt", "--output=hdfs:///default/o/", settings)
        .succeeds();

    assertThat(read("/at-the-root.tsv")).isEqualTo("a\t1\n");
    assertThat(read("/default/o/part-00000")).isEqualTo("a\n");
  }

  @Test
  public void temporaryFoldersAreClosedToThoseWhoMayNotWriteInThem() throws IOException {
    Path team = new Path("/hidden/team");
    HDFS.files().mkdirs(team);
    HDFS.files().modifyAclEntries(team, AclEntry.parseAclSpec("default:user:flink:rwx", true));

    try (Delivery delivery = plan("/hidden/own/o.tsv", false, WORDS);
        Scratch _ = Scratch.createIn(delivery.scratchParent().orElseThrow());
        Scratch _ = Scratch.createIn(HDFS.address() + team)) {

      assertThat(list("/hidden/own"))
          .hasSize(2)
          .allSatisfy(name -> assertThat(access("/hidden/own/" + name)).startsWith("rwx------"));
      String shared = team + "/" + list(team.toString()).get(0);
      assertThat(access(shared)).startsWith("rwxrwx---");
      assertThat(HDFS.files().getAclStatus(new Path(shared)).getEntries())
          .map(AclEntry::toString)
          .startsWith("user:flink:rwx", "group::---");
    }
  }

  @Test
  public void aFileIsReplacedInOneStep() throws Exception {
    write("/step/o.tsv", "old");
    DFSInotifyEventInputStream log = ((DistributedFileSystem) HDFS.files()).getInotifyEventStream();

    deliver("/step/o.tsv", true, WORDS);

    List<String> removed = new ArrayList<>();
    for (EventBatch batch = log.poll(); batch != null; batch = log.poll()) {
      for (Event event : batch.getEvents()) {
        if (event instanceof Event.UnlinkEvent removal) {
          removed.add(removal.getPath());
        }
      }
    }
    assertThat(removed).isNotEmpty().allMatch(path -> path.startsWith("/step/.tally-"));
  }

  private static void asGuest(IORunnable work) throws Exception {
    PrivilegedExceptionAction<Void> action =
        () -> {
          work.run();
          return null;
        };
    UserGroupInformation.createRemoteUser("guest").doAs(action);
  }

  private static String access(String path) throws IOException {
    FileStatus status = HDFS.files().getFileStatus(new Path(path));
    return status.getPermission() + " " + status.getGroup();
  }

  private static Delivery plan(String path, boolean overwrite, Result result, String... inputs)
      throws IOException {
    Request place = new Request("--output", HDFS.address() + path, overwrite);
    OutputFormat format = result.rows() instanceof TextRows ? OutputFormat.PLAIN : OutputFormat.TSV;
    Output output = new Output(place, format, false, Compression.UNCOMPRESSED, null, null, null);
    return Delivery.plan(
        output, result.schema(), List.of(inputs), List.of(), OutputStream.nullOutputStream());
  }

  private static void deliver(String path, boolean overwrite, Result result) throws IOException {
    try (Delivery delivery = plan(path, overwrite, result)) {
      delivery.deliver(result);
    }
  }

  private static String write(String path, String text) throws IOException {
    try (OutputStream out = HDFS.files().create(new Path(path))) {
      out.write(text.getBytes(UTF_8));
    }
    return HDFS.address() + path;
  }

  private static String read(String path) throws IOException {
    try (InputStream in = HDFS.files().open(new Path(path))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static List<String> list(String folder) throws IOException {
    return Arrays.stream(HDFS.files().listStatus(new Path(folder)))
        .map(entry -> entry.getPath().getName())
        .toList();
  }
}
