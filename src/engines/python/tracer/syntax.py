"""Finds a program's subscripts and tests, and gives each subscript its probes. See usage.ts."""

import ast
from collections.abc import Iterator

from .instrument import CodeTransformer
from .library import words
from .placing import constant_after, probe

type Facts = dict[str, object]

# The value of a subscript in one of these goes on unchanged.
TAKERS = (ast.Assign, ast.Tuple, ast.IfExp, ast.Call)
# These take constant time, or only copy items, which the trace then counts.
COUNTED = words(
    """len range enumerate abs int float round divmod print isinstance sqrt floor ceil get add
    append extend pop popleft forward fd backward back bk left lt right rt penup pu up pendown pd
    down goto setheading heading position pos pensize width color pencolor fillcolor dot circle
    begin_fill end_fill"""
)


class Subscripts(CodeTransformer):
    """`a[i]` becomes `holding(a)[picking(i)]`, which is still the program's own subscript."""

    def __init__(self, nodes: list[ast.AST]) -> None:
        self.found: list[Facts] = []
        self.taken = {
            child
            for node in nodes
            if isinstance(node, TAKERS)
            for child in ast.iter_child_nodes(node)
        }

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if node.lineno != node.end_lineno or isinstance(node.ctx, ast.Del):
            return self.generic_visit(node)
        use = "take" if node in self.taken else "read"
        use = "store" if isinstance(node.ctx, ast.Store) else use
        number = self.add(node.value, node.slice, "slice" if is_slice(node.slice) else use)
        self.generic_visit(node)
        node.value = numbered("holding", node.value, number)
        node.slice = numbered("picking", node.slice, number)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(func=ast.Attribute(attr="get") as method, args=[key, *_]) if (
                node.lineno == node.end_lineno and not isinstance(key, ast.Starred)
            ):
                number = self.add(method.value, key, "read")
                self.generic_visit(node)
                method.value = numbered("holding", method.value, number)
                node.args[0] = numbered("picking", node.args[0], number)
                return node
        return self.generic_visit(node)

    def add(self, holder: ast.expr, key: ast.expr, use: str) -> int:
        indexes = [pointers_in(key)]
        while isinstance(holder, ast.Subscript) and not is_slice(holder.slice):
            indexes.insert(0, pointers_in(holder.slice))
            holder = holder.value
        self.found.append({"holder": path_of(holder), "indexes": indexes, "use": use})
        return len(self.found) - 1


def numbered(name: str, value: ast.expr, number: int) -> ast.Call:
    return probe(name, value, constant_after(value, number))


def is_slice(key: ast.expr) -> bool:
    return isinstance(key, ast.Slice)


def path_of(node: ast.expr) -> str:
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute(value=ast.Name(id=name), attr=field):
            return f"{name}.{field}"
    return ""


def pointers_in(key: ast.expr | None) -> list[str]:
    match key:
        case ast.Name(id=name) | ast.BinOp(
            ast.Name(id=name), ast.Add() | ast.Sub(), ast.Constant()
        ):
            return [name]
        case ast.Slice(lower=lower, upper=upper):
            return pointers_in(lower) + pointers_in(upper)
    return []


def tests_in(node: ast.AST, lines: list[str]) -> Iterator[Facts]:
    """Leaves out those in a `try` or `with`, where an exception could pass for an outcome."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.If, ast.While)) and is_told_by_next_line(child):
            test, line = child.test, child.lineno
            names = [each.id for each in ast.walk(test) if isinstance(each, ast.Name)]
            yield {
                "line": line,
                "text": lines[line - 1].encode()[test.col_offset : test.end_col_offset].decode(),
                "names": list(dict.fromkeys(names)),
                "body": [child.body[0].lineno, child.body[-1].end_lineno],
            }
        if not isinstance(child, (ast.expr, ast.Try, ast.TryStar, ast.With)):
            yield from tests_in(child, lines)


def is_told_by_next_line(node: ast.If | ast.While) -> bool:
    first = node.body[0]
    if node.test.end_lineno != node.lineno or isinstance(node.test, ast.Constant):
        return False
    return first.lineno > node.lineno or isinstance(first, ast.Return)


def bulk_lines(nodes: list[ast.AST]) -> list[int]:
    """Those on which a comprehension or library code may do any amount of work, in one step."""
    own = {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))}

    def is_bulk(node: ast.expr) -> bool:
        match node:
            case ast.Call(func=ast.Name(id="max" | "min"), args=[_, _, *_]):
                return False
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                return name not in own and name not in COUNTED
            case ast.Compare(ops=operators):
                return any(isinstance(each, (ast.In, ast.NotIn)) for each in operators)
        return isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp))

    return sorted({node.lineno for node in nodes if isinstance(node, ast.expr) and is_bulk(node)})
