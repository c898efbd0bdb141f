package dev.tally.internal.keyed;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The payloads that a {@link Spill} keeps, by number, so that a runner which copies elements
 * through their coder copies only that number. No step knows that it is an element's last reader,
 * so a payload counts until the garbage collector has taken it.
 */
final class Tickets {
  private static final Map<Long, Ticket> ISSUED = new HashMap<>();
  private static final ReferenceQueue<Payload> COLLECTED = new ReferenceQueue<>();
  private static long lastNumber;
  private static long bytesInHeap;

  private static final class Ticket extends WeakReference<Payload> {
    private final long number;
    private final long heapBytes;
    private int loans;

    @SuppressWarnings("UnusedVariable") // Keeps it alive from encoding to decoding.
    private @Nullable Payload lent;

    private Ticket(Payload payload, long number, long heapBytes) {
      super(payload, COLLECTED);
      this.number = number;
      this.heapBytes = heapBytes;
    }
  }

  private Tickets() {}

  static synchronized Payload issue(Supplier<List<Packed>> parts, long size, boolean isInHeap) {
    Payload payload = new Payload(parts, size, ++lastNumber);
    Ticket ticket = new Ticket(payload, lastNumber, isInHeap ? size : 0);
    ISSUED.put(lastNumber, ticket);
    bytesInHeap += ticket.heapBytes;
    return payload;
  }

  static synchronized long bytesInHeap() {
    for (Reference<?> gone = COLLECTED.poll(); gone != null; gone = COLLECTED.poll()) {
      bytesInHeap -= ((Ticket) gone).heapBytes;
      ISSUED.remove(((Ticket) gone).number);
    }
    return bytesInHeap;
  }

  static synchronized void lend(long number, Payload payload) {
    Ticket ticket = find(number);
    ticket.loans++;
    ticket.lent = payload;
  }

  static synchronized Payload redeem(long number) {
    Ticket ticket = find(number);
    Payload payload = Objects.requireNonNull(ticket.get());
    ticket.loans = Math.max(0, ticket.loans - 1);
    ticket.lent = ticket.loans > 0 ? payload : null;
    return payload;
  }

  private static Ticket find(long number) {
    return Objects.requireNonNull(ISSUED.get(number), "A ticket is valid in its own process only");
  }
}
