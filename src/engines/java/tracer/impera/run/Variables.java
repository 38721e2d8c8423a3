package impera.run;

import impera.heap.Heap;
import impera.wire.Json;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The locals of a frame, or the static fields: what they hold, and what the trace says they do. */
final class Variables {
  private static final Object ABSENT = new Object();

  private final List<String> names;
  private final Object[] values;
  private final Object[] shown;
  private final BitSet assigned = new BitSet();

  Variables(List<String> names) {
    this.names = names;
    values = new Object[names.size()];
    Arrays.fill(values, ABSENT);
    shown = values.clone();
  }

  void set(int variable, Object value) {
    values[variable] = value;
    assigned.set(variable);
  }

  void keepOnly(BitSet inScope) {
    for (int variable = 0; variable < values.length; variable++) {
      if (values[variable] != ABSENT && !inScope.get(variable)) set(variable, ABSENT);
    }
  }

  /** What has changed since the last time, as a JSON object, or null if nothing has. */
  String takeChanges(Heap heap) {
    StringBuilder json = null;
    for (int at = assigned.nextSetBit(0); at >= 0; at = assigned.nextSetBit(at + 1)) {
      Object value = values[at];
      if (Heap.same(shown[at], value)) continue;
      shown[at] = value;
      json = json == null ? new StringBuilder("{") : json.append(',');
      json.append(Json.quote(names.get(at))).append(':');
      json.append(value == ABSENT ? "[]" : heap.json(value));
    }
    assigned.clear();
    return json == null ? null : json.append('}').toString();
  }
}
