package impera.run;

import impera.heap.Heap;
import impera.wire.Json;
import impera.wire.Limits;

/** The items that the step in the making has picked. See usage.ts. */
final class Accesses {
  private static final int A_STRING = -1;

  private final Heap heap;
  private final StringBuilder row = new StringBuilder();
  private int room = Limits.ACCESSES;

  Accesses(Heap heap) {
    this.heap = heap;
  }

  void pick(int subscript, Object holder, Object key) {
    if (room == 0) return;
    if (key instanceof Integer) add(subscript, holder, key.toString());
    else if (key instanceof Long number && number == number.intValue()) {
      add(subscript, holder, key.toString());
    } else if (key instanceof String || key instanceof Character) {
      String text = key.toString();
      if (text.length() <= Limits.INLINE_STRING) add(subscript, holder, Json.quote(text));
    }
  }

  void slice(int subscript, Object holder) {
    if (room > 0) add(subscript, holder, "null");
  }

  /** Their event, or null. */
  String take() {
    if (row.isEmpty()) return null;
    String event = "[\"access\",[" + row.substring(1) + "]]";
    row.setLength(0);
    return event;
  }

  private void add(int subscript, Object holder, String key) {
    boolean isString = holder instanceof String;
    int object = isString ? A_STRING : heap.idOf(holder);
    if (object < 0 && !isString) return;
    row.append(',').append(subscript).append(',').append(object).append(',').append(key);
    room--;
  }
}
