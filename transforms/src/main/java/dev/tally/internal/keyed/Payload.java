package dev.tally.internal.keyed;

import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The bulk of an element: packed bytes in the heap or, past a {@link Spill}'s budget, in a file.
 */
public final class Payload {
  /** What a part takes in the heap besides its bytes. */
  private static final int PART_BYTES = 96;

  /** A handle to fewer bytes would save nothing. */
  private static final int LEAST_SPILLED = 512;

  private static final long NO_TICKET = 0;

  private final Supplier<List<Packed>> parts;
  private final long size;
  private final long ticket;

  Payload(Supplier<List<Packed>> parts, long size, long ticket) {
    this.parts = parts;
    this.size = size;
    this.ticket = ticket;
  }

  public static Payload of(List<Packed> parts) {
    List<Packed> copy = List.copyOf(parts);
    long size = 0;
    for (Packed part : copy) {
      size += PART_BYTES + part.bytes().length;
    }
    Spill spill = Spill.current();
    return spill == null || size < LEAST_SPILLED
        ? new Payload(() -> copy, size, NO_TICKET)
        : spill.keep(copy, size);
  }

  /** Returns a payload of arrays that belong to no group. */
  public static Payload of(byte[]... arrays) {
    return of(Stream.of(arrays).map(bytes -> new Packed(Group.WHOLE_INPUT, bytes)).toList());
  }

  /** Returns the parts, which may mean reading them. */
  public List<Packed> parts() {
    return parts.get();
  }

  /** Returns the memory that the parts take once they are read. */
  public long size() {
    return size;
  }

  /** Writes the content, or only a ticket for it where a spill keeps it. */
  public void writeTo(OutputStream out) throws IOException {
    new DataOutputStream(out).writeLong(ticket);
    if (ticket == NO_TICKET) {
      write(parts(), out);
    } else {
      Tickets.lend(ticket, this);
    }
  }

  public static Payload readFrom(InputStream in) throws IOException {
    long ticket = new DataInputStream(in).readLong();
    return ticket == NO_TICKET ? of(read(in)) : Tickets.redeem(ticket);
  }

  static void write(List<Packed> parts, OutputStream out) throws IOException {
    ByteWriter head = new ByteWriter();
    for (Packed part : parts) {
      part.group().writeTo(head);
      head.putVarLong(part.bytes().length);
    }
    writeHead(head, out);
    for (Packed part : parts) {
      out.write(part.bytes());
    }
  }

  static List<Packed> read(InputStream stream) throws IOException {
    DataInputStream in = new DataInputStream(stream);
    List<Packed> parts = new ArrayList<>();
    for (ByteReader head = readHead(in); head.hasMore(); ) {
      Packed part = new Packed(Group.readFrom(head), new byte[head.varInt()]);
      in.readFully(part.bytes());
      parts.add(part);
    }
    return parts;
  }

  static void writeHead(ByteWriter head, OutputStream out) throws IOException {
    new DataOutputStream(out).writeInt(head.size());
    head.drainTo(out);
  }

  static ByteReader readHead(DataInputStream in) throws IOException {
    byte[] head = new byte[in.readInt()];
    in.readFully(head);
    return new ByteReader(head);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Payload that && size == that.size && parts().equals(that.parts()));
  }

  @Override
  public int hashCode() {
    return Long.hashCode(size);
  }
}
