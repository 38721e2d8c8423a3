"""A shadow is an object as it was last reported. Where the two differ, there was a write."""

from collections.abc import Callable, Iterator
from itertools import compress, count
from operator import is_not
from types import CellType
from typing import TYPE_CHECKING, ClassVar, Protocol, cast

if TYPE_CHECKING:
    from .heap import Heap
    from .layouts import Layout

type Slots = list[object]


class Hint(Protocol):
    """Takes the result and the arguments of a method, and finds what the method wrote."""

    def __call__(self, of: Shadow, result: object, /, *args: object, **named: object) -> None: ...


def hints(by_method: dict[str, object]) -> dict[str, Hint]:
    """Each need only take the arguments that its method has just accepted."""
    return cast(dict[str, Hint], by_method)


def same(old: object, new: object) -> bool:
    kind = type(old)
    if kind is not type(new):
        return False
    return old is new or (kind is int or kind is str or kind is float and old != 0) and old == new


def differences(old: Slots, new: Slots) -> Iterator[int]:
    """Leaves to C the slots that still hold the very same object."""
    for place in compress(count(), map(is_not, old, new)):
        if not same(old[place], new[place]):
            yield place


class Shadow:
    """Of an object that is known by its identity alone."""

    __slots__ = ("annex", "heap", "layout", "number", "reference", "slots", "target", "twin")
    # The slots to an entry.
    STRIDE: ClassVar[int] = 1
    HINTS: ClassVar[dict[str, Hint]] = {}

    def __init__(self, heap: Heap, layout: Layout, number: int, target: object) -> None:
        self.heap = heap
        self.layout = layout
        self.number = number
        self.reference = f"[{number}]"
        # The object, or a weak reference to it if its layout says so.
        self.target = target
        self.slots: Slots = []
        # An instance and its `__dict__` change together.
        self.twin: Shadow | None = None
        self.annex: Annex | None = None

    def read(self) -> Slots:
        return []

    def spell(self, slots: Slots) -> str:
        return self.heap.encode_all(slots)

    def refresh(self) -> None:
        """Compares the whole object. Every other way to find a write is a short cut for this."""
        self.replace(0, len(self.slots), self.read())

    def grew(self, *_call: object) -> None:
        """After anything that only adds at the end."""
        self.refresh()

    def comparison(self, _operation: str, _operands: tuple[object, ...]) -> Callable[[], None]:
        """How to find what a method or operator has written so far, as it may fail or call back."""
        return self.refresh

    def stored(self, _key: object, _value: object) -> None:
        self.refresh()

    def assigned(self, _result: object, key: object, value: object) -> None:
        self.stored(key, value)

    def deleted(self, _key: object) -> None:
        self.refresh()

    def replace(self, start: int, stop: int, new: Slots) -> None:
        """Reports no more of a range than has changed."""
        old = self.slots[start:stop]
        if len(old) == len(new):
            first = end = 0
            for place in differences(old, new):
                if place > end:
                    self.splice(start + first, end - first, new[first:end])
                    first = place
                end = place + 1
            self.splice(start + first, end - first, new[first:end])
            return
        shorter = min(len(old), len(new))
        head = next(differences(old, new), shorter)
        head -= head % self.STRIDE
        tail = min(next(differences(old[::-1], new[::-1]), shorter), shorter - head)
        tail -= tail % self.STRIDE
        self.splice(start + head, len(old) - head - tail, new[head : len(new) - tail])

    def splice(self, start: int, removed: int, new: Slots) -> None:
        if removed or new:
            heap = self.heap
            heap.journal.write(f'["write",{self.number},{start},{removed},[{self.spell(new)}]]')
            if self.twin:
                heap.dirty[self.twin] = None
            self.slots[start : start + removed] = new


class Cell(Shadow):
    __slots__ = ()
    target: CellType

    def read(self) -> Slots:
        try:
            return [self.target.cell_contents]
        except ValueError:  # It is empty.
            return []


class Instance(Shadow):
    """Its slots are already encoded, so that they keep no object alive."""

    __slots__ = ()
    # It is called only where the layout says that it is a weak reference.
    target: Callable[[], object]
    STRIDE = 2

    def fields(self) -> dict[str, object]:
        layout = self.layout
        instance = self.target() if layout.weak else self.target
        return {} if instance is None else layout.storage.fields(instance)

    def read(self) -> Slots:
        encode = self.heap.encode
        slots: Slots = []
        for name, value in self.fields().items():
            slots += (self.heap.encode_name(name), encode(value))
        return slots

    def spell(self, slots: Slots) -> str:
        return ",".join(map(str, slots))

    def refresh(self) -> None:
        # A write that comes after the last reference has gone would empty it.
        if not self.layout.weak or self.target() is not None:
            slots = self.read()
            if slots != self.slots:
                self.replace(0, len(self.slots), slots)


class Annex(Instance):
    """The attributes of a container, where its class is the program's own."""

    __slots__ = ()

    def fields(self) -> dict[str, object]:
        # It holds its owner's shadow, so that the container has no reference more.
        return self.layout.storage.fields(cast(Shadow, self.target).target)
