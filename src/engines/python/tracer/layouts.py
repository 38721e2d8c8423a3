"""Decides, once for each type, how its objects are read and written down."""

from array import array
from collections import OrderedDict, deque
from collections.abc import Callable, Collection, Iterable
from enum import Enum
from types import BuiltinFunctionType, CellType, FunctionType, SimpleNamespace
from typing import Protocol, cast, overload

from .reflection import Storage, is_definition, is_library, name_of, provider_of
from .scalars import encoder_for
from .sequences import Sequence
from .shadows import Cell, Instance, Shadow
from .tables import Members, Table

# See `Shape` in trace/encoded.ts.
type Shape = dict[str, str | bool]
type Base = type[Collection[object]]

# Each base comes before its own.
CONTAINERS: list[tuple[Base, type[Shadow], str, str]] = [
    (OrderedDict, Table, "{", "}"),
    (dict, Table, "{", "}"),
    (list, Sequence, "[", "]"),
    (tuple, Sequence, "", ""),
    (deque, Sequence, "[", "]"),
    (bytearray, Sequence, "[", "]"),
    (array, Sequence, "[", "]"),
    (set, Members, "{", "}"),
    (frozenset, Members, "{", "}"),
]
LITERAL_SHAPES: dict[int, Shape] = {
    id(list): {"open": "[", "close": "]", "elided": "[...]"},
    id(dict): {"open": "{", "close": "}", "elided": "{...}"},
    id(tuple): {"open": "(", "close": ")", "single": ","},
    id(set): {"open": "{", "close": "}", "empty": "set()"},
}


class ItemReader(Protocol):
    """The `__getitem__` of a built-in sequence."""

    @overload
    def __call__(self, sequence: object, place: int, /) -> object: ...
    @overload
    def __call__(self, sequence: object, places: slice[int, int, None], /) -> Iterable[object]: ...


class Layout:
    def __init__(self, kind: type) -> None:
        # Held so that its identity is not used again.
        self.kind = kind
        self.encoder = None if issubclass(kind, Enum) else encoder_for(kind)
        self.definition = is_definition(kind)
        self.shadow: type[Shadow] = Shadow
        # None if each object has its own, as an opaque one is written with its name.
        self.shape: Shape | None = None
        self.shape_number: int | None = None
        self.storage = Storage(kind)
        # Whether library code in Python, whose stores have no probes, sets its items.
        self.delegates = False
        self.plain_stores = False
        self.has_annex = False
        name = name_of(kind)
        if container := next((each for each in CONTAINERS if issubclass(kind, each[0])), None):
            self.lay_out_container(*container)
        elif kind is CellType:
            self.shadow = Cell
            self.shape = {"kind": "cell", "type": name, "open": "", "close": ""}
        else:
            setter = provider_of(kind, "__setitem__")
            self.delegates = setter is not None and is_library(setter)
            own = kind is SimpleNamespace or not is_library(kind)
            if own and not self.definition and not issubclass(kind, Enum):
                self.shadow = Instance
                self.shape = {"kind": "record", "type": name, "pair": "="}
                self.shape |= {"open": f"{name}(", "close": ")"}
        weakly = type.__dict__["__weakrefoffset__"].__get__(kind) != 0
        self.weak = weakly and self.shadow in (Shadow, Instance)

    def lay_out_container(self, base: Base, shadow: type[Shadow], start: str, end: str) -> None:
        kind, name = self.kind, name_of(self.kind)
        self.base = base
        self.has_annex = not is_library(kind) and bool(self.storage.namespace or self.storage.slots)
        self.shadow = shadow
        self.size: Callable[[Collection[object]], int] = base.__len__
        # A set has none, and its shadow asks for none.
        self.item = cast(ItemReader, getattr(base, "__getitem__", None))
        setters = [provider_of(kind, each) for each in ("__setitem__", "__delitem__")]
        # A store may mean anything to a class that redefines it.
        self.plain_stores = all(setter is None or is_library(setter) for setter in setters)
        self.shape = {"kind": "map" if shadow is Table else "list", "type": name}
        self.shape |= LITERAL_SHAPES.get(id(kind), {"open": f"{name}({start}", "close": f"{end})"})
        if shadow is Table:
            self.shape["pair"] = ": "
        if shadow is Members:
            self.shape["unordered"] = True

    def changes_unseen(self) -> bool:
        """Whether an opaque object has a state of its own, as an iterator or a queue has."""
        is_constant = self.definition or self.kind is object or issubclass(self.kind, Enum)
        return not is_constant and provider_of(self.kind, "__call__") is None

    def label(self, value: object) -> str:
        """The whole text of an opaque object."""
        kind, name = self.kind, name_of(self.kind)
        if type(value) is FunctionType or type(value) is BuiltinFunctionType:
            return f"<function {value.__name__}>"
        if issubclass(kind, type):
            return f"<class '{name_of(cast(type, value))}'>"
        if issubclass(kind, Enum):
            member = self.storage.fields(value).get("_name_")
            if type(member) is str:
                return f"{name}.{member}"
        return f"<{name}>"
