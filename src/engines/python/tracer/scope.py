"""Finds which variables changed between two steps, and writes them as the members of an object."""

from collections.abc import Collection, Container, Iterable, Mapping
from enum import EnumType
from types import FunctionType
from typing import cast

from .heap import Heap
from .reflection import dataclass_fields, is_library, is_special, members_of, provider_of
from .scalars import MAX_SAFE_INTEGER, Encoded

# The value of each variable as it was last reported.
type Shown = dict[str, Encoded]

MISSING = object()
GONE = "[]"


def changes(
    heap: Heap,
    shown: Shown,
    names: Iterable[str],
    variables: Mapping[str, object],
    parameters: Container[str] = (),
) -> str:
    """Each member starts with a comma. Only a parameter shows a definition that it holds."""
    text = ""
    for name in names:
        value = variables.get(name, MISSING)
        if type(value) is int and -MAX_SAFE_INTEGER <= value <= MAX_SAFE_INTEGER:
            encoded: Encoded = value
        elif value is MISSING or name not in parameters and heap.layout_of(value).definition:
            encoded = GONE
        else:
            encoded = heap.encode(value)
        if shown.get(name, GONE) != encoded:
            shown[name] = encoded
            text += f',"{name}":{encoded}'
    return text


class Globals:
    """The program's globals, and the data on its classes and functions, under dotted names."""

    def __init__(self, heap: Heap, words: set[str]) -> None:
        self.heap = heap
        self.variables = heap.variables
        self.words = words
        self.shown: Shown = {}
        # The names of the data of each variable that holds a class or function.
        self.data: dict[str, list[str]] = {}

    def changes(self, names: Collection[str]) -> str:
        variables = self.variables
        text = changes(self.heap, self.shown, names, variables)
        for name in names:
            kind = type(variables.get(name))
            if name in self.data or kind is FunctionType or issubclass(kind, type):
                text += self.data_changes(name)
        return text

    def all_changes(self) -> str:
        names = [name for name in self.variables if type(name) is str] + [*self.shown, *self.data]
        return self.changes([name for name in dict.fromkeys(names) if is_visible(name)])

    def definition_changes(self, identities: list[int]) -> str:
        names = [name for name in self.data if id(self.variables.get(name)) in identities]
        return "".join(map(self.data_changes, names))

    def data_changes(self, owner: str) -> str:
        members = self.members_of(self.variables.get(owner))
        data = {
            f"{owner}.{name}": value
            for name, value in (members or {}).items()
            # What a library adds, as `unittest` does, the program does not name.
            if type(name) is str and name in self.words and is_visible(name)
            if type(value) is int or not provider_of(type(value), "__get__")
        }
        names = dict.fromkeys([*self.data.pop(owner, ()), *data])
        if members is not None:
            self.data[owner] = list(data)
        return changes(self.heap, self.shown, names, data)

    def members_of(self, value: object) -> Mapping[str, object] | None:
        if type(value) is FunctionType:
            return value.__dict__
        kind = type(value)
        if not issubclass(kind, type) or issubclass(kind, EnumType):
            return None
        if is_library(cast(type, value)):
            return None
        members = members_of(cast(type, value))
        # The defaults of a dataclass are part of its definition.
        defaults = dataclass_fields(members)
        return {name: each for name, each in members.items() if name not in defaults}


def is_visible(name: str) -> bool:
    return name.isidentifier() and not is_special(name)
