package impera.heap;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/** Notes about the program's objects. It neither keeps them alive nor calls their methods. */
public final class WeakIdentityMap<V> {
  private static final class Key extends WeakReference<Object> {
    private final int hash;

    Key(Object object, ReferenceQueue<Object> queue) {
      super(object, queue);
      hash = System.identityHashCode(object);
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other == this || other instanceof Key key && get() != null && get() == key.get();
    }
  }

  private final Map<Reference<?>, V> notes = new HashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  public V get(Object object) {
    return notes.isEmpty() ? null : notes.get(new Key(object, null));
  }

  public void put(Object object, V note) {
    for (Reference<?> key; (key = collected.poll()) != null; ) notes.remove(key);
    notes.put(new Key(object, collected), note);
  }
}
