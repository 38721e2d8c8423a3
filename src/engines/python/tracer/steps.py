"""Keeps the stack of open calls, and makes a step of what each line has done."""

from collections.abc import Callable, Collection, Iterable, Mapping
from types import CellType, FrameType

from .functions import Function
from .library import Library
from .program import Program
from .scope import Globals, Shown, changes


class Call:
    """An open call. `owed` says that `line` has begun and has no step yet."""

    __slots__ = (
        "begun",
        "busy",
        "cells",
        "frame",
        "function",
        "line",
        "owed",
        "shown",
        "step",
        "variables",
    )

    def __init__(self, frame: FrameType | None, function: Function) -> None:
        self.frame = frame
        self.function = function
        self.variables: Mapping[str, object] = frame.f_locals if frame else {}
        self.shown: Shown = {}
        self.cells: dict[str, CellType] | None = None
        self.line = function.line
        self.begun = False
        self.owed = False
        # The number of its last step before the call that it made last.
        self.step = 0
        # What was busy in its caller. See `Library.busy`.
        self.busy: list[Callable[[], None]] | None = None


class Steps:
    def __init__(self, program: Program, library: Library) -> None:
        self.program = program
        self.library = library
        self.heap = library.heap
        self.journal = library.heap.journal
        self.globals = Globals(self.heap, program.words)
        # The events of the steps that do nothing, by line.
        self.plain = [f'["line",{line},0,0,0]' for line in range(program.source.count("\n") + 2)]

    def announce(self, call: Call, names: Iterable[str], trait: str = "") -> None:
        """Makes the step of a call, which has these variables besides its arguments."""
        function, shown, heap = call.function, call.shown, self.heap
        variables, parameters = call.variables, function.parameters
        args = changes(heap, shown, function.arguments, variables, parameters)
        if not (names or trait or call.cells or function.receiver or function.passing):
            return self.journal.add(f"{function.header}{{{args[1:]}}}]")
        cells = call.cells or {}
        others = changes(heap, shown, [n for n in names if n not in cells], variables, parameters)
        others += changes(heap, shown, cells, cells)
        receiver = f'"{function.receiver}"' if function.receiver else 0
        rest = f",{braced(others)},{receiver}"
        if trait or function.passing:
            rest += (f',"{trait}"' if trait else ",0") + function.passing
        self.journal.add(f"{function.header}{{{args[1:]}}}{rest}]")

    def record(self, call: Call, kind: str = "line", result: str = "") -> None:
        """Makes a step of what the current line has done, unless it has one and did no more."""
        journal, heap, line = self.journal, self.heap, call.line
        own = shared = ""
        # Comparing variables is most of the cost of a step, and most lines cannot change any.
        if line in call.function.storing_lines:
            own, shared = self.assigned(call)
        if self.program.reflects:
            shared += self.globals.all_changes()
        if definitions := self.library.changed_definitions:
            shared += self.globals.definition_changes(definitions)
            definitions.clear()
        if heap.dirty:
            heap.settle()
        output = journal.printed.tell() and journal.take(journal.printed)
        if own or shared or output or kind != "line":
            journal.add(f'["{kind}",{line},{output},{braced(own)},{braced(shared)}{result}]')
        elif call.owed or journal.eventful:
            journal.add(self.plain[line])
        else:
            journal.picked.clear()
        call.owed = False

    def assigned(self, call: Call) -> tuple[str, str]:
        """The changes to locals and to globals."""
        function, line = call.function, call.line
        own = shared = ""
        names: Collection[str] | None
        if names := function.local_stores.get(line):
            if cells := call.cells:
                for name in cells.keys() & names:
                    self.heap.touch(cells[name])
                names = [name for name in names if name not in cells]
            own = changes(self.heap, call.shown, names, call.variables, function.parameters)
        if line in self.program.importing_lines:
            shared = self.globals.all_changes()
        elif names := function.global_stores.get(line):
            shared = self.globals.changes(names)
        return own, shared


def braced(members: str) -> str:
    return f"{{{members[1:]}}}" if members else "0"
