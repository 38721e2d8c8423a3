package impera.heap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds a key in a shadow that grows only at its end. Keys are numbered as they come, so that the
 * removal of one leaves the notes about the others true.
 */
final class KeyIndex {
  private final Map<Object, Integer> ofScalars = new HashMap<>();
  private final Map<Object, Integer> ofObjects = new IdentityHashMap<>();
  private final List<Integer> numbers = new ArrayList<>();
  private int next;

  KeyIndex(Shadow shadow) {
    for (int at = 0; at < shadow.slots.size(); at += shadow.width) add(shadow.slots.get(at));
  }

  /** In items or entries; negative if it is absent, or is there only as an equal object. */
  int find(Object key) {
    Integer number = tableFor(key).get(key);
    return number == null ? -1 : Collections.binarySearch(numbers, number);
  }

  void add(Object key) {
    tableFor(key).put(key, next);
    numbers.add(next++);
  }

  void remove(Object key, int place) {
    tableFor(key).remove(key);
    numbers.remove(place);
  }

  private Map<Object, Integer> tableFor(Object key) {
    return Scalars.isScalar(key) ? ofScalars : ofObjects;
  }
}
