"""Runs the rest of a module after one of its statements has failed, so that one build reports several mistakes."""

import __future__

import ast
from collections.abc import Iterator
from types import CodeType, ModuleType

from mgc.frontend.source.sources import assigned_names
from mgc.lang.declarations import CompileError, current
from mgc.lang.held_states import states_in
from mgc.lang.source_lines import tree_of

_SLIPS = (CompileError, TypeError, NameError, AttributeError, ValueError, ImportError)
"""Any other exception, like a `raise` of the author's, may be meant to keep the rest from running."""


def later_errors(module: ModuleType, code: CodeType, first: BaseException) -> Iterator[BaseException] | None:
    """None if it is not safe to go on. A statement that needs what a failed one was to make is left out."""
    statements, trace = tree_of(module).body, first.__traceback__
    while trace and trace.tb_frame.f_code is not code:
        trace = trace.tb_next
    failed = next((one for one in statements if trace and trace.tb_lineno <= (one.end_lineno or 0)), None)
    if failed is None or not _is_a_slip(failed, first):
        return None
    return _run(module, code, failed, statements[statements.index(failed) + 1 :])


def _is_a_slip(statement: ast.stmt, error: BaseException) -> bool:
    """An import that fails has left half a module behind, unless it only asked for a wrong name."""
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return isinstance(error, ImportError) and bool(error.name_from) and error.name_from in _made_by(statement)
    return isinstance(error, _SLIPS) and not any(isinstance(node, ast.Raise) for node in _run_now(statement))


def _run(module: ModuleType, code: CodeType, failed: ast.stmt, rest: list[ast.stmt]) -> Iterator[BaseException]:
    declarations, names = current(), vars(module)

    def give_up(statement: ast.stmt) -> None:
        declarations.broken |= (lost := _made_by(statement) | _changed_by(statement, names))
        for name in lost:
            names.pop(name, None)

    give_up(failed)
    for statement in rest:
        if any(isinstance(node, ast.Name) and node.id in declarations.broken for node in _run_now(statement)):
            give_up(statement)
            continue
        flags = code.co_flags & __future__.annotations.compiler_flag
        try:
            exec(compile(ast.Module([statement], []), code.co_filename, "exec", flags), names)
        except Exception as error:
            if not (isinstance(error, NameError) and error.name in declarations.broken):
                yield error
            give_up(statement)
            if not _is_a_slip(statement, error):
                for skipped in rest[rest.index(statement) :]:
                    give_up(skipped)
                break
    named = set(map(id, states_in(list(names.values()))))
    declarations.states[:] = [state for state in declarations.states if id(state) in named or state._state_instances]


def _made_by(statement: ast.stmt) -> set[str]:
    return set(assigned_names(ast.Module([statement], [])))


def _changed_by(statement: ast.stmt, names: dict[str, object]) -> set[str]:
    """Such as a list that it was to append to."""
    owners = (node.value for node in _run_now(statement) if isinstance(node, (ast.Attribute, ast.Subscript)))
    return {one.id for one in owners if isinstance(one, ast.Name) and isinstance(names.get(one.id), (list, dict, set))}


def _run_now(statement: ast.AST) -> Iterator[ast.AST]:
    """All but the bodies of functions."""
    yield statement
    later = statement.body if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef)) else []
    for child in ast.iter_child_nodes(statement):
        if child not in later:
            yield from _run_now(child)
