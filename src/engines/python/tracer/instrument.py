"""Adds a probe wherever a program may write to an object. The order of evaluation is kept."""

import ast
import builtins

from .placing import NO_LINE, constant_after, is_method_call, last_line, on_line, probe, reader_of

READING_BUILTINS = frozenset(vars(builtins)) - {"setattr", "delattr"}
# These call their first argument, or their `key`.
MAPPERS = frozenset({"map", "filter", "starmap", "reduce", "filterfalse", "iter"})
SORTERS = frozenset({"sorted", "sort", "min", "max"})
# What these make is not known to the heap yet.
LITERALS = (ast.Constant, ast.JoinedStr, ast.List, ast.Dict, ast.Set, ast.ListComp)


class CodeTransformer(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        """Leaves annotations and patterns as they are written."""
        if isinstance(node, (ast.pattern, ast.arg, ast.TypeAlias, ast.type_param)):
            return node
        field = "returns" if isinstance(node, ast.FunctionDef) else "annotation"
        annotation = vars(node).pop(field, None)
        super().generic_visit(node)
        if annotation:
            setattr(node, field, annotation)
        return node


class Instrumenter(CodeTransformer):
    def __init__(self, tree: ast.AST, shared: set[str], reads_write: bool) -> None:
        # The variables that are reported as cells.
        self.shared = shared
        # Whether the program may have a `defaultdict`.
        self.reads_write = reads_write
        defined, assigned = bound_names(tree)
        self.builtins = READING_BUILTINS - defined - assigned
        # Calling these needs no probe.
        self.harmless = self.builtins | defined - assigned
        self.imported = {
            alias.asname or alias.name.partition(".")[0]
            for alias in ast.walk(tree)
            if isinstance(alias, ast.alias)
        }
        self.class_name = ""
        self.in_generator_expression = False

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        outer, self.class_name = self.class_name, node.name.lstrip("_")
        self.generic_visit(node)
        self.class_name = outer
        return node

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.AST:
        outer, self.in_generator_expression = self.in_generator_expression, True
        self.generic_visit(node)
        self.in_generator_expression = outer
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.generic_visit(node)
        if not self.in_generator_expression:
            return node
        return probe("rebound", node, reader_of([node.target.id], node.lineno))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        opening = self.opening(node)
        self.generic_visit(node)
        if opening:
            place = 0 if ast.get_docstring(node, clean=False) is None else 1
            node.body.insert(place, on_line(ast.Expr(opening), NO_LINE))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        opening = self.opening(node)
        self.generic_visit(node)
        if opening:
            node.body = on_line(ast.BoolOp(ast.Or(), [opening, node.body]), NO_LINE)
        return node

    def opening(self, function: ast.FunctionDef | ast.Lambda) -> ast.Call | None:
        """A frame does not give out its cells, so the function hands them over as it starts."""
        if not self.shared:
            return None
        names = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
        names = {name for name in names if self.mangled(name) in self.shared}
        return probe("opened", reader_of(sorted(names), NO_LINE)) if names else None

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node.targets:
            case [ast.Subscript() as target] if node.lineno == node.end_lineno:
                parts = map(self.visit, (node.value, target.value, target.slice))
                return ast.copy_location(ast.Expr(probe("store_item", *parts, at=target)), node)
        return self.generic_visit(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        target, operand = node.target, self.visit(node.value)
        operation = on_line(ast.Constant(type(node.op).__name__), node.lineno)
        if isinstance(target, ast.Name):
            if is_number(operand) and not isinstance(node.op, ast.Mult):
                return node
            value = ast.copy_location(ast.Name(target.id, ast.Load()), target)
            result = probe("operate", value, operand, operation, at=node)
            return ast.copy_location(ast.Assign([target], result), node)
        holder = self.visit(target.value)
        if isinstance(target, ast.Subscript):
            place = probe("item_place", holder, self.visit(target.slice), at=target)
        else:
            name = constant_after(target, self.mangled(target.attr))
            place = probe("attribute_place", holder, name, at=name)
        update = probe("update", place, operand, operation, at=place)
        return ast.copy_location(ast.Expr(update), node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = probe("items", node.value)
        elif self.reads_write and not isinstance(node.value, LITERALS):
            node.value = probe("reading", node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = probe("attributes", node.value)
        elif node.attr == "__dict__":
            node.value = probe("exposing", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        callee = node.func
        name = callee.id if isinstance(callee, ast.Name) else getattr(callee, "attr", "")
        if name in MAPPERS and node.args and not isinstance(node.args[0], ast.Starred):
            node.args[0] = self.watched(node.args[0])
        for keyword in node.keywords if name in SORTERS else ():
            if keyword.arg == "key":
                keyword.value = self.watched(keyword.value)
        if isinstance(callee, ast.Name) and name in self.builtins:
            if name == "vars" and node.args and not isinstance(node.args[0], ast.Starred):
                node.args[0] = probe("exposing", node.args[0])
            return probe("evaluated", node) if name in ("eval", "exec") else node
        node.func = self.watched(callee)
        if node.func is callee:
            return node
        if is_method_call(callee, node) and getattr(callee.value, "id", "") not in self.imported:
            on_line(node.func, last_line(callee))
            node.lineno, node.col_offset = node.func.lineno, 0
        else:
            on_line(node.func, callee.lineno)
        return node

    def watched(self, callee: ast.expr) -> ast.expr:
        match callee:
            case ast.Name(id=name) if name in self.harmless:
                return callee
            case ast.Attribute(value=receiver, attr=name) if isinstance(receiver, LITERALS):
                return probe("callee", callee) if name == "format_map" else callee
            case ast.Lambda() | ast.Constant():
                return callee
        return probe("callee", callee)

    def mangled(self, name: str) -> str:
        private = self.class_name and name.startswith("__") and not name.endswith("__")
        return f"_{self.class_name}{name}" if private else name


def is_number(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, (int, float))


def bound_names(tree: ast.AST) -> tuple[set[str], set[str]]:
    """Those of classes and plain functions, and those that are bound in any other way."""
    defined: set[str] = set()
    assigned: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef() | ast.ClassDef():
                (assigned if node.decorator_list else defined).add(node.name)
            case (
                ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name) | ast.MatchAs(name=str(name))
            ):
                assigned.add(name)
            case ast.alias():
                assigned.add(node.asname or node.name.partition(".")[0])
    return defined, assigned
