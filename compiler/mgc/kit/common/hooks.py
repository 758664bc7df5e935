"""Refuses a function or method that is meant for the kit to call, but that would never run."""

from annotationlib import Format, get_annotations
from difflib import get_close_matches
from inspect import iscoroutinefunction
from types import FunctionType

from mgc.lang.source_lines import is_library, is_named, line_of
from mgc.lowlevel import CompileError, build_time

__library__ = "shared"

_EVENT_PREFIXES = ("on_", "when_")
_LEAST_LIKENESS = 0.8


def require_function(handler: object) -> None:
    if not callable(handler):
        raise CompileError(f"expected a function, but this is {handler!r}", "Name the function without `()`.")


def require_plain(handler: object) -> None:
    """Refuses what the kit cannot simply call, at the line that hands it over."""
    require_function(handler)
    if iscoroutinefunction(handler):
        hint = "Pass a plain function, which can `start(…)` this one."
        raise CompileError("this function is async, so calling it would do nothing", hint)


@build_time
def refuse_lost_hooks(own: type, kit: type, hooks: tuple[str, ...], member: type = object) -> None:
    """Checks a subclass of one of the kit's classes, and the class of its players.

    A method that the game's own code names is left alone. Call this from compiled code, when all modules are imported.
    """
    for owner in (*own.__mro__, *member.__mro__):
        methods = () if is_library(owner.__module__) else vars(owner).items()
        for name, method in methods:
            is_method = isinstance(method, FunctionType)
            mistake = _why_lost(own, kit, hooks, owner, name) if is_method else _why_ignored(kit, owner, name)
            if mistake and not is_named(own.__module__, name):
                raise CompileError(*mistake, line_of(owner, name))


def _why_lost(own: type, kit: type, hooks: tuple[str, ...], owner: type, name: str) -> tuple[str, str] | None:
    unused = [hook for hook in hooks if getattr(own, hook) is getattr(kit, hook)]
    if name in unused and issubclass(own, owner):
        hint = f"List `{owner.__name__}` before `{kit.__name__}` among the bases of `{own.__name__}`."
        return f"`{name}` never runs, as `{kit.__name__}.{name}` hides it", hint
    if name in unused:
        return f"`{name}` never runs, as the kit does not look for it on a player", f"Move it to `{own.__name__}`."
    if name.startswith("__") or hasattr(kit, name) or not issubclass(own, owner):
        return None
    message = f"`{name}` never runs: nothing calls it, and `{kit.__name__}` has no such hook"
    word = name.lower().lstrip("_")
    is_event = word.startswith(_EVENT_PREFIXES)
    for close in get_close_matches(word.partition("_")[2] if is_event else word, unused, 1, _LEAST_LIKENESS):
        return message, f"Did you mean `{close}`?"
    hint = f"It has {', '.join(f'`{hook}`' for hook in hooks)}. Other handlers go to a block, like `with on.death(…):`."
    return (message, hint) if is_event else None


def _why_ignored(kit: type, owner: type, name: str) -> tuple[str, str] | None:
    """A constant whose name is nearly that of one of the kit's options, as `min_players` is."""
    if name.startswith("_") or hasattr(kit, name) or not issubclass(owner, kit):
        return None
    if not isinstance(vars(owner)[name], (int, str)) or name in get_annotations(owner, format=Format.STRING):
        return None
    options = [option for option in get_annotations(kit, format=Format.STRING) if option not in vars(owner)]
    for close in get_close_matches(name.lower(), options, 1, _LEAST_LIKENESS):
        return f"`{name}` does nothing: nothing reads it, and `{kit.__name__}` has none", f"Did you mean `{close}`?"
    return None
