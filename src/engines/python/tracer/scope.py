"""Finds which variables changed between two steps."""

from collections.abc import Collection, Mapping

from .limits import MAX_VALUE_LENGTH
from .values import MAX_SAFE_INTEGER, SCALARS, Value, is_definition, show

type Changes = dict[str, Value | None]

UNSEEN = object()
# By identity, because hashing a class can run its metaclass's code.
IMMUTABLE_TYPE_IDS = {id(kind) for kind in (int, str, bytes, *SCALARS)}
# Never needs shortening: a character's escape takes ten at most.
SHORT_TEXT = (MAX_VALUE_LENGTH - 2) // 10


class Scope:
    """The variables of one call, or the globals, as last reported."""

    __slots__ = ("parameters", "settled", "shown", "mutable")

    def __init__(self, parameters: Collection[str]) -> None:
        self.parameters = parameters
        self.shown: dict[str, Value] = {}
        # Every name seen, with its value if that cannot change. Holding any other value would
        # keep it alive, and so delay its `__del__`.
        self.settled: dict[str, object] = {}
        # Whether anything here could change with no assignment.
        self.mutable = False

    def changes(self, variables: Mapping[str, object]) -> Changes:
        changes: Changes = {}
        settled = self.settled
        reported = self.shown
        self.mutable = False
        items = variables.items()
        for name, value in items:
            if settled.get(name, UNSEEN) is value:
                continue
            settled[name] = value
            if "__" in name and name[:2] == "__" == name[-2:]:
                continue
            kind = type(value)
            # The commonest values are shown here, as a call costs more than showing them.
            if kind is int and -MAX_SAFE_INTEGER <= value <= MAX_SAFE_INTEGER:
                shown = value
            elif kind is str and len(value) <= SHORT_TEXT:
                shown = f"{value!r}"
            else:
                if kind is not list and is_definition(value):
                    if name not in self.parameters:
                        self.forget(name, changes)
                        continue
                elif id(kind) not in IMMUTABLE_TYPE_IDS:
                    settled[name] = UNSEEN
                    self.mutable = True
                shown = show(value)
            if reported.get(name) != shown:
                reported[name] = changes[name] = shown
        if len(settled) != len(items):
            for name in [name for name in settled if name not in variables]:
                del settled[name]
                self.forget(name, changes)
        return changes

    def forget(self, name: str, changes: Changes) -> None:
        if self.shown.pop(name, None) is not None:
            changes[name] = None
