package impera.heap;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Works out what a method that takes one key has done to a large map or set. */
final class KeyedShortcuts {
  /**
   * Up to this size the whole is compared, which keeps a HashMap in the order in which Java prints
   * it. Past it, new keys go at the end.
   */
  private static final int MAX_COMPARED = 64;

  private static final Set<Class<?>> HASHED =
      Set.of(HashMap.class, HashSet.class, LinkedHashMap.class, LinkedHashSet.class);
  private static final Set<String> METHODS =
      Set.of(
          "add",
          "put",
          "putIfAbsent",
          "remove",
          "merge",
          "compute",
          "computeIfAbsent",
          "computeIfPresent");

  private final Heap heap;

  KeyedShortcuts(Heap heap) {
    this.heap = heap;
  }

  boolean isYetToWrite(Shadow shadow, LibraryMethod method) {
    return applies(shadow, method) && growthOf(shadow) == 0;
  }

  boolean follow(Shadow shadow, LibraryMethod method, Object[] operands, Object result) {
    if (!applies(shadow, method)) return false;
    String name = method.name();
    int growth = growthOf(shadow);
    if (growth == 0 && (name.equals("add") || name.equals("remove"))) return true;
    Object key = operands[1];
    boolean isHashed = HASHED.contains(shadow.object.getClass());
    if (!isHashed && !Scalars.isScalar(key)) return false;
    if (isHashed && shadow.index == null) shadow.index = new KeyIndex(shadow);
    int place = isHashed ? shadow.index.find(key) : bisect(shadow, key);
    int width = shadow.width;
    Object value = name.equals("put") ? operands[2] : result;
    if (name.equals("putIfAbsent") && result == null) value = operands[2];

    if (growth == 1 && place < 0) {
      int start = width * (isHashed ? shadow.size() : -place - 1);
      heap.write(shadow, new Splice(start, 0, Arrays.asList(key, value).subList(0, width)));
      if (isHashed) shadow.index.add(key);
    } else if (growth == -1 && place >= 0) {
      heap.write(shadow, new Splice(width * place, width, List.of()));
      if (isHashed) shadow.index.remove(key, place);
    } else if (growth == 0 && place >= 0) {
      heap.put(shadow, 2 * place + 1, value);
    } else {
      return false;
    }
    return true;
  }

  private boolean applies(Shadow shadow, LibraryMethod method) {
    Object object = shadow.object;
    if (shadow.size() <= MAX_COMPARED || !METHODS.contains(method.name())) return false;
    Class<?> type = object.getClass();
    if (type == TreeMap.class) return ((SortedMap<?, ?>) object).comparator() == null;
    // A part of a TreeSet is one too, and counts its size by comparing.
    if (type == TreeSet.class) {
      return ((SortedSet<?>) object).comparator() == null && Scalars.isScalar(shadow.slots.get(0));
    }
    return HASHED.contains(type) && !(type == LinkedHashMap.class && method.mayReorder());
  }

  private static int growthOf(Shadow shadow) {
    Object object = shadow.object;
    int size = object instanceof Map<?, ?> map ? map.size() : ((Collection<?>) object).size();
    return size - shadow.size();
  }

  /** Gives what `Arrays.binarySearch` would, among the keys. */
  @SuppressWarnings("unchecked") // The map has just compared this key with its own.
  private static int bisect(Shadow shadow, Object key) {
    int low = 0;
    int high = shadow.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order = ((Comparable<Object>) key).compareTo(shadow.slots.get(middle * shadow.width));
      if (order == 0) return middle;
      if (order < 0) high = middle;
      else low = middle + 1;
    }
    return -low - 1;
  }
}
