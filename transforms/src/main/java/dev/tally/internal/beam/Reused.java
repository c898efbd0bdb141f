package dev.tally.internal.beam;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A tool that a step's lambda uses for one element after another, so that its memory is allocated
 * once and stays in the processor's cache. Beam gives each thread its own copy of a step, and
 * discards a copy that threw, so a tool need only tidy up after a success.
 */
public final class Reused<T> implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Makes the tool, on the worker. */
  @FunctionalInterface
  public interface Factory<T> extends Serializable {
    T create();
  }

  private final Factory<T> factory;
  private transient @Nullable T tool;

  public Reused(Factory<T> factory) {
    this.factory = factory;
  }

  public T get() {
    if (tool == null) {
      tool = factory.create();
    }
    return tool;
  }
}
