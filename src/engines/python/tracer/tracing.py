"""Follows the interpreter's events."""

from collections.abc import Mapping
from sys import _getframe, call_tracing
from types import CellType, CodeType, FrameType, FunctionType

from .functions import Function
from .journal import Limit
from .library import Library
from .limits import MAX_PROGRAM_DEPTH
from .monitor import DISABLE, is_own
from .placing import NO_LINE
from .program import Program
from .scalars import encode_error, to_json
from .shadows import Instance
from .steps import Call, Steps

DEFAULT_RECURSION_LIMIT = 1000
# Recursion through C code can overflow the host's stack, which loses the unreported steps.
FLUSH_DEPTH_STRIDE = 16
# Up to so many objects, a program that can tell when they are freed has them freed at each line.
PROMPT_SWEEP_OBJECTS = 500


class Tracer:
    def __init__(self, program: Program, library: Library) -> None:
        self.program = program
        self.library = library
        self.heap = library.heap
        self.journal = library.heap.journal
        self.steps = Steps(program, library)
        self.record = self.steps.record
        self.stack: list[Call] = []
        self.flush_depth = FLUSH_DEPTH_STRIDE
        # The limit that the program sees. The real one is higher, to leave room for the tracer.
        self.recursion_limit = DEFAULT_RECURSION_LIMIT
        # The cells of each generator that has started, by the identity of its frame.
        self.generator_cells: dict[int, dict[str, CellType]] = {}
        # The code that only passes a call on, as a cache does, by identity.
        self.relays: set[int] = set()
        # The result of the top level, as the end of an event.
        self.answer = ""

    def start(self) -> None:
        self.stack.append(Call(None, self.program.top_level))
        self.steps.announce(self.stack[0], ())
        if any(self.program.syntax.values()):
            self.journal.note(to_json(["syntax", self.program.syntax]))

    def on_line(self, _code: CodeType, line: int) -> object:
        call = self.stack[-1]
        if line == NO_LINE or not line:
            return DISABLE
        if call.begun:
            # A comprehension announces its line again for every item.
            if line == call.line and line in self.program.comprehension_lines:
                return None
            if self.heap.room < 0 or self.program.finalises:
                self.release()
            self.record(call)
        elif call.function.is_generator:
            # The line on which it resumed has another step only if it has done more.
            self.record(call)
        call.line = line
        call.begun = call.owed = True
        return None

    def on_jump(self, code: CodeType, source: int, target: int) -> object:
        """A loop within one line is a step each time round."""
        line = self.program.looping_line(code, source, target)
        return DISABLE if line is None else self.on_line(code, line)

    def release(self) -> None:
        heap = self.heap
        if heap.room < 0 or len(heap.shadows) <= PROMPT_SWEEP_OBJECTS:
            # A finaliser that this sets off is a call like any other.
            call_tracing(heap.sweep, ())

    def on_start(self, code: CodeType, _offset: int) -> None:
        function = self.program.functions[id(code)]
        call = self.enter(_getframe(1), function)
        if not function.opens:
            self.steps.announce(call, function.given)

    def opened(self, user: FunctionType) -> None:
        """The probe with which a function hands over its cells."""
        frame = _getframe(1)
        if self.stack and (call := self.stack[-1]).frame is frame:
            call.cells = dict(zip(user.__code__.co_freevars, user.__closure__ or ()))
            if call.function.is_generator:
                self.generator_cells[id(frame)] = call.cells
            self.steps.announce(call, call.function.given)

    def on_resume(self, code: CodeType, _offset: int, _thrown: object = None) -> None:
        if function := self.program.functions.get(id(code)):
            frame = _getframe(1)
            call = self.enter(frame, function)
            # An exception can be thrown into a generator before its first run.
            started = frame.f_lasti > function.start
            call.cells = self.generator_cells.get(id(frame)) if started else None
            # It resumes in the middle of a line, which may go on to assign, or to make a call.
            call.line = max(frame.f_lineno or 0, function.line)
            self.steps.announce(call, function.names, "resumed" if started else "")

    def enter(self, frame: FrameType, function: Function) -> Call:
        stack, library = self.stack, self.library
        call = Call(frame, function)
        caller = frame.f_back
        if caller and id(caller.f_code) not in library.probed and not is_own(caller):
            for name in function.parameters:
                self.heap.touch(call.variables.get(name))
        self.pause_caller()
        depth = len(stack)
        if depth >= self.recursion_limit and self.overflow_matters():
            raise RecursionError("maximum recursion depth exceeded")
        if depth > self.recursion_limit or depth > MAX_PROGRAM_DEPTH:
            raise Limit("depth-limit")
        if depth >= self.flush_depth:
            self.flush_depth += max(FLUSH_DEPTH_STRIDE, depth // 64)
            self.journal.flush()
        if library.busy:
            call.busy, library.busy = library.busy, []
        stack.append(call)
        return call

    def pause_caller(self) -> None:
        caller, journal = self.stack[-1], self.journal
        if not caller.begun:
            caller.begun = caller.owed = True
        for compare in self.library.busy:
            compare()
        before = journal.steps
        self.record(caller)
        if journal.steps > before:
            caller.step = journal.steps

    def overflow_matters(self) -> bool:
        """Whether the program lowered the limit or would catch the error. If not, ours applies."""
        guarded = self.program.guarded_lines
        lowered = self.recursion_limit < DEFAULT_RECURSION_LIMIT
        return lowered or any(call.line in guarded for call in self.stack)

    def on_return(self, _code: CodeType, _offset: int, result: object) -> None:
        call = self.stack[-1]
        frame, function = call.frame, call.function
        if function.is_generator:
            self.generator_cells.pop(id(frame), None)
        text = ""
        if result is not None or frame and self.is_used(function, frame.f_back):
            text = f",{self.heap.encode(result)}"
        if function.is_lambda or call.line in self.program.leaving_lines:
            self.record(call, "return", text)
        else:
            self.record(call)
            self.journal.add(f'["return",{call.line},0,0,0{text}]')
        self.leave()

    def is_used(self, function: Function, caller: FrameType | None) -> bool:
        """Whether the program's own code made the call, and does something with the result."""
        if function.is_generator or function.code.co_name == "__init__":
            return False
        while caller and id(caller.f_code) in self.relays:
            caller = caller.f_back
        if caller is None:
            return False
        return caller.f_lasti in self.program.uses.get(id(caller.f_code), ())

    def on_yield(self, _code: CodeType, _offset: int, value: object) -> None:
        self.record(self.stack[-1], "yield", f",{self.heap.encode(value)}")
        self.leave()

    def throw(self, error: BaseException) -> None:
        call = self.stack[-1]
        self.generator_cells.pop(id(call.frame), None)
        self.record(call, "throw", f",{encode_error(error)}")
        self.leave()

    def close(self) -> None:
        """Returns from the top level."""
        call = self.stack[-1]
        if self.answer:
            self.record(call, "return", self.answer)
        else:
            self.record(call)
            self.journal.add(f'["return",{call.line},0,0,0]')

    def leave(self) -> None:
        call = self.stack.pop()
        if call.busy:
            self.library.busy = call.busy
        receiver = call.function.receiver
        if not (receiver and call.frame and (caller := call.frame.f_back)):
            return
        if id(caller.f_code) not in self.library.probed:
            # The library may go on to store the result, as `cached_property` does.
            shadow = self.heap.shadows.get(id(call.variables.get(receiver)))
            if type(shadow) is Instance:
                self.heap.dirty[shadow] = None

    def remembered(self, function: Function, args: Mapping[str, object], result: object) -> None:
        """A call that a cache answered."""
        self.pause_caller()
        call = Call(None, function)
        call.variables = args
        self.steps.announce(call, function.given, "remembered")
        used = result is not None or self.is_used(function, _getframe(1))
        text = f",{self.heap.encode(result)}" if used else ""
        self.journal.add(f'["return",{function.line},0,0,0{text}]')

    def answered(self, value: object) -> None:
        """The probe that takes the value of the call which follows the program."""
        self.answer = f",{self.heap.encode(value)}"
