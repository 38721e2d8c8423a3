package impera.heap;

import impera.wire.Journal;
import impera.wire.Json;
import impera.wire.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Supplier;

/**
 * The objects that the trace knows. It is never walked: probes say what may have changed, and only
 * that is compared with its shadow at the next step.
 */
public final class Heap {
  /** Stops the program's own code, when reading an object would run it. */
  public static final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private record Items(ArrayShadow array, int from, int to) {}

  private static final Object UNKNOWN = new Scalars.Written(Json.description("…"));

  private final Journal journal;
  private final Strings strings;
  private final Map<Object, Shadow> shadows = new IdentityHashMap<>();
  private final Map<Shape, Integer> shapes = new HashMap<>();
  private final Queue<Shadow> unreported = new ArrayDeque<>();
  private final List<Shadow> stale = new ArrayList<>();
  private final List<Items> staleItems = new ArrayList<>();
  private final Views views = new Views(this);
  private int ids;
  private long slotsSent;
  private boolean hasWritten;
  private boolean isReading;

  public Heap(Journal journal) {
    this.journal = journal;
    strings = new Strings(journal, () -> ids++);
  }

  public static boolean same(Object one, Object other) {
    return Scalars.same(one, other);
  }

  public boolean isReading() {
    return isReading;
  }

  /** What a library method gives, unless it fails or would run the program's own code. */
  public <T> T peek(Supplier<T> read, T otherwise) {
    isReading = true;
    try {
      return read.get();
    } catch (RuntimeException unreadable) {
      return otherwise;
    } finally {
      isReading = false;
    }
  }

  /** An object that is new here must be reported before the next step. */
  public String json(Object value) {
    if (value instanceof String text) return strings.json(text);
    String scalar = Scalars.json(value);
    if (scalar != null) return scalar;
    Shadow shadow = shadows.get(value);
    if (shadow == null) {
      Class<?> type = value.getClass();
      shadow =
          type.isArray() ? new ArrayShadow(ids++, value) : new Shadow(ids++, value, Form.of(type));
      unreported.add(shadow);
      shadows.put(value, shadow);
      views.meet(shadow);
    }
    return "[" + shadow.id + "]";
  }

  /** -1 if the trace does not know the object. */
  public int idOf(Object object) {
    Shadow shadow = shadows.get(object);
    return shadow == null ? -1 : shadow.id;
  }

  /** Says that an object may change anywhere before the next step. */
  public void touch(Object object) {
    touch(shadows.get(object));
    views.touchOthers(object);
  }

  /** Says that the items of an array from one index up to another may change. */
  public void touch(Object array, int from, int to) {
    if (shadows.get(array) instanceof ArrayShadow shadow && shadow.slots != null)
      staleItems.add(new Items(shadow, from, to));
    views.touchOthers(array);
  }

  /** Reports what has changed since the last time, and tells whether anything has. */
  public boolean reportWrites() {
    for (Items items : staleItems) compare(items);
    staleItems.clear();
    for (Shadow shadow : stale) compare(shadow);
    stale.clear();
    boolean hasChanged = hasWritten;
    hasWritten = false;
    return hasChanged;
  }

  /** A queue, so that a chain of any length needs no recursion. */
  public void reportNewObjects() {
    for (Shadow shadow; (shadow = unreported.poll()) != null; ) {
      Form form = shadow.form;
      Shape shape = form.shape();
      if (shapes.putIfAbsent(shape, shapes.size()) == null) {
        journal.note("[\"shape\"," + shape.json() + "]");
      }
      shadow.slots = read(shadow);
      journal.note(
          "[\"new\"," + shadow.id + "," + shapes.get(shape) + "," + row(shadow.slots) + "]");
      if (form.annex() == null) continue;
      shadow.annex = new Shadow(ids++, shadow.object, form.annex());
      unreported.add(shadow.annex);
      journal.note("[\"annex\"," + shadow.id + "," + shadow.annex.id + "]");
    }
  }

  Views views() {
    return views;
  }

  Shadow shadowOf(Object object) {
    return shadows.get(object);
  }

  void touch(Shadow shadow) {
    if (shadow == null || shadow.slots == null || shadow.isStale) return;
    shadow.isStale = true;
    stale.add(shadow);
    touch(shadow.annex);
  }

  void write(Shadow shadow, Splice splice) {
    int start = splice.start();
    String added = row(splice.added());
    journal.note(
        "[\"write\"," + shadow.id + "," + start + "," + splice.removed() + "," + added + "]");
    if (splice.removed() == splice.added().size()) {
      for (Object slot : splice.added()) shadow.slots.set(start++, slot);
    } else {
      shadow.slots.subList(start, start + splice.removed()).clear();
      shadow.slots.addAll(start, splice.added());
    }
    hasWritten = true;
  }

  /** Writes one slot, unless it holds that value already. */
  void put(Shadow shadow, int slot, Object value) {
    if (same(shadow.slots.get(slot), value)) return;
    write(shadow, new Splice(slot, 1, Collections.singletonList(value)));
  }

  /** A view cannot be read once its list has changed under it, nor a list of the program's own. */
  private List<Object> read(Shadow shadow) {
    if (shadow instanceof ArrayShadow array) makeRoom(array.used() - array.size());
    List<Object> slots = peek(shadow::read, null);
    return slots != null ? slots : new ArrayList<>(Collections.nCopies(shadow.width, UNKNOWN));
  }

  private void compare(Items items) {
    ArrayShadow array = items.array;
    int shown = array.size();
    for (int at = Math.max(0, items.from); at < Math.min(items.to, shown); at++) {
      put(array, at, Readers.itemOf(array.object, at));
    }
    int used = array.usedWithin(items.from, items.to);
    makeRoom(used - shown);
    if (used > shown) write(array, new Splice(shown, 0, Readers.items(array.object, shown, used)));
  }

  private void compare(Shadow shadow) {
    shadow.isStale = false;
    for (Splice splice : Splice.between(shadow.slots, read(shadow), shadow.width)) {
      shadow.index = null;
      write(shadow, splice);
    }
  }

  private String row(List<Object> slots) {
    makeRoom(slots.size());
    slotsSent += slots.size();
    StringBuilder json = new StringBuilder("[");
    for (Object slot : slots) json.append(json.length() > 1 ? "," : "").append(json(slot));
    return json.append(']').toString();
  }

  /** The collector enforces this limit, but one huge object would never reach it. */
  private void makeRoom(int slots) {
    if (slotsSent + slots > Limits.SLOTS) journal.end("size-limit");
  }
}
