package dev.tally.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.within;

import dev.tally.results.Result;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.Test;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Needs fonts-noto-core and fonts-noto-cjk. */
public class GalleryIT {
  private static final Gallery GALLERY =
      new Gallery(Optional.empty(), OptionalInt.empty(), 1600, 800);
  private static final List<String> STEMS =
      List.of("joy", "big red bus", "жизнь", "مدرسة", "किताब", "工作", "Ångström");
  private static final Result ZIPF =
      Samples.words(500, i -> STEMS.get(i % STEMS.size()) + i + "|" + 100_000 / (i + 1));

  @Test
  public void chartShowsTheTopFifteenInProportion() throws IOException {
    Picture chart = GALLERY.chart(Samples.words(40, i -> "w" + i + "|" + (i + 1)));

    assertThat(texts(chart))
        .filteredOn(text -> text.startsWith("w"))
        .isEqualTo(IntStream.range(0, 15).mapToObj(i -> "w" + (39 - i)).toList());
    List<Mark.Box> bars = bars(chart);
    assertThat(bars.get(10).width() / bars.get(0).width()).isCloseTo(30.0 / 40, within(1e-9));
  }

  @Test
  public void eachValueColumnGetsAPanelOfRanges() throws IOException {
    Picture chart =
        GALLERY.chart(
            Samples.extremes(
                2,
                "city|year|temp_max|temp_min|rain_mm_min|rain_mm_max",
                "Oslo|2020|9.5|-3.5|1.25|2.75",
                "Lima|2020|||1.5|1.5"));

    assertThat(texts(chart))
        .contains("temp", "rain_mm", "Oslo · 2020", "-3.5", "9.5", "1.25", "2.75", "(no value)");
    assertThat(bars(chart)).hasSize(3).allMatch(bar -> bar.width() > 0);
  }

  @Test
  public void withoutARangeEachStatisticGetsBars() throws IOException {
    Picture chart = GALLERY.chart(Samples.extremes(1, "key|sum|count", "a|-10|1", "b|30|2"));

    assertThat(texts(chart)).contains("sum", "count");
    Mark.Box negative = bars(chart).get(0);
    assertThat(negative.x() + negative.width()).isCloseTo(bars(chart).get(1).x(), within(1e-6));
  }

  @Test
  public void chartSaysWhenItLeavesKeysOut() throws IOException {
    String[] rows = IntStream.range(0, 1200).mapToObj(i -> i + "|1|2").toArray(String[]::new);

    assertThat(texts(GALLERY.chart(Samples.extremes(1, "key|min|max", rows))))
        .anyMatch(text -> text.startsWith("first 40 of 1,200 keys"));
  }

  @Test
  public void cloudIsTightSizedByCountAndFreeOfOverlap() throws IOException {
    List<Mark.Text> words = marks(GALLERY.cloud(ZIPF), Mark.Text.class);

    assertThat(words).hasSize(200);
    assertThat(words).map(word -> -word.size()).isSorted().doesNotHaveDuplicates();
    List<Area> inks = words.stream().map(word -> new Area(word.outline())).toList();
    double covered = 0;
    for (int index = 0; index < words.size(); index++) {
      Rectangle2D box = inks.get(index).getBounds2D();
      assertThat(new Rectangle2D.Double(0, 0, 1600, 800).contains(box)).isTrue();
      assertThat(inks.subList(0, index)).noneMatch(larger -> larger.intersects(box));
      covered += box.getWidth() * box.getHeight();
    }
    assertThat(covered).isGreaterThan(0.55 * 1600 * 800);
  }

  @Test
  public void sameInputGivesTheSameBytes() throws IOException {
    assertThat(png(GALLERY.cloud(ZIPF))).isEqualTo(png(GALLERY.cloud(ZIPF)));
  }

  @Test
  public void everyWordFindsAPlaceOnTheSmallestCloud() throws IOException {
    Gallery tiny = new Gallery(Optional.of("Title"), OptionalInt.of(500), 200, 200);

    assertThat(texts(tiny.cloud(ZIPF))).hasSize(501);
  }

  @Test
  public void pngShowsTheLayout() throws IOException {
    Picture chart = GALLERY.chart(ZIPF);
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png(chart)));

    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1600, 900);
    Mark.Box bar = bars(chart).get(1);
    int y = (int) (bar.y() + bar.height() / 2);
    assertThat(image.getRGB((int) (bar.x() + bar.width()) - 3, y) & 0xffffff)
        .isEqualTo(Palette.MAIN);
    assertThat(image.getRGB((int) (bar.x() + bar.width()) + 3, y) & 0xffffff).isEqualTo(0xffffff);
  }

  @Test
  public void svgKeepsOddWordsAsText() throws Exception {
    Result odd =
        Samples.words("</text><a>&amp;|4", "x\u0001|3", "\u200b|2", "y".repeat(9999) + "|1");
    NodeList texts =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(Svg.element(GALLERY.cloud(odd)))))
            .getElementsByTagName("text");

    assertThat(IntStream.range(0, texts.getLength()).mapToObj(i -> texts.item(i).getTextContent()))
        .containsExactly("</text><a>&amp;", "x\\u0001", "\u200b", "y".repeat(47) + "…");
  }

  @Test
  public void arabicLettersAreJoinedAndEveryScriptHasAFont() throws IOException {
    assertThat(Lettering.plain("ببب").advance()).isLessThan(2 * Lettering.plain("ب").advance());
    Picture chart = GALLERY.chart(ZIPF);
    assertThatNoException().isThrownBy(() -> Fonts.requireFor(chart, "chart.png"));
  }

  @Test
  public void emptyResultsSaySo() throws IOException {
    assertThat(GALLERY.all(Samples.words()))
        .hasSize(3)
        .allSatisfy(picture -> assertThat(texts(picture)).contains("Nothing to show"));
    assertThat(texts(GALLERY.chart(Samples.extremes(1, "key|min|max"))))
        .contains("Nothing to show");
  }

  @Test
  public void eachFileGetsAPanelInEveryPicture() throws IOException {
    assertThat(GALLERY.all(Samples.byFile(2, i -> "file" + i + "|w|1")))
        .hasSize(3)
        .allSatisfy(picture -> assertThat(texts(picture)).contains("file0", "file1"));
  }

  private static byte[] png(Picture picture) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Png.write(picture, out);
    return out.toByteArray();
  }

  private static List<String> texts(Picture picture) {
    return marks(picture, Mark.Text.class).stream().map(text -> text.lettering().text()).toList();
  }

  private static List<Mark.Box> bars(Picture picture) {
    return marks(picture, Mark.Box.class).stream()
        .filter(box -> box.colour() == Palette.MAIN)
        .toList();
  }

  private static <T> List<T> marks(Picture picture, Class<T> kind) {
    return picture.marks().stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
