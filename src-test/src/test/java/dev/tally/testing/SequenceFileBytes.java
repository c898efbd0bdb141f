package dev.tally.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.SequenceFile.Writer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.util.ReflectionUtils;

/** SequenceFiles as Hadoop writes them. */
public final class SequenceFileBytes {
  public static final int RECORDS = 60;

  private SequenceFileBytes() {}

  public static byte[] write(
      CompressionType type,
      Class<? extends CompressionCodec> codec,
      IntFunction<Writable> keys,
      IntFunction<Writable> values)
      throws IOException {
    Configuration configuration = new Configuration(false);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Writer writer =
        SequenceFile.createWriter(
            configuration,
            Writer.stream(new FSDataOutputStream(bytes, null)),
            Writer.keyClass(keys.apply(0).getClass()),
            Writer.valueClass(values.apply(0).getClass()),
            Writer.compression(type, ReflectionUtils.newInstance(codec, configuration)))) {
      for (int index = 0; index < RECORDS; index++) {
        writer.append(keys.apply(index), values.apply(index));
        if (index % 7 == 6) {
          writer.sync();
        }
      }
    }
    return bytes.toByteArray();
  }

  public static byte[] write(CompressionType type, Class<? extends CompressionCodec> codec)
      throws IOException {
    return write(type, codec, index -> new Text("k" + index), index -> new Text("é\n" + index));
  }
}
