package impera.heap;

import impera.wire.Journal;
import impera.wire.Json;
import impera.wire.Limits;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntSupplier;

/** A long string is sent once. So is one of a single character, which would pass for a `char`. */
final class Strings {
  private final Journal journal;
  private final IntSupplier nextId;
  private final Map<String, Integer> ids = new WeakHashMap<>();

  /** The latest long one. After `text += more`, only what was added need be sent. */
  private String base;

  private int baseId;

  Strings(Journal journal, IntSupplier nextId) {
    this.journal = journal;
    this.nextId = nextId;
  }

  String json(String text) {
    if (text.length() != 1 && text.length() <= Limits.INLINE_STRING) return Json.quote(text);
    return "[" + ids.computeIfAbsent(text, this::send) + "]";
  }

  private int send(String text) {
    int id = nextId.getAsInt();
    boolean goesOn = base != null && text.startsWith(base);
    String tail = Json.quote(goesOn ? text.substring(base.length()) : text);
    journal.note("[\"string\"," + id + "," + (goesOn ? baseId : "null") + "," + tail + "]");
    if (text.length() > 1) {
      base = text;
      baseId = id;
    }
    return id;
  }
}
