"""Runs a game's modules, once, as ordinary Python."""

import importlib.util
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType

from mgc.diagnostics import Diagnostic, InputError, Span
from mgc.frontend.sources import Sources
from mgc.lang.declarations import ACTIVE, Declarations, Mistake
from mgc.minecraft.versions import Version


class _UncachedLoader(SourceFileLoader):
    """Bytecode is trusted by size and whole seconds, so after a quick edit it could disagree with the source."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


@contextmanager
def loaded(
    entry: Path, sources: Sources, overrides: Mapping[str, str], version: Version
) -> Iterator[tuple[Declarations, str]]:
    """Yields what the game declared and the name of its entry module. Afterwards Python forgets its modules."""
    entry = entry.resolve()
    folder = str(entry.parent)
    # The project's modules may share their names with ones that were imported before.
    siblings = {path.stem for path in entry.parent.glob("*.py")} - sys.stdlib_module_names - {"mgc", "beet", "mecha"}
    name = entry.stem if entry.stem in siblings and entry.stem.isidentifier() else "__game__"
    hidden = {module: sys.modules.pop(module) for module in siblings if module in sys.modules}
    known = set(sys.modules)
    declarations = Declarations(overrides, version)
    token = ACTIVE.set(declarations)
    position = _after_standard_library()
    sys.path.insert(position, folder)
    sys.path_importer_cache[folder] = FileFinder(folder, (_UncachedLoader, [".py"]))
    try:
        _execute(name, entry, sources)
        yield declarations, name
    finally:
        ACTIVE.reset(token)
        sys.path.remove(folder)
        sys.path_importer_cache.pop(folder, None)
        for module in set(sys.modules) - known:
            source = sources.file(getattr(sys.modules[module], "__file__", None) or "")
            if source and not source.is_library:
                del sys.modules[module]
        sys.modules.update(hidden)


def _after_standard_library() -> int:
    """A game's `random.py` must not replace the module that mgc's own dependencies import."""
    return next((index for index, entry in enumerate(sys.path) if entry.endswith("-packages")), len(sys.path))


def _execute(name: str, entry: Path, sources: Sources) -> None:
    loader = _UncachedLoader(name, str(entry))
    spec = importlib.util.spec_from_file_location(name, entry, loader=loader)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        loader.exec_module(module)
    except SyntaxError as error:
        raise InputError(_syntax_diagnostic(error, entry)) from None
    except (Exception, SystemExit) as error:
        span = _innermost_line(error, sources) or Span(entry.name, 1)
        if isinstance(error, Mistake):
            raise InputError(Diagnostic(error.message, span, error.hint)) from None
        summary = traceback.format_exception_only(error)[-1].strip()
        raise InputError(Diagnostic(summary, span, "This line ran at build time, as ordinary Python.")) from None


def _syntax_diagnostic(error: SyntaxError, entry: Path) -> Diagnostic:
    path = Path(error.filename or entry)
    name = path.relative_to(entry.parent).as_posix() if path.is_relative_to(entry.parent) else path.name
    start = max((error.offset or 1) - 1, 0)
    end = (error.end_offset or 0) - 1 if error.end_lineno == error.lineno else start
    span = Span(name, error.lineno or 1, start, max(end, start), (error.text or "").rstrip("\r\n"))
    about_encoding = any(word in error.msg.lower() for word in ("utf-8", "null bytes", "encoding"))
    return Diagnostic(error.msg, span, "Save the file as UTF-8." if about_encoding else "")


def _innermost_line(error: BaseException, sources: Sources) -> Span | None:
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        source = sources.file(frame.filename)
        if source and not source.is_library and frame.lineno:
            return source.span_at(
                frame.lineno, frame.colno, frame.end_colno if frame.end_lineno == frame.lineno else None
            )
    return None
