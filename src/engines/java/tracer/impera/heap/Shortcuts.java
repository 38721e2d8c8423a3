package impera.heap;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.Stack;
import java.util.Vector;

/**
 * Works out what the common methods of lists have done, from their arguments and the new size. So
 * they cost the same in a list of ten or of ten thousand. Any other call has the whole list
 * compared.
 */
final class Shortcuts {
  private static final Set<Class<?>> SEQUENCES =
      Set.of(ArrayList.class, LinkedList.class, ArrayDeque.class, Vector.class, Stack.class);

  private final Heap heap;
  private final KeyedShortcuts keyed;

  Shortcuts(Heap heap) {
    this.heap = heap;
    keyed = new KeyedShortcuts(heap);
  }

  /** Reports what a call that has returned did. False if that is not known. */
  boolean follow(LibraryMethod method, Object[] operands, Object result) {
    if (method.written().isEmpty()) return true;
    if (method.name().equals("arraycopy")) {
      heap.touch(operands[2], (int) operands[3], (int) operands[3] + (int) operands[4]);
      return true;
    }
    Shadow shadow = currentShadow(operands[0]);
    if (shadow == null) return false;
    boolean isKnown;
    if (shadow.object instanceof StringBuilder text) isKnown = edit(shadow, text, method, operands);
    else if (SEQUENCES.contains(shadow.object.getClass())) isKnown = edit(shadow, method, operands);
    else isKnown = keyed.follow(shadow, method, operands, result);
    if (isKnown) heap.views().touchOthers(shadow.object);
    return isKnown;
  }

  /** For a call that is under way. A map asks a key for its hash before it changes anything. */
  boolean isYetToWrite(LibraryMethod method, Object[] operands) {
    if (method.written().isEmpty()) return true;
    Shadow shadow = currentShadow(operands[0]);
    return shadow != null && keyed.isYetToWrite(shadow, method);
  }

  private Shadow currentShadow(Object object) {
    Shadow shadow = heap.shadowOf(object);
    return shadow == null || shadow.slots == null || shadow.isStale ? null : shadow;
  }

  private boolean edit(Shadow shadow, LibraryMethod method, Object[] operands) {
    int size = shadow.size();
    int growth = ((Collection<?>) shadow.object).size() - size;
    boolean isDeque = shadow.object instanceof Deque;
    // Only these have an index, where the others have an item or nothing.
    int index = method.parameters().startsWith("I") ? (int) operands[1] : -1;
    Object item = operands[operands.length - 1];
    return switch (method.name()) {
      case "add" -> insert(shadow, growth, index < 0 ? size : index, item);
      case "addLast", "offer", "offerLast" -> insert(shadow, growth, size, item);
      case "addFirst", "offerFirst" -> insert(shadow, growth, 0, item);
      case "push" -> insert(shadow, growth, isDeque ? 0 : size, item);
      case "remove" ->
          (index >= 0 || operands.length == 1) && remove(shadow, growth, Math.max(0, index));
      case "poll", "pollFirst", "removeFirst" -> remove(shadow, growth, 0);
      case "pollLast", "removeLast" -> remove(shadow, growth, size - 1);
      case "pop" -> remove(shadow, growth, isDeque ? 0 : size - 1);
      case "set" -> {
        heap.put(shadow, index, item);
        yield true;
      }
      case "swap" -> {
        List<?> list = (List<?>) shadow.object;
        for (int at : List.of((int) operands[1], (int) item)) heap.put(shadow, at, list.get(at));
        yield true;
      }
      default -> false;
    };
  }

  private boolean edit(Shadow shadow, StringBuilder text, LibraryMethod method, Object[] operands) {
    int size = shadow.size();
    int growth = text.length() - size;
    switch (method.name()) {
      case "append", "setLength" -> resize(shadow, text, Math.min(size, text.length()), growth);
      case "insert", "delete", "deleteCharAt" -> resize(shadow, text, (int) operands[1], growth);
      case "setCharAt" -> heap.put(shadow, (int) operands[1], operands[2]);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void resize(Shadow shadow, StringBuilder text, int start, int growth) {
    List<Object> added = new ArrayList<>();
    for (int at = start; at < start + growth; at++) added.add(text.charAt(at));
    if (growth != 0) heap.write(shadow, new Splice(start, Math.max(0, -growth), added));
  }

  private boolean insert(Shadow shadow, int growth, int index, Object item) {
    if (growth == 1) heap.write(shadow, new Splice(index, 0, Collections.singletonList(item)));
    return growth == 1;
  }

  private boolean remove(Shadow shadow, int growth, int index) {
    if (growth == -1) heap.write(shadow, new Splice(index, 1, List.of()));
    return growth == -1;
  }
}
