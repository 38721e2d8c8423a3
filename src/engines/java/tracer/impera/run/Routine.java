package impera.run;

import impera.source.Site;
import java.util.List;

/**
 * A method, constructor or lambda that gets a frame.
 *
 * @param variables their names. Those that it has on entry come first: `this` and what a lambda has
 *     captured, and from `firstArgument` on, its parameters.
 * @param isMethodOfThis its call is written with its object
 */
public record Routine(
    String name, Site header, List<String> variables, int firstArgument, boolean isMethodOfThis) {}
