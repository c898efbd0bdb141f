package dev.tally.engines;

import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.ServiceLoader;
import org.apache.beam.sdk.options.PipelineOptions;
import org.apache.beam.sdk.options.PipelineOptionsFactory;
import org.apache.beam.sdk.options.PipelineOptionsRegistrar;

/**
 * Beam's list of the options that a command line may set. On first use Beam checks each of them by
 * reflection, which is a fifth of a small job's time and in vain if none is given.
 */
final class OptionRegistry {
  private OptionRegistry() {}

  /** Returns every set of options on the class path. */
  static List<Class<? extends PipelineOptions>> all() {
    List<Class<? extends PipelineOptions>> sets = new ArrayList<>(List.of(PipelineOptions.class));
    ServiceLoader.load(PipelineOptionsRegistrar.class)
        .forEach(registrar -> registrar.getPipelineOptions().forEach(sets::add));
    return sets;
  }

  static void registerAll() {
    all().forEach(PipelineOptionsFactory::register);
  }

  /** Starts Beam with only this set on its list, unless it has started already. */
  static void registerOnly(Class<? extends PipelineOptions> set) {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(new WithoutRegistrars(usual));
    try {
      PipelineOptionsFactory.getRegisteredOptions();
    } finally {
      thread.setContextClassLoader(usual);
    }
    PipelineOptionsFactory.register(set);
  }

  private static final class WithoutRegistrars extends ClassLoader {
    WithoutRegistrars(ClassLoader parent) {
      super(parent);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
      return name.endsWith(PipelineOptionsRegistrar.class.getName())
          ? Collections.emptyEnumeration()
          : super.getResources(name);
    }
  }
}
