"""Copies variables, and all that they reach, with no regard to cost."""

import dataclasses
import enum
import math
import types
from array import array
from collections import OrderedDict, deque
from collections.abc import Iterator, Mapping

MAX_SAFE_INTEGER = 2**53 - 1


def is_dunder(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def is_code(value: object) -> bool:
    """A definition, a module or a type hint, as opposed to data."""
    kind = type(value)
    routines = (types.FunctionType, types.BuiltinFunctionType, types.MethodType)
    members = (property, staticmethod, classmethod, types.MemberDescriptorType)
    aliases = (types.GenericAlias, types.UnionType)
    return issubclass(kind, (type, types.ModuleType, *routines, *members, *aliases)) or (
        kind.__module__ in ("typing", "__future__", "functools", "_abc")
    )


def fields_of(value: object) -> Iterator[tuple[str, object]]:
    for base in type(value).__mro__:
        for name, member in vars(base).items():
            if name == "__dict__":
                yield from member.__get__(value).items()
            elif isinstance(member, types.MemberDescriptorType):
                try:
                    yield name, member.__get__(value)
                except AttributeError:
                    continue


def attributes_of(name: str, value: object) -> Iterator[tuple[str, object]]:
    """The data that a class or function of the program's holds, by dotted names."""
    if type(value) is not types.FunctionType and not issubclass(type(value), type):
        return
    if value.__module__ != "__main__":
        return
    # There, the attributes are defaults, members or accessors that a library made.
    is_generated = isinstance(value, type) and (
        dataclasses.is_dataclass(value) or issubclass(value, (enum.Enum, tuple))
    )
    for key, item in vars(value).items():
        if not is_dunder(key):
            yield f"{'?' if is_generated or is_code(item) else ''}{name}.{key}", item


class Snapshot:
    def __init__(self) -> None:
        self.reached: list[object] = []
        self.indices: dict[int, int] = {}

    def variables(self, values: Mapping[str, object]) -> dict[str, object]:
        return {name: self.value(value) for name, value in values.items()}

    def value(self, value: object) -> object:
        if type(value) is int:
            return value if abs(value) <= MAX_SAFE_INTEGER else {"text": repr(value)}
        if type(value) is float:
            return value if math.isfinite(value) else {"text": repr(value)}
        if value is None or type(value) is bool or type(value) is str:
            return value
        if id(value) not in self.indices:
            self.indices[id(value)] = len(self.reached)
            self.reached.append(value)
        return {"ref": self.indices[id(value)]}

    def objects(self) -> list[dict[str, object]]:
        # The list grows while it is read.
        return [self.contents(value) for value in self.reached]

    def contents(self, value: object) -> dict[str, object]:
        kind = type(value)
        name = kind.__name__
        is_own = kind.__module__ == "__main__"
        if isinstance(value, dict):
            fields = self.variables(dict(fields_of(value)) if is_own else {})
            pairs = (
                OrderedDict.items(value) if isinstance(value, OrderedDict) else dict.items(value)
            )
            entries = [[self.value(key), self.value(item)] for key, item in pairs]
            return {"kind": "map", "type": name, "entries": entries, "fields": fields}
        for base in (list, tuple, deque, array, bytearray, set, frozenset):
            if issubclass(kind, base):
                items = [self.value(item) for item in base.__iter__(value)]
                unordered = base in (set, frozenset)
                fields = self.variables(dict(fields_of(value)) if is_own else {})
                shape = {"kind": "list", "type": name, "unordered": unordered}
                return shape | {"items": items, "fields": fields}
        is_plain = is_own or kind is types.SimpleNamespace
        if is_plain and not issubclass(kind, (BaseException, enum.Enum, type)):
            fields = vars(value) if kind is types.SimpleNamespace else dict(fields_of(value))
            return {"kind": "record", "type": name, "fields": self.variables(fields)}
        return {"kind": "opaque"}
