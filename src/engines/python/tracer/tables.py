"""Finds the usual writes to a dictionary or set at a cost that does not grow with its size."""

from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable
from functools import partial
from gc import get_referents
from itertools import chain, islice
from types import NoneType
from typing import cast

from .shadows import Shadow, Slots, hints

BY_IDENTITY = object()


def lookup_key(key: object) -> object:
    """Stands for a key without calling a `__hash__` or `__eq__` of the program's."""
    kind = type(key)
    if kind is int or kind is str or kind is float or kind is bool or kind is NoneType:
        return key
    if kind is frozenset:
        return frozenset(map(lookup_key, cast(frozenset[object], key)))
    if issubclass(kind, tuple) and not is_redefined(kind):
        return tuple(map(lookup_key, tuple.__iter__(cast(tuple[object], key))))
    return key if kind is bytes else (BY_IDENTITY, id(key))


def is_redefined(kind: type) -> bool:
    return kind is not tuple and type.__getattribute__(kind, "__eq__") is not tuple.__eq__


class Keyed(Shadow):
    """Entries get rising serial numbers, so that a place can be found after others have gone."""

    __slots__ = ("serial_of", "serials")
    target: Collection[object]

    def read(self) -> Slots:
        self.serial_of: dict[object, int] | None = None
        return self.entries()

    def entries(self) -> Slots:
        raise NotImplementedError

    def growth(self) -> int:
        return self.layout.size(self.target) - len(self.slots) // self.STRIDE

    def place_of(self, key: object) -> int | None:
        """None may also mean that it is there as an equal object."""
        if self.serial_of is None:
            keys = self.slots[:: self.STRIDE]
            self.serials = list(range(len(keys)))
            self.serial_of = dict(zip(map(lookup_key, keys), self.serials))
        serial = self.serial_of.get(lookup_key(key))
        return None if serial is None else bisect_left(self.serials, serial)

    def add(self, entry: Slots) -> None:
        if self.serial_of is not None:
            serials = self.serials
            serials.append(serials[-1] + 1 if serials else 0)
            self.serial_of[lookup_key(entry[0])] = serials[-1]
        self.splice(len(self.slots), 0, entry)

    def remove(self, place: int) -> None:
        if self.serial_of is not None:
            del self.serials[place]
            self.serial_of.pop(lookup_key(self.slots[place * self.STRIDE]), None)
        self.splice(place * self.STRIDE, self.STRIDE, [])

    def deleted(self, key: object) -> None:
        growth = self.growth()
        if growth == -1 and (place := self.place_of(key)) is not None:
            self.remove(place)
        elif growth:
            self.refresh()

    def dropped(self, _result: object, key: object, *_default: object) -> None:
        self.deleted(key)


class Members(Keyed):
    """Of a set. Its items stay in the order in which they were reported."""

    __slots__ = ()

    def entries(self) -> Slots:
        items = list(self.layout.base.__iter__(self.target))
        fresh = dict(zip(map(id, items), items))
        kept = [fresh.pop(key) for key in map(id, self.slots) if key in fresh]
        return kept + list(fresh.values())

    def added(self, _result: object, item: object) -> None:
        growth = self.growth()
        if growth == 1:
            self.add([item])
        elif growth:
            self.refresh()

    def comparison(self, operation: str, operands: tuple[object, ...]) -> Callable[[], None]:
        if len(operands) == 1 and operation in ("update", "ior", "difference_update", "isub"):
            items = operands[0]
            if type(items) is set or type(items) is list or type(items) is tuple:
                return partial(self.compare_items, items)
        return self.refresh

    def compare_items(self, items: Iterable[object]) -> None:
        """After some of these may have been added, or some removed."""
        growth = self.growth()
        if growth == 0:
            return
        changed: dict[object, object] = {}
        for item in items:
            if (self.place_of(item) is None) == (growth > 0):
                changed.setdefault(lookup_key(item), item)
        if len(changed) != abs(growth):
            return self.refresh()
        for item in changed.values():
            if growth > 0:
                self.add([item])
            elif (place := self.place_of(item)) is not None:
                self.remove(place)

    HINTS = hints(
        {
            "add": added,
            "remove": Keyed.dropped,
            "discard": Keyed.dropped,
            "pop": Keyed.deleted,
        }
    )


class Table(Keyed):
    __slots__ = ()
    target: dict[object, object]
    STRIDE = 2

    def entries(self) -> Slots:
        table = self.target
        if self.layout.base is not OrderedDict:
            return list(chain.from_iterable(dict.items(table)))
        if all(type(key) is str for key in dict.keys(table)):
            ordered = cast("OrderedDict[object, object]", table)
            return list(chain.from_iterable(OrderedDict.items(ordered)))
        # Iterating would hash the keys. The collector is shown them in order, before the pairs.
        values = {id(key): value for key, value in dict.items(table)}
        keys = get_referents(table)[-3 * len(values) : -2 * len(values)]
        return [slot for key in keys for slot in (key, values[id(key)])]

    def grew(self, *_call: object, **_named: object) -> None:
        growth = self.growth()
        if growth < 0:
            self.refresh()
        elif growth:
            for entry in [*islice(reversed(dict.items(self.target)), growth)][::-1]:
                self.add([*entry])

    def stored(self, key: object, value: object) -> None:
        if self.growth():
            self.grew()
        elif (place := self.place_of(key)) is None:
            self.refresh()
        else:
            self.replace(2 * place + 1, 2 * place + 2, [value])

    def comparison(self, operation: str, operands: tuple[object, ...]) -> Callable[[], None]:
        if operation in ("update", "ior") and len(operands) == 1:
            new = operands[0]
            if type(new) is dict and all(type(key) is int or type(key) is str for key in new):
                return partial(self.updated, new)
        return self.refresh

    def updated(self, entries: dict[object, object]) -> None:
        self.grew()
        for key, value in entries.items():
            self.stored(key, value)

    def dropped(self, _result: object, key: object, *_rest: object, **_named: object) -> None:
        self.deleted(key)

    def popped(self, entry: tuple[object, object], *_last: object, **_named: object) -> None:
        self.deleted(entry[0])

    def moved(self, _result: object, key: object, last: object = True) -> None:
        place = self.place_of(key)
        if last is not True or place is None or self.growth():
            self.refresh()
        elif place < len(self.serials) - 1:
            entry = self.slots[2 * place : 2 * place + 2]
            self.remove(place)
            self.add(entry)

    HINTS = hints(
        {
            "setdefault": grew,
            "__getitem__": grew,
            "__missing__": grew,
            "__setitem__": Shadow.assigned,
            "__delitem__": dropped,
            "pop": dropped,
            "popitem": popped,
            "move_to_end": moved,
        }
    )
