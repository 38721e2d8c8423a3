"""Compiles a program, and reads from its syntax what the tracer needs to know."""

import ast
import dis
import sys
from collections import Counter
from collections.abc import Iterator
from importlib.util import find_spec
from inspect import CO_GENERATOR, CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from types import CodeType

FILE_NAME = "main.py"

ASYNC_SYNTAX = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
UNTRACEABLE_MODULES = {
    "asyncio": "async",
    "threading": "threads",
    "_thread": "threads",
    "multiprocessing": "threads",
    "concurrent": "threads",
}
CATCH_OVERFLOW = {"RecursionError", "RuntimeError", "Exception", "BaseException"}
# With these, a program can assign a global from any line.
REFLECTION = {"globals", "vars", "exec", "eval", "__main__", "__globals__", "f_globals", "modules"}


class Refusal(Exception):
    def __init__(self, code: str, **values: int | str) -> None:
        self.problem = {"code": code, **values}


class Function:
    """One of the user's functions."""

    def __init__(self, code: CodeType, name: str, line: int) -> None:
        self.name = name
        self.line = line
        self.is_lambda = code.co_name == "<lambda>"
        self.parameters = parameters_of(code)
        self.instructions = code.co_code
        # Whether a call starts with its parameters, in their order, and no other variable.
        self.plain = not (
            code.co_flags & (CO_GENERATOR | CO_VARARGS)
            or code.co_freevars
            or "self" in code.co_varnames
        )
        # The lines on which a local may be assigned. Another function may assign a shared one.
        shares = code.co_cellvars or code.co_freevars
        self.assigning_lines = lines_with(code, "" if shares else ("STORE_FAST", "DELETE_FAST"))


class Program:
    def __init__(self, source: str) -> None:
        source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        try:
            tree = ast.parse(source, FILE_NAME)
            refuse_untraceable(tree)
            self.code = compile(source, FILE_NAME, "exec", dont_inherit=True)
        except SyntaxError as error:
            # Python gives no place for a null character.
            before = source[: max(source.find("\0"), 0)].split("\n")
            line = min(error.lineno or len(before), source.count("\n") + 1)
            column = max(error.offset or len(before[-1]) + 1, 1)
            raise Refusal("syntax-error", line=line, column=column, message=error.msg) from None
        except (RecursionError, MemoryError, ValueError) as error:
            raise Refusal("syntax-error", line=1, column=1, message=str(error)) from None

        nodes = list(ast.walk(tree))
        self.codes = list(codes_in(self.code))
        # By identity, because hashing a code object walks through all of it.
        self.functions = {id(code): function for code, function in functions_in(self.codes, nodes)}
        reflects = any(REFLECTION.intersection(code.co_names) for code in self.codes)
        operations = "" if reflects else ("STORE_GLOBAL", "DELETE_GLOBAL")
        # The lines on which a function may assign a global.
        self.assigning_lines = {
            line for code in self.codes for line in lines_with(code, operations)
        }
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


def refuse_untraceable(node: ast.AST, optional: bool = False) -> None:
    """An import is optional under `try` or `if`, where the program may well do without it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ASYNC_SYNTAX):
            raise Refusal("untraceable", line=child.lineno, feature="async")
        if isinstance(child, ast.Import):
            for alias in child.names:
                refuse_module(alias.name, child.lineno, optional)
        elif isinstance(child, ast.ImportFrom) and child.module and child.level == 0:
            refuse_module(child.module, child.lineno, optional)
        refuse_untraceable(child, optional or isinstance(child, (ast.Try, ast.If)))


def refuse_module(path: str, line: int, optional: bool) -> None:
    name = path.partition(".")[0]
    if name in UNTRACEABLE_MODULES:
        raise Refusal("untraceable", line=line, feature=UNTRACEABLE_MODULES[name])
    if not optional and not (sys.modules.get(name) or find_spec(name)):
        raise Refusal("untraceable", line=line, feature="module", name=name)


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


def lines_with(code: CodeType, prefixes: str | tuple[str, ...]) -> set[int | None]:
    """The lines that have an instruction whose name starts so."""
    instructions = dis.get_instructions(code)
    return {each.line_number for each in instructions if each.opname.startswith(prefixes)}


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def functions_in(
    codes: list[CodeType], nodes: list[ast.AST]
) -> Iterator[tuple[CodeType, Function]]:
    """Leaves out the code of class bodies, generator expressions and annotations."""
    # Code starts at its first decorator, and a call is shown at the `def`.
    headers = {
        (node.name, (node.decorator_list or [node])[0].lineno): node.lineno
        for node in nodes
        if isinstance(node, ast.FunctionDef)
    }
    lambdas = Counter(node.lineno for node in nodes if isinstance(node, ast.Lambda))
    lambda_names = {
        node.value.lineno: node.targets[0].id
        for node in nodes
        if isinstance(node, ast.Assign)
        and isinstance(node.value, ast.Lambda)
        and isinstance(node.targets[0], ast.Name)
        and lambdas[node.value.lineno] == 1
    }
    for code in codes:
        line = code.co_firstlineno
        if code.co_name == "<lambda>":
            yield code, Function(code, lambda_names.get(line, "<lambda>"), line)
        elif code.co_flags & CO_OPTIMIZED and (code.co_name, line) in headers:
            name = code.co_qualname.rpartition("<locals>.")[2]
            yield code, Function(code, name, headers[code.co_name, line])


def parameters_of(code: CodeType) -> tuple[str, ...]:
    """In the order written, without `self`. Code lists `*args` after the keyword-only ones."""
    names = iter(code.co_varnames)
    positional = [next(names) for _ in range(code.co_argcount)]
    keywords = [next(names) for _ in range(code.co_kwonlyargcount)]
    if code.co_flags & CO_VARARGS:
        positional.append(next(names))
    if code.co_flags & CO_VARKEYWORDS:
        keywords.append(next(names))
    return tuple(name for name in positional + keywords if name != "self")
