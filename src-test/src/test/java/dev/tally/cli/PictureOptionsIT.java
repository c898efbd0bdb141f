package dev.tally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tally.testing.Tally;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Pictures through the real command. Needs fontconfig and fonts-noto-core. */
public class PictureOptionsIT {
  private static final Path LATIN_FONT =
      Path.of("/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void oneRunGivesAllThree() throws IOException {
    Path in = Files.writeString(path("in.txt"), "big red bus and big red car");

    Tally.run(
            "words",
            in,
            "--ngrams=2",
            "--byFile",
            "--stopWords=english",
            "--sort=word",
            "--title=Traffic",
            "--chart=" + path("c.svg"),
            "--cloud=" + path("w.PNG"),
            "--cloudSize=640x480",
            "--report=" + path("r.html"))
        .succeeds();

    assertThat(path("c.svg"))
        .content(UTF_8)
        .containsSubsequence(">Traffic<", "in.txt<", ">big red<", ">red bus<");
    BufferedImage cloud = ImageIO.read(path("w.PNG").toFile());
    assertThat(List.of(cloud.getWidth(), cloud.getHeight())).containsExactly(640, 480);
    assertThat(path("r.html")).content(UTF_8).contains("<h1>Traffic", "--ngrams", "<td>red car<");
  }

  @Test
  public void maxminChartsRanges() throws IOException {
    Path in = Files.writeString(path("in.csv"), "city,temp\nOslo,-3.25\nOslo,9.75\n");

    Tally.run("maxmin", in, "--chart=" + path("c.svg")).succeeds();

    assertThat(path("c.svg")).content(UTF_8).contains(">Oslo<", ">-3.25<", ">9.75<");
  }

  @Test
  public void aChartGoesByWhatColumnsMeanAndNotByTheirNames() throws IOException {
    // The result's columns are t_min, t_min_2, t_max, t_min_3 and t_max_2.
    Path in = Files.writeString(path("in.csv"), "t_min,t,t\nOslo,-3.25,11.25\nOslo,9.75,17.75\n");

    Tally.run("maxmin", in, "--chart=" + path("c.svg")).succeeds();

    assertThat(path("c.svg"))
        .content(UTF_8)
        .containsSubsequence(">-3.25<", ">9.75<", ">11.25<", ">17.75<")
        .contains(">t<", ">t_2<");
  }

  @Test
  public void aPngOfAWordWithNoFontIsRefused() throws Exception {
    Files.copy(LATIN_FONT, folder.newFolder("fonts").toPath().resolve("latin.ttf"));

    Tally run = runWithOwnFonts("--chart=c.png");

    assertThat(run.fails(1)).contains("c.png", "工作", "fonts-noto-cjk");
    assertThat(path("c.png")).doesNotExist();
    runWithOwnFonts("--chart=c.svg").succeeds();
    assertThat(path("c.svg")).content(UTF_8).contains("工作");
  }

  @Test
  public void noFontAtAllIsRefused() throws Exception {
    assertThat(runWithOwnFonts("--cloud=w.svg").fails(1)).contains("fonts-noto-core");
    assertThat(path("w.svg")).doesNotExist();
  }

  @Test
  public void aPlainJobLoadsNothingOfAwt() throws Exception {
    runWithOwnFonts().succeeds();

    assertThat(Files.readAllLines(path("classes.log")))
        .filteredOn(line -> line.contains("PictureOptions source") || line.contains("java.awt."))
        .singleElement()
        .asString()
        .contains("PictureOptions");
  }

  /** Runs in a JVM that sees only the fonts in the folder "fonts", and a display that is gone. */
  private Tally runWithOwnFonts(String... options) throws IOException, InterruptedException {
    Files.writeString(path("in.txt"), "工作");
    Files.writeString(
        path("fonts.conf"),
        "<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>"
            .formatted(path("fonts"), path("cache")));
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + folder.getRoot(),
                "-Xlog:class+load:file=classes.log",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "words",
                "in.txt"));
    command.addAll(List.of(options));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.getRoot())
            .redirectOutput(path("out").toFile())
            .redirectError(path("err").toFile());
    builder.environment().put("FONTCONFIG_FILE", path("fonts.conf").toString());
    builder.environment().put("DISPLAY", path("no-display").toString());
    int status = builder.start().waitFor();
    return new Tally(status, Files.readString(path("out")), Files.readString(path("err")));
  }

  private Path path(String name) {
    return folder.getRoot().toPath().resolve(name);
  }
}
