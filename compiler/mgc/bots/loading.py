"""Reads a game's `bots.py`."""

import runpy
import traceback
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from types import FrameType
from typing import get_args

from mgc.base.diagnostics import Diagnostic, InputError, Span, did_you_mean
from mgc.base.watchdog import Work, watched
from mgc.bots.arenas import DefaultScript
from mgc.bots.names import namespace_of
from mgc.bots.script import Aspect, Cheat, RoundScript, Script

_MODULE = "__bots__"
_EXAMPLE = "Write `class Bots(ArenaScript): …`, with `from mgc.bots import ArenaScript`."


def load_script(path: Path) -> type[Script]:
    """The last `Script` subclass that the file defines. Without the file, it is the default for a game with arenas."""
    if not path.exists():
        return DefaultScript
    try:
        with watched(partial(_work, path)):
            names = runpy.run_path(str(path), run_name=_MODULE)
    except InputError:
        raise
    except SyntaxError as error:
        raise InputError(Diagnostic(error.msg, Span(str(path), error.lineno or 1))) from None
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        summary = traceback.format_exception_only(error)[-1].strip()
        raise InputError(Diagnostic(summary, Span(str(path), (lines and lines[-1]) or 1))) from None
    own = [found for found in names.values() if isinstance(found, type) and found.__module__ == _MODULE]
    scripts = [found for found in own if issubclass(found, Script)]
    if not scripts:
        raise InputError(Diagnostic("this file defines no script", Span(str(path), 1), _EXAMPLE))
    _validate(scripts[-1], Span(str(path), scripts[-1].__firstlineno__))  # type: ignore[attr-defined]
    return scripts[-1]


def _work(path: Path, frames: Iterator[FrameType]) -> Work:
    line = next((frame.f_lineno for frame in frames if frame.f_code.co_filename == str(path)), 1)
    return Work(path, "running this", Span(str(path), line))


def require_script(path: Path, pack: Mapping[str, bytes]) -> None:
    """Only a game with arenas can do without one."""
    if not path.exists() and f"data/{namespace_of(pack)}/function/create_plot.mcfunction" not in pack:
        hint = "Write `class Bots(Script): …`, with `from mgc.bots import Script`."
        raise InputError(Diagnostic(f"{path} does not exist, so the bots do not know how to play", hint=hint))


def _validate(script: type[Script], span: Span) -> None:
    for name in ("players", "ticks", "patience", "venues"):
        value = getattr(script, name, 1)
        if not isinstance(value, int) or value < 1:
            raise InputError(Diagnostic(f"`{name}` is a whole number from 1 up, not {value!r}", span))
    if issubclass(script, RoundScript) and script.in_round is RoundScript.in_round:
        raise InputError(Diagnostic(f"{script.__name__} needs `def in_round(self, bot)`", span))
    for name in ("settings", "profile_settings"):
        if not isinstance(getattr(script, name), Mapping):
            raise InputError(Diagnostic(f"`{name}` is a dict", span, f"Write `{name} = dict(countdown=1)`."))
    _validate_choices("changes", script.changes, get_args(Aspect.__value__), span)
    _validate_choices("cheats", getattr(script, "cheats", ()), get_args(Cheat.__value__), span)


def _validate_choices(name: str, chosen: object, choices: tuple[str, ...], span: Span) -> None:
    if not isinstance(chosen, tuple | list | set | frozenset):
        raise InputError(Diagnostic(f"`{name}` is a tuple", span, f'Write `("{chosen}",)`.'))
    for choice in chosen:
        if choice not in choices:
            hint = did_you_mean(str(choice), choices) or f"The choices are: {', '.join(choices)}."
            raise InputError(Diagnostic(f"`{name}` cannot name {choice!r}", span, hint))
