"""Runs a game's modules, once, as ordinary Python."""

import importlib.util
import re
import sys
import warnings
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from contextlib import chdir, contextmanager
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType

from mgc.base.diagnostics import Diagnostic, InputError, Span
from mgc.base.watchdog import OverLimit
from mgc.frontend.source.going_on import later_errors
from mgc.frontend.source.sources import Sources
from mgc.lang.declarations import ACTIVE, CompileError, Declarations, diagnostic_of

type Adviser = Callable[[BaseException, Path, FrameType | None, Span], str]
"""Gives the hint for an exception, from the entry file, and the frame and the span of the author's line."""

_LARGEST_MODULE = 4 << 20
_SYNTAX_HINTS = {
    r"nested too deeply": "Split the longest chain of `elif`, `case` or operators into functions.",
    r"the most that mgc reads": "Keep the data in a file of its own, and read that at module level.",
    r"utf-8|null bytes|encoding": "Save the file as UTF-8.",
    r"'await' outside async function": "Write `async def` for the function that waits.",
    r"'await' outside function": "Module level runs at build time. Wait in an `async def` under `@game.on_load`.",
}


class _UncachedLoader(SourceFileLoader):
    """Bytecode is trusted by size and whole seconds, so after a quick edit it could disagree with the source."""

    def get_code(self, fullname: str) -> CodeType:
        with open(self.path, "rb") as file:  # noqa: PTH123
            source = file.read(_LARGEST_MODULE + 1)
        if len(source) > _LARGEST_MODULE:
            message = f"the file is larger than {_LARGEST_MODULE >> 20} MiB, the most that mgc reads"
            raise SyntaxError(message, (self.path, source.count(b"\n") + 1, 1, ""))
        try:
            return self.source_to_code(source, self.path)
        except MemoryError, RecursionError:
            # Python names no line for these, so it is the first at which the file cannot be compiled so far.
            lines = source.splitlines(keepends=True)
            line = bisect_left(range(len(lines)), True, key=lambda count: _is_too_deep(b"".join(lines[:count])))
            raise SyntaxError("the code is nested too deeply for Python", (self.path, line, 1, "")) from None


def _is_too_deep(source: bytes) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "", "exec")
    except (MemoryError, RecursionError, SyntaxError) as error:
        return not isinstance(error, SyntaxError)
    return False


@contextmanager
def loaded(
    entry: Path,
    sources: Sources,
    declarations: Declarations,
    advise: Adviser = lambda *_: "",
    mistakes: list[Diagnostic] | None = None,
) -> Iterator[str]:
    """Collects what the game declares, and yields its entry module's name. Afterwards Python forgets its modules.

    Given a list for `mistakes`, it goes on after those that it can.
    """
    entry = entry.resolve()
    folder = str(entry.parent)
    # The project's modules may share their names with ones that were imported before.
    files = {path.stem for path in entry.parent.glob("*.py")}
    packages = {path.parent.name for path in entry.parent.glob("*/__init__.py")}
    siblings = (files | packages) - sys.stdlib_module_names - {"mgc", "beet", "mecha"}
    name = entry.stem if entry.stem in siblings - packages and entry.stem.isidentifier() else "__game__"
    hidden = {module: sys.modules.pop(module) for module in _modules_of(siblings | _libraries(list(sys.modules)))}
    known = set(sys.modules)
    token = ACTIVE.set(declarations)
    position = _after_standard_library()
    sys.path.insert(position, folder)
    finders: list[str] = []

    def find_in_project(path: str) -> FileFinder:
        if path != folder and not (Path(path).is_relative_to(folder) and sources.is_own(Path(path))):
            raise ImportError
        finders.append(path)
        return FileFinder(path, (_UncachedLoader, [".py"]))

    sys.path_importer_cache.pop(folder, None)
    sys.path_hooks.insert(0, find_in_project)
    try:
        _execute(name, entry, sources, advise, mistakes)
        yield name
    finally:
        ACTIVE.reset(token)
        new = sys.modules.keys() - known
        own = [module for module in new if _is_own(sys.modules[module], sources)]
        sys.path.remove(folder)
        sys.path_hooks.remove(find_in_project)
        for path in finders:
            sys.path_importer_cache.pop(path, None)
        for module in {*own, *_modules_of(_libraries(new))}:
            del sys.modules[module]
        sys.modules.update(hidden)


def _libraries(modules: Iterable[str]) -> set[str]:
    """The packages of those modules that are libraries. Each build runs them anew, to collect what they declare."""
    found = (name for name in modules if "__library__" in getattr(sys.modules.get(name), "__dict__", ()))
    return {name.partition(".")[0] for name in found} - {"mgc"}


def _modules_of(packages: set[str]) -> list[str]:
    return [module for module in list(sys.modules) if module.partition(".")[0] in packages] if packages else []


def _is_own(module: object, sources: Sources) -> bool:
    """A folder without `__init__.py` has no file, but remembers the modules that were imported from it."""
    file = getattr(module, "__file__", None)
    return any(sources.is_own(Path(place)) for place in ([file] if file else getattr(module, "__path__", ())))


def _after_standard_library() -> int:
    """A game's `random.py` must not replace the module that mgc's own dependencies import."""
    return next((index for index, entry in enumerate(sys.path) if entry.endswith("-packages")), len(sys.path))


def _execute(name: str, entry: Path, sources: Sources, advise: Adviser, mistakes: list[Diagnostic] | None) -> None:
    loader = _UncachedLoader(name, str(entry))
    spec = importlib.util.spec_from_file_location(name, entry, loader=loader)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)

    def diagnostic(error: BaseException) -> Diagnostic:
        import traceback  # Slow to import, and only a mistake needs it.

        if isinstance(error, SyntaxError):
            return _syntax_diagnostic(error, entry)
        frame, span = _innermost_line(error, sources) or (None, Span(entry.name, 1))
        if isinstance(error, CompileError):
            with warnings.catch_warnings(action="ignore"):  # It may have left a call that will never be awaited.
                traceback.clear_frames(error.__traceback__)
            return diagnostic_of(error, span)
        summary = traceback.format_exception_only(error)[-1].strip().removesuffix(f" ({getattr(error, 'path', '')})")
        return Diagnostic(summary, span, advise(error, entry, frame, span))

    try:
        code = loader.get_code(name)
    except SyntaxError as error:
        raise InputError(diagnostic(error)) from None
    except OSError as error:
        raise InputError(Diagnostic(f"{entry} cannot be read: {error.strerror}")) from None
    with chdir(Path.cwd()):  # If the game moves elsewhere, `--out` must not move with it.
        try:
            exec(code, vars(module))
        except KeyboardInterrupt, OverLimit, MemoryError:
            raise
        except BaseException as error:
            found = diagnostic(error)
            if mistakes is None or (later := later_errors(module, code, error)) is None:
                raise InputError(found) from None
            mistakes += [found, *map(diagnostic, later)]


def _syntax_diagnostic(error: SyntaxError, entry: Path) -> Diagnostic:
    path = Path(error.filename or entry)
    name = path.relative_to(entry.parent).as_posix() if path.is_relative_to(entry.parent) else path.name
    start = max((error.offset or 1) - 1, 0)
    end = (error.end_offset or 0) - 1 if error.end_lineno == error.lineno else start
    span = Span(name, error.lineno or 1, start, max(end, start), (error.text or "").rstrip("\r\n"))
    hint = next((hint for words, hint in _SYNTAX_HINTS.items() if re.search(words, error.msg.lower())), "")
    if counting := re.fullmatch(r"\s*([\w.]+)([+-])\2\s*", span.text):
        hint = f"Write `{counting[1]} {counting[2]}= 1`."
    return Diagnostic(error.msg, span, hint)


def _innermost_line(error: BaseException, sources: Sources) -> tuple[FrameType, Span] | None:
    import traceback

    frames = zip(traceback.walk_tb(error.__traceback__), traceback.extract_tb(error.__traceback__), strict=True)
    for (frame, _), at in reversed(list(frames)):
        source = sources.file(at.filename)
        if source and not source.is_library and at.lineno:
            return frame, source.span_at(at.lineno, at.colno, at.end_colno if at.end_lineno == at.lineno else None)
    return None
