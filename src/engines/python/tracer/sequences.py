"""Finds the usual writes to a list, deque or array at a cost that does not grow with its size."""

from collections import deque
from collections.abc import Callable, Collection

from .shadows import Shadow, Slots, hints, same

# Equal items make the path through a heap branch. Past so many places, comparing all is quicker.
MAX_HEAP_PLACES = 50


class Sequence(Shadow):
    """It is read through its built-in base, whose methods the program cannot have replaced."""

    __slots__ = ()
    target: Collection[object]

    def read(self) -> Slots:
        return list(self.layout.base.__iter__(self.target))

    def growth(self) -> int:
        return self.layout.size(self.target) - len(self.slots)

    def compare(self, place: int) -> bool:
        item = self.layout.item(self.target, place)
        if same(self.slots[place], item):
            return False
        self.splice(place, 1, [item])
        return True

    def grew(self, *_call: object) -> None:
        layout, target, known = self.layout, self.target, len(self.slots)
        size = layout.size(target)
        if size < known or layout.base is deque and size == deque.maxlen.__get__(target):
            self.refresh()
        else:
            self.splice(known, 0, [layout.item(target, place) for place in range(known, size)])

    def comparison(self, operation: str, _operands: tuple[object, ...]) -> Callable[[], None]:
        return self.grew if operation in ("extend", "iadd") else self.refresh

    def appended(self, _result: object, _item: object) -> None:
        if self.layout.base is deque and self.slots and self.growth() == 0:
            # A full one drops its first item.
            self.splice(0, 1, [])
        if self.growth() == 1:
            self.splice(len(self.slots), 0, [self.layout.item(self.target, -1)])
        else:
            self.refresh()

    def stored(self, key: object, _value: object) -> None:
        if type(key) is int and self.layout.size(self.target) == len(self.slots):
            self.compare(key % len(self.slots))
        else:
            self.sliced(key)

    def deleted(self, key: object) -> None:
        if type(key) is int and self.growth() == -1:
            self.splice(key % len(self.slots), 1, [])
        else:
            self.sliced(key)

    def sliced(self, key: object) -> None:
        if type(key) is not slice or key.step is not None:
            return self.refresh()
        if not all(end is None or type(end) is int for end in (key.start, key.stop)):
            return self.refresh()
        start, stop, _ = key.indices(len(self.slots))
        stop = max(start, stop)
        new = self.layout.item(self.target, slice(start, stop + self.growth()))
        self.replace(start, stop, list(new))

    def inserted(self, _result: object, place: object, _item: object) -> None:
        if type(place) is not int or self.growth() != 1:
            return self.refresh()
        _, place, _ = slice(place).indices(len(self.slots))
        self.splice(place, 0, [self.layout.item(self.target, place)])

    def popped(self, _result: object, place: object = -1) -> None:
        self.deleted(place)

    def appended_left(self, result: object, item: object) -> None:
        self.inserted(result, 0, item)

    def popped_left(self, _result: object) -> None:
        self.deleted(0)

    def pushed_on_heap(self) -> None:
        """Only the new leaf and its ancestors can have changed."""
        if self.growth() != 1:
            return self.refresh()
        place = len(self.slots)
        self.grew()
        while place:
            place = (place - 1) // 2
            self.compare(place)

    def sifted_down(self) -> None:
        """One path from the root has moved up, so it goes on where a child's item now is."""
        slots = self.slots
        if self.growth() == -1:
            self.splice(len(slots) - 1, 1, [])
        if self.growth() != 0:
            return self.refresh()
        places = [0] if slots else []
        for place in places:
            if len(places) > MAX_HEAP_PLACES:
                return self.refresh()
            self.compare(place)
            for child in (2 * place + 1, 2 * place + 2):
                if child < len(slots) and same(slots[child], slots[place]):
                    places.append(child)

    HINTS = hints(
        {
            "append": appended,
            "insert": inserted,
            "appendleft": appended_left,
            "pop": popped,
            "popleft": popped_left,
            "__setitem__": Shadow.assigned,
            "__delitem__": popped,
        }
    )
