package impera.heap;

import java.util.List;

/**
 * A method that is not the program's, and what it may do to its operands: the receiver, if it has
 * one, and then the arguments.
 *
 * @param parameters their descriptors, joined
 * @param written the operands that it may change
 * @param givesView its result shares its contents with the first operand
 * @param mayReorder the program has a map that moves each key that is used to its end
 */
public record LibraryMethod(
    String name, String parameters, List<Integer> written, boolean givesView, boolean mayReorder) {}
