package dev.tally.internal.beam;

import java.io.IOException;
import java.io.Serializable;
import java.util.function.Consumer;
import org.apache.beam.sdk.coders.Coder;
import org.apache.beam.sdk.coders.VoidCoder;
import org.apache.beam.sdk.transforms.DoFn;
import org.apache.beam.sdk.transforms.PTransform;
import org.apache.beam.sdk.transforms.ParDo;
import org.apache.beam.sdk.transforms.reflect.DoFnInvokers;
import org.apache.beam.sdk.transforms.resourcehints.ResourceHints;
import org.apache.beam.sdk.util.SerializableUtils;
import org.apache.beam.sdk.values.PCollection;

/**
 * Element-wise steps from lambdas that may do I/O and emit as they go. They share one DoFn class,
 * because Beam generates code for each such class when a job starts.
 */
public final class Steps {
  /** Turns an element into any number of others. */
  @FunctionalInterface
  public interface Expansion<InT, OutT> extends Serializable {
    void expand(InT element, Consumer<OutT> out) throws IOException;
  }

  /** Does something with an element. */
  @FunctionalInterface
  public interface Action<T> extends Serializable {
    void accept(T element) throws IOException;
  }

  private Steps() {}

  /** Returns a step that emits what {@code expansion} makes of each element. */
  public static <InT, OutT> PTransform<PCollection<InT>, PCollection<OutT>> emit(
      Coder<OutT> coder, Expansion<InT, OutT> expansion) {
    return new Emit<>(coder, expansion);
  }

  /** Does the same under a name, for a step that users apply themselves. */
  public static <InT, OutT> PTransform<PCollection<InT>, PCollection<OutT>> emit(
      String name, Coder<OutT> coder, Expansion<InT, OutT> expansion) {
    return PTransform.compose(name, input -> input.apply(emit(coder, expansion)));
  }

  /** Returns a step that runs the action on each element and emits nothing. */
  public static <T> PTransform<PCollection<T>, PCollection<Void>> forEach(Action<T> action) {
    return emit(VoidCoder.of(), (element, out) -> action.accept(element));
  }

  /**
   * Does ahead of time what Beam must do before its first step: generating code, and loading its
   * serializers. A program can call it on another thread while it reads its options.
   */
  public static void prepare() {
    DoFnInvokers.invokerFor(SerializableUtils.clone(new EmitFn<>((element, out) -> {})));
    ResourceHints.create();
  }

  private static final class Emit<InT, OutT>
      extends PTransform<PCollection<InT>, PCollection<OutT>> {
    private static final long serialVersionUID = 1L;

    private final Coder<OutT> coder;
    private final Expansion<InT, OutT> expansion;

    Emit(Coder<OutT> coder, Expansion<InT, OutT> expansion) {
      this.coder = coder;
      this.expansion = expansion;
    }

    @Override
    public PCollection<OutT> expand(PCollection<InT> input) {
      return input.apply(ParDo.of(new EmitFn<>(expansion))).setCoder(coder);
    }
  }

  private static final class EmitFn<InT, OutT> extends DoFn<InT, OutT> {
    private static final long serialVersionUID = 1L;

    private final Expansion<InT, OutT> expansion;

    EmitFn(Expansion<InT, OutT> expansion) {
      this.expansion = expansion;
    }

    @ProcessElement
    public void process(ProcessContext context) throws IOException {
      expansion.expand(context.element(), context::output);
    }
  }
}
