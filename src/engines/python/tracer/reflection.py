"""Reads types and objects from where they are stored, so that none of the program's code runs."""

import sys
from collections.abc import Callable, Mapping
from types import BuiltinFunctionType, FunctionType, GetSetDescriptorType, MemberDescriptorType
from types import ModuleType

name_of: Callable[[type], str] = type.__dict__["__name__"].__get__
bases_of: Callable[[type], tuple[type, ...]] = type.__dict__["__mro__"].__get__
members_of: Callable[[type], Mapping[str, object]] = type.__dict__["__dict__"].__get__


def module_of(kind: type) -> str:
    try:
        module = type.__dict__["__module__"].__get__(kind)
    except AttributeError:
        return ""
    return module if type(module) is str else ""


def is_library(kind: type) -> bool:
    return module_of(kind).partition(".")[0] in sys.stdlib_module_names


def provider_of(kind: type, name: str) -> type | None:
    """The class from which this one has a member."""
    return next((base for base in bases_of(kind) if name in members_of(base)), None)


def is_definition(kind: type) -> bool:
    """Whether it is that of a function, class, module or type hint: part of the code, not data."""
    return issubclass(kind, (FunctionType, BuiltinFunctionType, type, ModuleType)) or (
        module_of(kind) in ("typing", "__future__", "types") and name_of(kind) != "SimpleNamespace"
    )


def is_special(name: str) -> bool:
    return name[:2] == "__" == name[-2:]


class Storage:
    """Where the instances of a class keep their attributes, past any property."""

    def __init__(self, kind: type) -> None:
        self.slots: list[tuple[str, MemberDescriptorType]] = []
        self.namespace: Callable[[object], dict[object, object]] | None = None
        for base in bases_of(kind):
            for name, member in members_of(base).items():
                stores = type(member) is MemberDescriptorType
                if name == "__dict__" and (stores or type(member) is GetSetDescriptorType):
                    self.namespace = self.namespace or member.__get__
                elif stores:
                    self.slots.append((name, member))

    def fields(self, instance: object) -> dict[str, object]:
        fields: dict[str, object] = {}
        for name, slot in self.slots:
            try:
                fields[name] = slot.__get__(instance)
            except AttributeError:  # It is not filled yet.
                continue
        if self.namespace:
            for key, value in dict.items(self.namespace(instance)):
                if type(key) is str:
                    fields[key] = value
        return fields
