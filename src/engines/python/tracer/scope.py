"""Finds which variables changed between two steps."""

from collections.abc import Collection, Mapping

from .values import Value, is_definition, show

type Changes = dict[str, Value | None]

UNSEEN = object()


class Scope:
    """The variables of one call, or the globals, as last reported."""

    __slots__ = ("parameters", "settled", "shown")

    def __init__(self, parameters: Collection[str]) -> None:
        self.parameters = parameters
        self.shown: dict[str, Value] = {}
        # Every name seen, with its value if that cannot change. Holding any other value would
        # keep it alive, and so delay its `__del__`.
        self.settled: dict[str, object] = {}

    def changes(self, variables: Mapping[str, object]) -> Changes:
        changes: Changes = {}
        settled = self.settled
        items = variables.items()
        for name, value in items:
            if settled.get(name, UNSEEN) is value:
                continue
            kind = type(value)
            if name[:2] == "__" == name[-2:]:
                settled[name] = value
                continue
            if kind is int or kind is str or kind is float or kind is bool or value is None:
                settled[name] = value
            elif kind is not list and is_definition(value):
                settled[name] = value
                if name not in self.parameters:
                    self.forget(name, changes)
                    continue
            else:
                settled[name] = UNSEEN
            shown = show(value)
            if self.shown.get(name) != shown:
                self.shown[name] = changes[name] = shown
        if len(settled) != len(items):
            for name in [name for name in settled if name not in variables]:
                del settled[name]
                self.forget(name, changes)
        return changes

    def forget(self, name: str, changes: Changes) -> None:
        if self.shown.pop(name, None) is not None:
            changes[name] = None
