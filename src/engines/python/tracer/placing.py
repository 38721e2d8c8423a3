"""Builds calls to probes, on lines chosen so that the interpreter announces the same lines."""

import ast
from collections.abc import Callable
from types import CodeType
from typing import TypeGuard

# A probe is a constant in the code, so that the program can neither see nor replace it. Until
# the code is compiled, a string that starts so holds its place.
PLACEHOLDER = "\0probe "
# Past the end of any program.
NO_LINE = 1_000_000


def on_line[Node: ast.expr | ast.stmt](node: Node, line: int) -> Node:
    node.lineno = node.end_lineno = line
    node.col_offset = node.end_col_offset = 0
    return node


def probe(name: str, *args: ast.expr, at: ast.AST | None = None) -> ast.Call:
    """Is loaded where its first argument starts, and called where that ends, or `at` a node."""
    function = on_line(ast.Constant(PLACEHOLDER + name), first_line(args[0]))
    call = ast.Call(function, list(args), [])
    return ast.copy_location(call, at) if at else on_line(call, last_line(args[0]))


def constant_after(node: ast.expr, value: str | int) -> ast.Constant:
    return on_line(ast.Constant(value), last_line(node))


def reader_of(names: list[str], line: int) -> ast.Lambda:
    """A function whose closure holds the cells of these variables."""
    body = ast.Tuple([on_line(ast.Name(name, ast.Load()), NO_LINE) for name in names], ast.Load())
    return on_line(ast.Lambda(ast.arguments(), on_line(body, NO_LINE)), line)


def first_line(node: ast.expr) -> int:
    """That of the part which is evaluated first."""
    match node:
        case (
            ast.Attribute(value=first)
            | ast.Subscript(value=first)
            | ast.NamedExpr(value=first)
            | ast.Starred(value=first)
            | ast.Call(func=first)
            | ast.BinOp(left=first)
            | ast.Compare(left=first)
            | ast.UnaryOp(operand=first)
            | ast.IfExp(test=first)
            | ast.BoolOp(values=[first, *_])
            | ast.ListComp(generators=[ast.comprehension(iter=first), *_])
            | ast.SetComp(generators=[ast.comprehension(iter=first), *_])
            | ast.DictComp(generators=[ast.comprehension(iter=first), *_])
        ):
            return first_line(first)
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items) if items:
            folded = all(isinstance(item, ast.Constant) for item in items)
            if not folded or len(items) < 3 and not isinstance(node, ast.Tuple):
                return first_line(items[0])
        case ast.Dict(keys=[ast.expr() as first, *_]):
            return first_line(first)
    return node.lineno


def last_line(node: ast.expr) -> int:
    match node:
        case ast.Attribute():
            return node.end_lineno or node.lineno
        case ast.Call(func=ast.Attribute() as method) if is_method_call(method, node):
            return last_line(method)
    return node.lineno


def is_method_call(callee: ast.expr, call: ast.Call) -> TypeGuard[ast.Attribute]:
    """Python puts such a call on the line of the method's name, unless that of a module."""
    unpacks = any(isinstance(arg, ast.Starred) for arg in call.args)
    unpacks = unpacks or any(keyword.arg is None for keyword in call.keywords)
    return isinstance(callee, ast.Attribute) and not unpacks


def link(code: CodeType, probe_named: Callable[[str], object]) -> CodeType:
    """Puts the probes in place of their names."""

    def linked(constant: object) -> object:
        if isinstance(constant, CodeType):
            return link(constant, probe_named)
        if isinstance(constant, str) and constant.startswith(PLACEHOLDER):
            return probe_named(constant.removeprefix(PLACEHOLDER))
        return constant

    return code.replace(co_consts=tuple(map(linked, code.co_consts)))
