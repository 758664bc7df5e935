"""Collects the text of a game's IR while it is built, for `mgc explain --ir`."""

from dataclasses import replace

from mgc.ir.functions import Function
from mgc.ir.printer import text_of
from mgc.ir.program import Program


class Listing:
    """Holds the functions that the pass `after` has worked on, as it left them, or else all as they end up."""

    def __init__(self, after: str | None, only: str, *, with_kit: bool) -> None:
        self._after, self._only, self._with_kit = after, only, with_kit
        self._program: Program | None = None
        self._kept: dict[Function, Function] = {}
        self.passes: dict[str, None] = {}

    def watch(self, name: str, program: Program, changed: Function | None) -> None:
        self._program, self.passes[name] = program, None
        if name == self._after:
            self._kept |= {function: replace(function) for function in ([changed] if changed else program.functions())}

    def text(self) -> str:
        functions = self._program.functions() if self._program and not self._after else list(self._kept)
        wanted = sorted(
            filter(self._is_wanted, functions), key=lambda f: (f.span.file, f.span.line) if f.span else ("", 0)
        )
        return text_of(wanted, with_lines=True, earlier=self._kept)

    def _is_wanted(self, function: Function) -> bool:
        function = self._kept.get(function, function)
        spans = [span for span in (function.span, *(statement.span for statement in function.statements)) if span]
        if self._only:
            return any(self._only in (span.file, str(span)) for span in spans)
        return self._with_kit or (not function.is_library and any(not span.is_library for span in spans))
