package dev.tally.results.targets;

import static java.nio.file.StandardOpenOption.APPEND;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Stdout, a pipe or a device. It is written straight, since it cannot be replaced. */
record StreamTarget(String location, Opener opener) implements Target {
  /** The reader has what it wanted, as {@code head} does. */
  static final class ClosedPipeException extends IOException {
    private static final long serialVersionUID = 1L;
  }

  interface Opener {
    OutputStream open() throws IOException;
  }

  static StreamTarget stdout(OutputStream out) {
    return new StreamTarget("stdout", () -> CloseShieldOutputStream.wrap(out));
  }

  /** Opening waits for a pipe's reader, so it is left until there is something to write. */
  static StreamTarget at(Path device) {
    return new StreamTarget(device.toString(), () -> Files.newOutputStream(device, APPEND));
  }

  @Override
  public void write(String name, Content content) throws IOException {
    try (OutputStream out = opener.open()) {
      content.writeTo(out);
    } catch (IOException e) {
      throw Objects.equals(e.getMessage(), brokenPipeMessage()) ? new ClosedPipeException() : e;
    }
  }

  @Override
  public void commit() {}

  @Override
  public void close() {}

  /** Java gives no error number, only a message in the host's language; so break a pipe to see. */
  private static String brokenPipeMessage() throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (Pipe.SinkChannel sink = pipe.sink()) {
      sink.write(ByteBuffer.allocate(1));
      return "Broken pipe";
    } catch (IOException broken) {
      return String.valueOf(broken.getMessage());
    }
  }
}
