"""Hints for an exception that Python raises while a game's modules run."""

import ast
import importlib
import inspect
import sys
from annotationlib import Format
from pathlib import Path
from types import FrameType, ModuleType

from mgc.base.diagnostics import Span, misspelt
from mgc.frontend.advice import members, names
from mgc.lang.source_lines import tree_of
from mgc.lang.state import State


def hint(error: BaseException, entry: Path, frame: FrameType | None, span: Span) -> str:
    """`frame` and `span` are those of the author's innermost line."""
    module = sys.modules.get(frame.f_globals.get("__name__", "")) if frame else None
    nodes = [one for one in ast.walk(tree_of(module)) if _starts_at(one, span)] if module else []
    found = _for_import(error, entry)
    if frame and isinstance(error, NameError) and error.name:
        found = names.hint(error.name, [*frame.f_locals, *frame.f_globals], {"game": dir(frame.f_globals.get("game"))})
    elif isinstance(error, AttributeError) and not found:
        owners = (one.value for one in nodes if isinstance(one, ast.Attribute) and one.attr == error.name)
        found = next((members.for_object(error.obj, ast.unparse(one), str(error.name)) for one in owners), "")
    elif frame and module and isinstance(error, TypeError):
        calls = (one for one in nodes if isinstance(one, ast.Call))
        found = next(filter(None, (_for_call(call, frame, module, error) for call in calls)), "")
    return found or "This line ran at build time, as ordinary Python."


def _starts_at(node: ast.AST, span: Span) -> bool:
    if not isinstance(node, ast.expr) or node.lineno != span.line:
        return False
    return len(span.text.encode()[: node.col_offset].decode()) == span.start


def _for_import(error: BaseException, entry: Path) -> str:
    owner = error.obj.__name__ if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType) else None
    module = error.name if isinstance(error, ImportError) else owner
    if module in sys.stdlib_module_names and (entry.parent / f"{module}.py").exists():
        return f"Python's own `{module}` is imported in place of your {module}.py. Rename your file."
    if isinstance(error, ImportError) and module in names.PUBLIC_MODULES and (name := error.name_from):
        homes = {known: home for home in names.PUBLIC_MODULES[::-1] for known in importlib.import_module(home).__all__}
        if name in homes:
            return f"Write `from {homes[name]} import {name}`."
        return f"Write `import {name}`." if name in sys.stdlib_module_names else misspelt(name, homes)
    if isinstance(error, ImportError) and "relative import" in str(error):
        return "Import the files beside the game by name, as in `import shop`."
    return ""


def _for_call(call: ast.Call, frame: FrameType, module: ModuleType, error: TypeError) -> str:
    function, spelled = _looked_up(call.func, frame), ast.unparse(call.func)
    if not callable(function) or f"{getattr(function, '__name__', '?')}" not in str(error).partition("(")[0]:
        return ""
    definitions = [one for one in ast.walk(tree_of(module)) if isinstance(one, (ast.FunctionDef, ast.ClassDef))]
    if not call.args and any(call in one.decorator_list for one in definitions):
        return f"Leave out the brackets: `@{spelled}`."
    if any(call in getattr(one, "bases", ()) for one in definitions):
        return f"Use square brackets: `{spelled}[{', '.join(map(ast.unparse, call.args))}]`."
    is_a_state = isinstance(function, type) and issubclass(function, State)  # Its `__new__` takes anything.
    try:
        signature = inspect.signature(function.__init__ if is_a_state else function, annotation_format=Format.STRING)  # type: ignore[misc]
    except ValueError:
        return ""
    parameters = list(signature.parameters.values())[is_a_state:]
    named = {keyword.arg for keyword in call.keywords}
    if len(call.args) == 1 and parameters and parameters[0].name in named:
        shorter = ast.unparse(ast.Call(call.func, [], call.keywords))
        return f"Write `{shorter}`. Its first argument is `{parameters[0].name}`, which is given twice here."
    bare = [
        one.replace(annotation=one.empty, default=one.default if one.default is one.empty else ...)
        for one in parameters
    ]
    return f"It takes `{str(inspect.Signature(bare)).replace('Ellipsis', '…')}`."


def _looked_up(node: ast.expr, frame: FrameType) -> object:
    if isinstance(node, ast.Attribute):
        return getattr(_looked_up(node.value, frame), node.attr, None)
    return {**frame.f_globals, **frame.f_locals}.get(node.id) if isinstance(node, ast.Name) else None
