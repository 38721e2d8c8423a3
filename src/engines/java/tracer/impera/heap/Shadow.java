package impera.heap;

import java.util.List;

/** An object as it was last reported. */
class Shadow {
  final int id;
  final Object object;
  final Form form;
  final int width;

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
    width = form.shape().width;
  }

  /** In items or entries. */
  int size() {
    return slots == null ? 0 : slots.size() / width;
  }

  List<Object> read() {
    return form.reader().apply(object);
  }
}
