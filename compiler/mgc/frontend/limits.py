"""Bounds a build's time and memory. Running the game's modules is one task, and compiling each function another."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from types import FrameType

from mgc.base.diagnostics import Span
from mgc.base.watchdog import Work, watched
from mgc.frontend.model.builder import Builder
from mgc.frontend.source.sources import Sources
from mgc.ir.functions import Function

_TASKS_IN_A_BUILD = 30
_OF_MAPS = ("mgc.maps.", "mgc.lib.blocks.pasting")
"""A large map takes its time, and has limits of its own."""
_AT_MODULE_LEVEL = "Code outside the game's functions runs at build time. A game's loop goes in `@game.on_load`."
_IN_A_FUNCTION = "Look for a huge constant, for calls that multiply, or for deeply nested loops."


def limited(entry: Path) -> AbstractContextManager[None]:
    return watched(partial(_work, entry, Sources(entry.parent)), tasks_in_all=_TASKS_IN_A_BUILD)


def _work(entry: Path, sources: Sources, frames: Iterator[FrameType]) -> Work:
    """The stages keep no record for this, which would slow every build. Their variables tell enough."""
    span: Span | None = None
    function: Function | None = None
    is_for_a_map = is_running = False
    for frame in frames:
        module = str(frame.f_globals.get("__name__"))
        if module.startswith(_OF_MAPS):
            is_for_a_map = True
        elif module == "mgc.frontend.source.loader":
            is_running = True
        elif module.startswith(("mgc.frontend", "mgc.passes", "mgc.backend")):
            names = frame.f_locals
            builder, blame, found = names.get("b"), names.get("blame"), names.get("function")
            if isinstance(builder, Builder):
                # After an exception the builder has left the line, which `blame` still holds.
                span = span or (blame if isinstance(blame, Span) else None)
                found = builder.function
            function = function or (found if isinstance(found, Function) else None)
        elif not span and (source := sources.file(frame.f_code.co_filename)) and not source.is_library:
            span = source.span_at(frame.f_lineno or frame.f_code.co_firstlineno)
        if span and function:
            break
    if not span and function and function.span and not function.span.is_library:
        span = function.span
    span = span or Span(entry.name, 1)
    if function:
        return Work(None if is_for_a_map else function.span or function.title, "compiling this", span, _IN_A_FUNCTION)
    if is_running:
        return Work(None if is_for_a_map else entry, "running this at build time", span, _AT_MODULE_LEVEL)
    return Work(None if is_for_a_map else object(), "the game's code", span)
