package dev.tally.internal.words.chains;

import dev.tally.internal.words.chains.Lineage.Origin;
import dev.tally.words.WordBagCoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.beam.sdk.Pipeline;
import org.apache.beam.sdk.Pipeline.PipelineVisitor;
import org.apache.beam.sdk.runners.TransformHierarchy.Node;
import org.apache.beam.sdk.transforms.Flatten;
import org.apache.beam.sdk.transforms.GroupByKey;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.windowing.GlobalWindows;
import org.apache.beam.sdk.transforms.windowing.Window;
import org.apache.beam.sdk.transforms.windowing.WindowFn;
import org.apache.beam.sdk.values.PCollection;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/** Applies the rules of {@link Step} to a whole pipeline, through other people's transforms too. */
public final class ChainCheck extends PipelineVisitor.Defaults {
  /**
   * What is known of a collection.
   *
   * @param readings the pieces of input whose documents are in it
   */
  private record Known(Set<Trait> traits, Set<PCollection<?>> readings) {
    static final Known NOTHING = new Known(Set.of(), Set.of());
  }

  private final Map<PCollection<?>, Known> known = new HashMap<>();

  /** The collections that come from one grouping, by element-wise steps alone. */
  private final Set<PCollection<?>> grouped = new HashSet<>();

  private ChainCheck() {}

  /** Throws an {@link IllegalArgumentException} for a chain that cannot give a right result. */
  public static void check(Pipeline pipeline) {
    pipeline.traverseTopologically(new ChainCheck());
  }

  @Override
  public void visitPrimitiveTransform(Node node) {
    List<PCollection<?>> inputs = mainInputs(node);
    if (node.getTransform() instanceof GroupByKey
        || (inputs.size() == 1
            && grouped.contains(inputs.get(0))
            && !(node.getTransform() instanceof Window.Assign))) {
      grouped.addAll(node.getOutputs().values());
    }
    visit(node);
  }

  @Override
  public void leaveCompositeTransform(Node node) {
    if (!node.isRootNode()) {
      visit(node);
    }
  }

  private void visit(Node node) {
    for (PCollection<?> output : node.getOutputs().values()) {
      Origin origin = Lineage.originOf(output);
      if (origin != null) {
        known.put(output, madeBy(origin));
      } else if (!known.containsKey(output) && passesOn(node.getTransform(), output)) {
        List<PCollection<?>> inputs = mainInputs(node);
        inputs.forEach(input -> checkWindows(input, output));
        if (inputs.stream().anyMatch(known::containsKey)) {
          known.put(output, joined(inputs));
        }
      }
    }
  }

  private Known madeBy(Origin origin) {
    PCollection<?> input = origin.input();
    Validate.isTrue(
        origin.steps().get(0) != Step.PACK_RUNNING_COUNTS || grouped.contains(input),
        "With accumulating panes, TopN.ofCounts() takes the running totals of one grouping. Flatten"
            + " first, and then add up once, with CountWords or Sum.longsPerKey().");
    Known before = known.getOrDefault(input, Known.NOTHING);
    Set<PCollection<?>> readings =
        switch (origin.steps().get(0)) {
          case READ_DOCUMENTS -> Set.of(input);
          case READ, PACK_TEXT, TO_COUNTS -> Set.of();
          default -> before.readings();
        };
    return new Known(Step.after(origin.steps(), before.traits(), input), readings);
  }

  private Known joined(List<PCollection<?>> inputs) {
    Known all = new Known(EnumSet.noneOf(Trait.class), new HashSet<>());
    for (PCollection<?> input : inputs) {
      Known part = known.getOrDefault(input, Known.NOTHING);
      all.traits().addAll(part.traits());
      if (!Collections.disjoint(all.readings(), part.readings())) {
        all.traits().add(Trait.FILES_LOST);
      }
      all.readings().addAll(part.readings());
    }
    return all;
  }

  private void checkWindows(PCollection<?> input, PCollection<?> output) {
    WindowFn<?, ?> windows = output.getWindowingStrategy().getWindowFn();
    Validate.isTrue(
        !known.getOrDefault(input, Known.NOTHING).traits().contains(Trait.PACKED)
            || windows instanceof GlobalWindows
            || windows.equals(input.getWindowingStrategy().getWindowFn()),
        "A bag has one timestamp for all that was packed into it. Apply Window.into before"
            + " packingLines(), packWords() or packCounts().");
  }

  /** Whether the output holds the input's words, as far as can be told. */
  private static boolean passesOn(@Nullable PTransform<?, ?> transform, PCollection<?> output) {
    return output.getCoder() instanceof WordBagCoder
        || transform instanceof Flatten.PCollections
        || transform instanceof Flatten.Iterables
        || transform instanceof Window;
  }

  private static List<PCollection<?>> mainInputs(Node node) {
    PTransform<?, ?> transform = node.getTransform();
    List<PCollection<?>> inputs = new ArrayList<>();
    node.getInputs()
        .forEach((tag, input) -> {
          if (transform == null || !transform.getAdditionalInputs().containsKey(tag)) {
            inputs.add(input);
          }
        });
    return inputs;
  }
}
