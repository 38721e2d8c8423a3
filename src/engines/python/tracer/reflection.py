"""Reads types and objects from where they are stored, so that none of the program's code runs."""

import dataclasses
import sys
from collections.abc import Callable, Mapping
from types import (
    BuiltinFunctionType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    ModuleType,
)
from typing import Protocol, cast

# A module listed as None cannot be imported.
MODULES = cast(dict[str, ModuleType | None], sys.modules)

name_of: Callable[[type], str] = type.__dict__["__name__"].__get__
bases_of: Callable[[type], tuple[type, ...]] = type.__dict__["__mro__"].__get__
members_of: Callable[[type], Mapping[str, object]] = type.__dict__["__dict__"].__get__
role_of: Callable[[object], object] = dataclasses.Field.__dict__["_field_type"].__get__
# The role of a field that is neither a `ClassVar` nor an `InitVar`.
INSTANCE_FIELD: object = vars(dataclasses)["_FIELD"]


class Callee(Protocol):
    """Whatever a program calls. Its arguments are the program's affair."""

    def __call__(self, *args: object, **named: object) -> object: ...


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


def dataclass_fields(members: Mapping[str, object]) -> set[str]:
    """Those of the class that has these members. It has none unless it is a dataclass."""
    fields = members.get("__dataclass_fields__")
    if type(fields) is not dict:
        return set()
    return {
        name
        for name, field in fields.items()
        if type(name) is str and issubclass(type(field), dataclasses.Field)
        if role_of(field) is INSTANCE_FIELD
    }


def is_special(name: str) -> bool:
    return name[:2] == "__" == name[-2:]


class Storage:
    """Where the instances of a class keep their attributes, past any property."""

    def __init__(self, kind: type) -> None:
        self.slots: list[tuple[str, MemberDescriptorType]] = []
        self.namespace: Callable[[object], dict[object, object]] | None = None
        for base in bases_of(kind):
            for name, member in members_of(base).items():
                if name != "__dict__":
                    if type(member) is MemberDescriptorType:
                        self.slots.append((name, member))
                elif type(member) is MemberDescriptorType or type(member) is GetSetDescriptorType:
                    self.namespace = self.namespace or member.__get__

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
