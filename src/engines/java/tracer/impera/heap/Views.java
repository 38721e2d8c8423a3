package impera.heap;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Knows which objects share their contents, as a list does with its iterators and sub-lists. */
final class Views {
  /** An object and all its views. `shown` has those that the trace knows. */
  private record Family(boolean isOfMap, List<Shadow> shown) {}

  private final Heap heap;
  private final WeakIdentityMap<Family> families = new WeakIdentityMap<>();

  /** An entry does not tell which map it is of, so it counts as a view of them all. */
  private final List<Shadow> entries = new ArrayList<>();

  private final List<Shadow> maps = new ArrayList<>();

  Views(Heap heap) {
    this.heap = heap;
  }

  void link(Object view, Object source) {
    if (families.get(source) == null)
      join(source, new Family(source instanceof Map, new ArrayList<>()));
    if (families.get(view) == null) join(view, families.get(source));
  }

  /** For an object that the trace has just come to know. */
  void meet(Shadow shadow) {
    Object object = shadow.object;
    Family family = families.get(object);
    if (family != null) show(family, shadow);
    if (object instanceof Map) maps.add(shadow);
    if (isEntry(object)) entries.add(shadow);
  }

  void touchOthers(Object object) {
    Family family = families.get(object);
    if (family != null) touchAll(family.shown, object);
    if (isEntry(object)) touchAll(maps, object);
    if (object instanceof Map || isEntry(object) || family != null && family.isOfMap) {
      touchAll(entries, object);
    }
  }

  private static boolean isEntry(Object object) {
    return object instanceof Map.Entry && Form.isLibrary(object.getClass());
  }

  private void join(Object object, Family family) {
    families.put(object, family);
    Shadow shadow = heap.shadowOf(object);
    if (shadow != null) show(family, shadow);
  }

  private static void show(Family family, Shadow shadow) {
    if (!(shadow.object instanceof Iterator)) family.shown.add(shadow);
  }

  private void touchAll(List<Shadow> shadows, Object but) {
    for (Shadow shadow : shadows) {
      if (shadow.object != but) heap.touch(shadow);
    }
  }
}
