package dev.tally.internal.words.chains;

import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.values.PCollection;
import org.apache.beam.sdk.values.TupleTag;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which {@link Step} made a collection, so that the next can spare a shuffle or refuse.
 *
 * <p>Beam does not say where a collection came from until the pipeline is whole. So one that
 * another transform made, such as a {@code Flatten}, has no traits at first and is added up anew;
 * {@link ChainCheck} looks behind it when Beam validates the pipeline, before anything runs.
 */
public final class Lineage {
  /** The input is held weakly, since it leads to its pipeline and so to this entry's key. */
  record Origin(List<Step> steps, WeakReference<PCollection<?>> source, Set<Trait> traits) {
    PCollection<?> input() {
      return Objects.requireNonNull(source.get());
    }
  }

  private static final Map<PCollection<?>, Origin> ORIGINS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private Lineage() {}

  /** Notes that a step made this output of that input, or refuses to. Returns the output. */
  public static <T> PCollection<T> note(Step step, PCollection<?> input, PCollection<T> output) {
    return note(List.of(step), input, output);
  }

  /** Does the same for a transform that takes several steps at once. */
  public static <T> PCollection<T> note(
      List<Step> steps, PCollection<?> input, PCollection<T> output) {
    if (!steps.get(0).startsChain() && originOf(input) == null) {
      checkLater(input);
    }
    Set<Trait> traits = Step.after(steps, traitsOf(input), input);
    ORIGINS.put(output, new Origin(steps, new WeakReference<>(input), traits));
    return output;
  }

  public static boolean has(PCollection<?> collection, Trait trait) {
    return traitsOf(collection).contains(trait);
  }

  public static @Nullable Origin originOf(PCollection<?> collection) {
    return ORIGINS.get(collection);
  }

  private static Set<Trait> traitsOf(PCollection<?> collection) {
    Origin origin = originOf(collection);
    return origin == null ? Set.of() : origin.traits();
  }

  private static <T> void checkLater(PCollection<T> input) {
    input.apply(new CheckChain<>());
  }

  /** Adds no work to the pipeline, only a call when it is validated. */
  private static final class CheckChain<T> extends PTransform<PCollection<T>, PCollection<T>> {
    private static final long serialVersionUID = 1L;

    @Override
    public PCollection<T> expand(PCollection<T> input) {
      return input;
    }

    @Override
    public void validate(
        @Nullable PipelineOptions options,
        Map<TupleTag<?>, PCollection<?>> inputs,
        Map<TupleTag<?>, PCollection<?>> outputs) {
      inputs.values().forEach(input -> ChainCheck.check(input.getPipeline()));
    }
  }
}
