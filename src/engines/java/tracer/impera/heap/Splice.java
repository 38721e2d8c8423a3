package impera.heap;

import java.util.ArrayList;
import java.util.List;

/** A change to a row of slots. */
record Splice(int start, int removed, List<Object> added) {
  /** The changes that make one row another, in order. Each keeps keys and values together. */
  static List<Splice> between(List<Object> old, List<Object> now, int width) {
    List<Splice> inPlace = inPlace(old, now);
    if (old.size() == now.size()) return inPlace;
    Splice shift = shift(old, now, width);
    int cost = inPlace.stream().mapToInt(each -> each.added.size()).sum();
    return shift.added.size() <= cost ? List.of(shift) : inPlace;
  }

  /** As when a sort or a heap moves some items, and leaves the others where they are. */
  private static List<Splice> inPlace(List<Object> old, List<Object> now) {
    List<Splice> splices = new ArrayList<>();
    int common = Math.min(old.size(), now.size());
    for (int at = 0; at < common; at++) {
      int start = at;
      while (at < common && !Scalars.same(old.get(at), now.get(at))) at++;
      if (at > start) splices.add(new Splice(start, at - start, now.subList(start, at)));
    }
    if (old.size() != now.size()) {
      splices.add(new Splice(common, old.size() - common, now.subList(common, now.size())));
    }
    return splices;
  }

  /** As when an item is put in or taken out, and those after it move along. */
  private static Splice shift(List<Object> old, List<Object> now, int width) {
    int common = Math.min(old.size(), now.size());
    int head = 0;
    while (head < common && Scalars.same(old.get(head), now.get(head))) head++;
    head -= head % width;
    int tail = 0;
    while (tail < common - head
        && Scalars.same(old.get(old.size() - 1 - tail), now.get(now.size() - 1 - tail))) {
      tail++;
    }
    tail -= tail % width;
    return new Splice(head, old.size() - head - tail, now.subList(head, now.size() - tail));
  }
}
