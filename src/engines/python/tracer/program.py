"""Compiles a program with its probes, and reads from its syntax what the tracer needs to know."""

import ast
import os
from collections.abc import Callable
from inspect import CO_OPTIMIZED
from types import CodeType

from .bytecode import GLOBAL_STORES, calls_ending_at, codes_in, shared_names, stores_in
from .functions import Function, functions_in
from .imports import Refusal, check_imports, module_files
from .instrument import Instrumenter
from .limits import TOP_LEVEL
from .placing import link, probe
from .syntax import Subscripts, bulk_lines, tests_in

FILE_NAME = "main.py"

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
CATCH_OVERFLOW = {"RecursionError", "RuntimeError", "Exception", "BaseException"}
# With these, a program can assign a global from any line.
REFLECTION = {"globals", "vars", "exec", "eval", "__main__", "__globals__", "f_globals", "modules"}
# With these, it can tell when an object is freed.
FINALISING = {"__del__", "weakref"}


class Program:
    def __init__(self, source: str, call: str | None, folder: str | None) -> None:
        self.source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        try:
            self.read(self.parse(call), folder)
        except SyntaxError as error:
            # Python gives no place for a null character.
            before = self.source[: max(self.source.find("\0"), 0)].split("\n")
            line = min(error.lineno or len(before), self.source.count("\n") + 1)
            column = max(error.offset or len(before[-1]) + 1, 1)
            raise Refusal("syntax-error", line=line, column=column, message=error.msg) from None
        except (RecursionError, MemoryError, ValueError) as error:
            raise Refusal("syntax-error", line=1, column=1, message=str(error)) from None

    def parse(self, call: str | None) -> ast.Module:
        tree = ast.parse(self.source, FILE_NAME)
        if call:
            # As `codeWithCall` in trace/program.ts has it.
            self.source += ("\n" if self.source.endswith("\n") else "\n\n") + call
            padded = "\n" * self.source.count("\n") + call.strip()
            value = ast.parse(padded, FILE_NAME, "eval").body
            tree.body.append(ast.copy_location(ast.Expr(probe("answered", value)), value))
        return tree

    def read(self, tree: ast.Module, folder: str | None) -> None:
        plain = compile(tree, FILE_NAME, "exec", dont_inherit=True)
        check_imports(tree)
        codes = list(codes_in(plain))
        self.nodes = nodes = list(ast.walk(tree))
        # Every name and string in the program.
        self.words = {name for code in codes for name in code.co_names} | {
            each for code in codes for each in code.co_consts if isinstance(each, str)
        }
        self.reflects = any(map(assigns_unseen, codes))
        self.finalises = not FINALISING.isdisjoint(self.words)
        self.leaving_lines = lines_of(nodes, (ast.Return, ast.Yield, ast.YieldFrom))
        self.comprehension_lines = lines_of(nodes, COMPREHENSIONS) - {
            node.lineno
            for node in nodes
            if isinstance(node, (ast.For, ast.While)) and node.body[0].lineno == node.lineno
        }
        # The lines from which a RecursionError would be caught.
        self.guarded_lines = {
            line
            for node in nodes
            if isinstance(node, ast.Try) and any(map(catches_overflow, node.handlers))
            for line in range(node.lineno, node.handlers[0].lineno)
        }
        files = [f"{folder}/{name}" for name in module_files(nodes) if folder]
        reads_write = "defaultdict" in self.words or any(map(os.path.exists, files))
        instrumenter = Instrumenter(tree, shared_names(plain), reads_write)
        self.used_calls = used_calls(nodes, instrumenter.builtins)
        tests, bulk = list(tests_in(tree, self.source.split("\n"))), bulk_lines(nodes)
        subscripts = Subscripts(nodes)
        subscripts.visit(tree)
        self.syntax = {"subscripts": subscripts.found, "tests": tests, "bulk": bulk}
        self.code = compile(instrumenter.visit(tree), FILE_NAME, "exec", dont_inherit=True)

    def link(self, probe_named: Callable[[str], object]) -> None:
        self.code = link(self.code, probe_named)
        self.codes = list(codes_in(self.code))
        self.line_tables: dict[int, list[int | None]] = {}
        self.top_level = Function(self.code, TOP_LEVEL, 1)
        # The lines of `from … import *`.
        self.importing_lines = {
            node.lineno for node in self.nodes if isinstance(node, ast.alias) and node.name == "*"
        }
        self.top_level.storing_lines |= self.importing_lines
        # By identity, because hashing a code object walks through all of it.
        self.functions = {id(each.code): each for each in functions_in(self.codes, self.nodes)}
        # Where each code calls a function and uses the result.
        self.uses = {id(code): calls_ending_at(code, self.used_calls) for code in self.codes}

    def looping_line(self, code: CodeType, source: int, target: int) -> int | None:
        """The line of a jump that goes back within it, other than in a comprehension."""
        if target > source:
            return None
        lines = self.line_tables.get(id(code)) or self.line_tables.setdefault(
            id(code), [line for line, _, _, _ in code.co_positions()]
        )
        line = lines[target // 2]
        return line if line == lines[source // 2] and line not in self.comprehension_lines else None

    def close(self) -> None:
        vars(self).clear()


def used_calls(
    nodes: list[ast.AST], builtins: frozenset[str]
) -> set[tuple[int | None, int | None]]:
    """Where they end. What a built-in calls in its turn is not the program's call."""
    bare = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return {
        (node.end_lineno, node.end_col_offset)
        for node in nodes
        if isinstance(node, ast.Call) and node not in bare
        if not (isinstance(node.func, ast.Name) and node.func.id in builtins)
    }


def assigns_unseen(code: CodeType) -> bool:
    """Whether it may assign a global on a line that does not show it, or that is no step."""
    is_class = not code.co_flags & CO_OPTIMIZED and code.co_name != "<module>"
    stepless = is_class or code.co_name == "<genexpr>"
    return bool(
        REFLECTION.intersection(code.co_names) or stepless and stores_in(code, GLOBAL_STORES)
    )


def catches_overflow(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or any(
        isinstance(node, ast.Name) and node.id in CATCH_OVERFLOW for node in ast.walk(handler.type)
    )


def lines_of(nodes: list[ast.AST], kinds: tuple[type[ast.stmt | ast.expr], ...]) -> set[int]:
    return {
        line
        for node in nodes
        if isinstance(node, kinds)
        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
    }
