"""Compiles the statements that give names a meaning: `def`, `import`, `nonlocal` and `global`."""

import ast
import importlib
import sys

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import at_build_time
from mgc.frontend.model.flow import Unusable, Variable
from mgc.frontend.model.values import Static, Value
from mgc.frontend.python import calls, expressions, statements
from mgc.lang.declarations import CompileError


def define(b: Builder, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    decorators = expressions.spread(b, node.decorator_list)
    function: Value = calls.closure(b, node)
    for decorator in reversed(decorators):
        function = calls.apply(b, decorator, [function], {})
    b.assign(statements.variable_named(b, node.name), function)


def compile_import(b: Builder, node: ast.Import | ast.ImportFrom) -> None:
    for alias in node.names:
        path = alias.name if isinstance(node, ast.Import) else "." * node.level + (node.module or "")
        # A module of the game's own could declare fields and handlers, for which it is too late.
        if path not in sys.modules and path.partition(".")[0] not in sys.stdlib_module_names:
            raise CompileError(f"`{path}` cannot be loaded by code that the game runs", "Import it at module level.")
        found, name = at_build_time(importlib.import_module, path), alias.asname or alias.name.partition(".")[0]
        if isinstance(node, ast.ImportFrom):
            found = at_build_time(getattr, found.value, alias.name)
        elif not alias.asname:
            found = Static(sys.modules[name])
        b.assign(statements.variable_named(b, name), found, keep_constant=True)


def check_global(b: Builder, node: ast.Global) -> None:
    """It is harmless for a name that is only read."""
    assigned = [name for name in node.names if name in b.frame.scope.names]
    for name in assigned:
        b.flow.bindings[statements.variable_named(b, name)] = Unusable()
    if assigned:
        name, parent = assigned[0], b.frame.scope.parent
        value = parent.globals.get(name) if parent else None
        field = f"{type(value).__name__} = {value!r}" if type(value) in (int, float, bool) else "int = 0"
        raise CompileError(
            f"`{name}` is a module variable, which exists only while the pack is built",
            f"Make it a field: write `class World(State): {name}: {field}` and `world = World()` at module level, "
            f"and then use `world.{name}`.",
        )


def check_nonlocal(b: Builder, node: ast.Nonlocal) -> None:
    for name in node.names:
        scope = b.frame.scope.parent
        while scope and name not in scope.names:
            scope = scope.parent
        if not (scope and isinstance(scope.names[name], Variable)):
            raise CompileError(
                f"`{name}` belongs to a function that ran while the pack was built, so the game cannot change it",
                "Keep it in a field of a `State`, or call that function from code that the game runs.",
            )
