package impera.heap;

import java.util.ArrayList;
import java.util.List;

/** An object as it was last reported. */
final class Shadow {
  final int id;
  final Object object;
  final Form form;

  /** Null until the object is first reported. */
  List<Object> slots;

  /** It may differ from its object anywhere, and waits to be compared. */
  boolean isStale;

  /** Where each key is in a large map or set, or null. */
  KeyIndex index;

  Shadow annex;

  Shadow(int id, Object object, Form form) {
    this.id = id;
    this.object = object;
    this.form = form;
  }

  /** In items or entries. */
  int size() {
    return slots.size() / form.width;
  }

  List<Object> read() {
    List<Object> contents = new ArrayList<>();
    form.reader.accept(object, contents);
    return contents;
  }
}
