"""What an instrumented program calls. Each probe does as the code that it stands for."""

import operator
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from types import FunctionType
from typing import Protocol, cast

from .accesses import Accesses
from .library import Library
from .reflection import Callee
from .shadows import Instance

# Where an augmented assignment goes: how to store there, the holder, the key and the old value.
type Place[Holder, Key] = tuple[Callable[[object, Holder, Key], None], Holder, Key, object]


class Container(Protocol):
    """Whatever a program subscripts. If it lacks a method, the error is the program's."""

    def __getitem__(self, key: object, /) -> object: ...
    def __setitem__(self, key: object, value: object, /) -> None: ...
    def __delitem__(self, key: object, /) -> None: ...


class Operation(Callee, Protocol):
    __name__: str


class Items:
    """Stands for a container between the brackets of one subscript."""

    __slots__ = ("container", "probes")
    probes: Probes
    container: Container

    def __getitem__(self, key: object) -> object:
        return self.probes.read_item(self.container, key)

    def __setitem__(self, key: object, value: object) -> None:
        self.probes.store_item(value, self.container, key)

    def __delitem__(self, key: object) -> None:
        self.probes.delete_item(self.container, key)


class Probes:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.heap = library.heap
        self.shadows = library.heap.shadows
        self.callee = library.watch
        accesses = Accesses(library.heap)
        self.holding, self.picking = accesses.holding, accesses.picking

    def items(self, container: Container) -> Items:
        items = Items()
        items.probes = self
        items.container = container
        return items

    def reading(self, container: Container) -> object:
        return self.items(container) if issubclass(type(container), defaultdict) else container

    def read_item(self, container: Container, key: object) -> object:
        value = container[key]
        if issubclass(type(container), defaultdict) and (shadow := self.shadows.get(id(container))):
            shadow.grew()
        return value

    def store_item(self, value: object, container: Container, key: object) -> None:
        container[key] = value
        shadow = self.shadows.get(id(container))
        if shadow and shadow.layout.plain_stores:
            shadow.stored(key, value)
        elif self.heap.layout_of(container).delegates:
            self.library.compare_within(container)

    def delete_item(self, container: Container, key: object) -> None:
        del container[key]
        shadow = self.shadows.get(id(container))
        if shadow and shadow.layout.plain_stores:
            shadow.deleted(key)
        elif self.heap.layout_of(container).delegates:
            self.library.compare_within(container)

    def attributes(self, holder: object) -> object:
        """Comes just before an attribute is stored or deleted."""
        shadow = self.shadows.get(id(holder))
        if type(shadow) is Instance:
            self.heap.dirty[shadow] = None
        elif shadow and shadow.annex:
            self.heap.dirty[shadow.annex] = None
        elif type(holder) is FunctionType or issubclass(type(holder), type):
            self.library.changed_definitions.append(id(holder))
        return holder

    def store_attribute(self, value: object, holder: object, name: str) -> None:
        setattr(holder, name, value)
        self.attributes(holder)

    def item_place(self, container: Container, key: object) -> Place[Container, object]:
        return self.store_item, container, key, self.read_item(container, key)

    def attribute_place(self, holder: object, name: str) -> Place[object, str]:
        return self.store_attribute, holder, name, getattr(holder, name)

    def update[Holder, Key](
        self, place: Place[Holder, Key], operand: object, operation: str
    ) -> None:
        store, holder, key, value = place
        store(self.operate(value, operand, operation), holder, key)

    def operate(self, value: object, operand: object, operation: str) -> object:
        """An operator such as `+=`, which changes a list or set in place."""
        apply = OPERATIONS[operation]
        shadow = self.shadows.get(id(value))
        if shadow is None:
            return apply(value, operand)
        if type(value) is list or type(value) is set or type(value) is dict:
            compare = shadow.comparison(apply.__name__, (operand,))
        else:
            compare = partial(self.library.compare_within, value)
        return self.library.run(compare, apply, (value, operand), {})

    def exposing(self, holder: object) -> object:
        """Comes before `__dict__` or `vars` hands out an instance's own dictionary."""
        shadow = self.shadows.get(id(holder))
        shadow = shadow and (shadow.annex or shadow)
        if isinstance(shadow, Instance) and shadow.layout.storage.namespace:
            namespace = shadow.layout.storage.namespace(holder)
            self.heap.encode(namespace)
            shadow.twin = self.shadows[id(namespace)]
            shadow.twin.twin = shadow
        return holder

    def evaluated(self, result: object) -> object:
        """Comes after `eval` or `exec`, whose code has no probes and may have written anywhere."""
        self.heap.dirty.update(dict.fromkeys(list(self.shadows.values())))
        return result

    def rebound(self, value: object, user: FunctionType) -> object:
        """Comes after a generator expression has assigned the variable that `user` reads."""
        for cell in user.__closure__ or ():
            self.heap.touch(cell)
        return value


# By the names of the operators in the syntax tree.
OPERATIONS = cast(
    dict[str, Operation],
    {
        "Add": operator.iadd,
        "Sub": operator.isub,
        "Mult": operator.imul,
        "MatMult": operator.imatmul,
        "Div": operator.itruediv,
        "FloorDiv": operator.ifloordiv,
        "Mod": operator.imod,
        "Pow": operator.ipow,
        "LShift": operator.ilshift,
        "RShift": operator.irshift,
        "BitOr": operator.ior,
        "BitXor": operator.ixor,
        "BitAnd": operator.iand,
    },
)
