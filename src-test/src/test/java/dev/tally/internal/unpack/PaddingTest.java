package dev.tally.internal.unpack;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdOutputStream;
import dev.tally.input.InputFixture;
import dev.tally.testing.Seeded;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.io.function.IOFunction;
import org.junit.Test;

/** Zeros behind compressed data, as tar and dd leave them. */
public class PaddingTest extends InputFixture {
  private static final List<IOFunction<byte[], byte[]>> PACKERS =
      List.of(
          InputFixture::gzip,
          text -> compress(text, BZip2CompressorOutputStream::new),
          text -> compress(text, out -> new ZstdOutputStream(out).setChecksum(true)),
          Zstd::compress);

  @Test
  public void zerosAfterAnyMemberAreLeftOut() {
    Seeded.forAll(
        80,
        random -> {
          IOFunction<byte[], byte[]> packer = Seeded.oneOf(random, PACKERS);
          ByteArrayOutputStream packed = new ByteArrayOutputStream();
          StringBuilder expected = new StringBuilder();
          for (int left = 1 + random.nextInt(3); left > 0; left--) {
            String text =
                Seeded.pick(
                    random, "", "a\n", numbered(200), numbered(30_000), "\n".repeat(300_000));
            expected.append(text);
            packed.write(packer.apply(raw(text)));
            packed.write(new byte[Seeded.oneOf(random, List.of(0, 1, 3, 5000, 70_000))]);
          }
          assertThat(text(file("in", packed.toByteArray()))).isEqualTo(expected.toString());
        });
  }

  @Test
  public void zerosHideNeitherACutNorWhatFollowsThem() throws IOException {
    for (IOFunction<byte[], byte[]> packer : PACKERS.subList(0, 3)) {
      byte[] whole = packer.apply(raw(numbered(2000)));
      byte[] cut = Arrays.copyOf(whole, whole.length / 2);
      assertRefused(file("in", Arrays.copyOf(cut, 20_000))).hasMessageContaining("truncated");
      byte[] followed = Arrays.copyOf(whole, 20_000);
      followed[19_990] = 'x';
      assertRefused(file("in", followed)).hasMessageContaining("damaged");
    }
  }
}
