package impera.heap;

import impera.wire.Json;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Of a long array, as contests declare them, the trace holds only the beginning that is used. */
final class ArrayShadow extends Shadow {
  private static final int MAX_WHOLE = 1000;
  private static final Map<List<Object>, Form> FORMS = new HashMap<>();

  private final int length;

  /** What its items hold at first. */
  private final Object blank;

  ArrayShadow(int id, Object array) {
    super(id, array, FORMS.computeIfAbsent(kindOf(array), kind -> formOf(array)));
    length = Array.getLength(array);
    blank = blankOf(array);
  }

  private static List<Object> kindOf(Object array) {
    return List.of(array.getClass(), Math.max(Array.getLength(array), MAX_WHOLE));
  }

  private static Object blankOf(Object array) {
    return Readers.itemOf(Array.newInstance(array.getClass().getComponentType(), 1), 0);
  }

  private static Form formOf(Object array) {
    String type = array.getClass().getSimpleName();
    if (Array.getLength(array) <= MAX_WHOLE) {
      return new Form(new Shape("list", type, "[", "]"), null, null);
    }
    Object blank = blankOf(array);
    String rest = blank instanceof Character ? "'\\0'" : String.valueOf(blank);
    Shape shape =
        new Shape("list", type, "[", ", …]")
            .with("capacity", Array.getLength(array))
            .with("rest", Json.quote(rest));
    return new Form(shape, null, null);
  }

  /** How many items it must show. That never falls. */
  int used() {
    return usedWithin(0, length);
  }

  /** The same, if only the items from one index up to another may have changed. */
  int usedWithin(int from, int to) {
    if (length <= MAX_WHOLE) return length;
    for (int end = Math.min(to, length); end > Math.max(from, size()); end--) {
      if (!Scalars.same(blank, Readers.itemOf(object, end - 1))) return end;
    }
    return size();
  }

  @Override
  List<Object> read() {
    return Readers.items(object, 0, used());
  }
}
