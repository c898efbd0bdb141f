package dev.tally.internal.tables.maxmin;

import dev.tally.input.BadInputException;
import dev.tally.internal.bytes.ByteReader;
import dev.tally.internal.bytes.ByteWriter;
import dev.tally.internal.keyed.Packed;
import dev.tally.internal.keyed.Payload;
import dev.tally.internal.tables.records.Findings;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;

/**
 * What a shard's parcels say besides their keys, added up. Each names its plan. A piece's last ones
 * add each {@link Strand}'s counts, which every shard decides by, and the first shard's also the
 * places that errors are reported with.
 */
final class TableNotes {
  private static final int PLAN = 0;
  private static final int COUNTS = 1;
  private static final int PLACES = 2;

  private record Places(List<Evidence> evidence, Findings findings) implements Serializable {}

  final Plan plan;
  final List<Evidence> evidence = new ArrayList<>();
  final Findings findings = new Findings();
  private final byte[] serializedPlan;

  /** Starts with the plan of some notes, and nothing added. */
  TableNotes(Payload first) {
    serializedPlan = first.parts().get(PLAN).bytes();
    plan = SerializationUtils.deserialize(serializedPlan);
    Strand.allOf(plan).forEach(strand -> evidence.add(new Evidence()));
  }

  static Payload of(Plan plan) {
    return Payload.of(SerializationUtils.serialize(plan));
  }

  static Payload withCounts(Payload plan, List<Evidence> evidence) {
    ByteWriter counts = new ByteWriter();
    evidence.forEach(strand -> strand.writeCounts(counts));
    return Payload.of(plan.parts().get(PLAN).bytes(), counts.toByteArray());
  }

  static Payload withPlaces(Payload counts, List<Evidence> evidence, Findings findings) {
    List<Packed> parts = counts.parts();
    byte[] places = SerializationUtils.serialize(new Places(evidence, findings));
    return Payload.of(parts.get(PLAN).bytes(), parts.get(COUNTS).bytes(), places);
  }

  void add(Payload notes) {
    List<Packed> parts = notes.parts();
    // Reading a plan is slow, and equal bytes spare it.
    if (!Arrays.equals(parts.get(PLAN).bytes(), serializedPlan)) {
      requireSame(SerializationUtils.deserialize(parts.get(PLAN).bytes()));
    }
    if (parts.size() > COUNTS) {
      ByteReader counts = new ByteReader(parts.get(COUNTS).bytes());
      evidence.forEach(strand -> strand.addCounts(counts));
    }
    if (parts.size() > PLACES) {
      Places places = SerializationUtils.deserialize(parts.get(PLACES).bytes());
      findings.add(places.findings());
      for (int strand = 0; strand < evidence.size(); strand++) {
        evidence.get(strand).addPlaces(places.evidence().get(strand));
      }
    }
  }

  private void requireSame(Plan other) {
    if (!other.equals(plan)) {
      throw new BadInputException(
          "Tables with different columns met in one window: %s and %s\n"
                  .formatted(plan.names(), other.names())
              + "Read them with one ReadText, which matches columns by name.");
    }
  }
}
