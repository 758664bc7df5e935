"""Moves each error to the author's line that has to change."""

import ast
from collections.abc import Iterable, Sequence
from dataclasses import replace
from types import ModuleType

from mgc.base.diagnostics import NO_LINE, Diagnostic, Span
from mgc.lang.source_lines import span_in, tree_of

_LONGEST_CALL = 10


def game_line_in(module: ModuleType) -> Span | None:
    calls = (one.value for one in tree_of(module).body if isinstance(one, (ast.Assign, ast.AnnAssign)))
    made = (one for one in calls if isinstance(one, ast.Call) and ast.unparse(one.func).endswith("Game"))
    return next((span_in(module, one) for one in made), None)


def is_in_mgc(span: Span | None) -> bool:
    return span is None or (span.is_library and span.file.startswith("mgc/"))


def located(diagnostics: Iterable[Diagnostic], modules: Sequence[ModuleType], game: Span) -> list[Diagnostic]:
    """In the order of their lines, and each once. `game` takes the blame for whatever no line can."""
    found = [_at_its_subject(diagnostic, modules) for diagnostic in diagnostics]
    own = [one for one in found if not is_in_mgc(one.span)]
    told = {one.message for one in own}
    own += [replace(one, span=game) for one in found if one.message not in told]
    own = [replace(one, span=None) if one.span == NO_LINE else one for one in own]
    distinct = {(one.span, one.message): one for one in own}.values()
    return sorted(distinct, key=lambda one: (one.span.file, one.span.line) if one.span else ("", 0))


def _at_its_subject(diagnostic: Diagnostic, modules: Sequence[ModuleType]) -> Diagnostic:
    """A constant that is declared at module level may be used much later, and by the kit."""
    subject, used = diagnostic.subject, diagnostic.span
    if not subject or (used and not is_in_mgc(used) and subject in used.text):
        return diagnostic
    places = [
        span_in(module, node)
        for module in modules
        for node in ast.walk(tree_of(module))
        if isinstance(node, ast.Constant) and node.value == subject
    ]
    if used and not is_in_mgc(used):  # Of several, only one further down in the same statement is sure to be it.
        below = [place for place in places if place.file == used.file and 0 < place.line - used.line < _LONGEST_CALL]
        places = places if len(places) == 1 else below
    return replace(diagnostic, span=min(places, key=lambda place: (place.file, place.line))) if places else diagnostic
