"""Runs a game's modules, once, as ordinary Python."""

import importlib.util
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from mgc.base.diagnostics import Diagnostic, InputError, Span, did_you_mean
from mgc.frontend.source.sources import Sources
from mgc.lang.declarations import ACTIVE, CompileError, Declarations

_PUBLIC_MODULES = ("mgc", "mgc.kit", "mgc.props", "mgc.world", "mgc.survival", "mgc.lowlevel")


class _UncachedLoader(SourceFileLoader):
    """Bytecode is trusted by size and whole seconds, so after a quick edit it could disagree with the source."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


@contextmanager
def loaded(entry: Path, sources: Sources, declarations: Declarations) -> Iterator[str]:
    """Collects what the game declares, and yields its entry module's name. Afterwards Python forgets its modules."""
    entry = entry.resolve()
    folder = str(entry.parent)
    # The project's modules may share their names with ones that were imported before.
    files = {path.stem for path in entry.parent.glob("*.py")}
    packages = {path.parent.name for path in entry.parent.glob("*/__init__.py")}
    siblings = (files | packages) - sys.stdlib_module_names - {"mgc", "beet", "mecha"}
    name = entry.stem if entry.stem in siblings - packages and entry.stem.isidentifier() else "__game__"
    hidden = {module: sys.modules.pop(module) for module in _modules_of(siblings | _libraries())}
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
        _execute(name, entry, sources)
        yield name
    finally:
        ACTIVE.reset(token)
        own = [module for module in set(sys.modules) - known if _is_own(sys.modules[module], sources)]
        sys.path.remove(folder)
        sys.path_hooks.remove(find_in_project)
        for path in finders:
            sys.path_importer_cache.pop(path, None)
        for module in {*own, *_modules_of(_libraries())}:
            del sys.modules[module]
        sys.modules.update(hidden)


def _libraries() -> set[str]:
    """The imported packages that hold a library. Each build runs them anew, to collect what they declare."""
    modules = list(sys.modules.items())
    return {name.partition(".")[0] for name, module in modules if "__library__" in getattr(module, "__dict__", ())} - {
        "mgc"
    }


def _modules_of(packages: set[str]) -> list[str]:
    return [module for module in list(sys.modules) if module.partition(".")[0] in packages]


def _is_own(module: object, sources: Sources) -> bool:
    """A folder without `__init__.py` has no file, but remembers the modules that were imported from it."""
    file = getattr(module, "__file__", None)
    return any(sources.is_own(Path(place)) for place in ([file] if file else getattr(module, "__path__", ())))


def _after_standard_library() -> int:
    """A game's `random.py` must not replace the module that mgc's own dependencies import."""
    return next((index for index, entry in enumerate(sys.path) if entry.endswith("-packages")), len(sys.path))


def _execute(name: str, entry: Path, sources: Sources) -> None:
    loader = _UncachedLoader(name, str(entry))
    spec = importlib.util.spec_from_file_location(name, entry, loader=loader)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        with chdir(Path.cwd()):  # If the game moves elsewhere, `--out` must not move with it.
            loader.exec_module(module)
    except SyntaxError as error:
        raise InputError(_syntax_diagnostic(error, entry)) from None
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        import traceback  # Slow to import, and only a mistake needs it.

        span = _innermost_line(error, sources) or Span(entry.name, 1)
        if isinstance(error, CompileError):
            raise InputError(Diagnostic(error.message, error.span or span, error.hint)) from None
        summary = traceback.format_exception_only(error)[-1].strip()
        raise InputError(Diagnostic(summary, span, _advice(error, entry))) from None


def _advice(error: BaseException, entry: Path) -> str:
    owner = error.obj.__name__ if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType) else None
    module = error.name if isinstance(error, ImportError) else owner
    if module in sys.stdlib_module_names and (entry.parent / f"{module}.py").exists():
        return f"Python's own `{module}` is imported in place of your {module}.py. Rename your file."
    if isinstance(error, ImportError) and module in _PUBLIC_MODULES and (name := error.name_from):
        homes = {known: home for home in _PUBLIC_MODULES for known in importlib.import_module(home).__all__}
        if name in homes:
            return f"Write `from {homes[name]} import {name}`."
        if closest := did_you_mean(name, homes):
            return closest
    if isinstance(error, ImportError) and "relative import" in str(error):
        return "Import the files beside the game by name, as in `import shop`."
    return "This line ran at build time, as ordinary Python."


def _syntax_diagnostic(error: SyntaxError, entry: Path) -> Diagnostic:
    path = Path(error.filename or entry)
    name = path.relative_to(entry.parent).as_posix() if path.is_relative_to(entry.parent) else path.name
    start = max((error.offset or 1) - 1, 0)
    end = (error.end_offset or 0) - 1 if error.end_lineno == error.lineno else start
    span = Span(name, error.lineno or 1, start, max(end, start), (error.text or "").rstrip("\r\n"))
    about_encoding = any(word in error.msg.lower() for word in ("utf-8", "null bytes", "encoding"))
    return Diagnostic(error.msg, span, "Save the file as UTF-8." if about_encoding else "")


def _innermost_line(error: BaseException, sources: Sources) -> Span | None:
    import traceback

    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        source = sources.file(frame.filename)
        if source and not source.is_library and frame.lineno:
            return source.span_at(
                frame.lineno, frame.colno, frame.end_colno if frame.end_lineno == frame.lineno else None
            )
    return None
