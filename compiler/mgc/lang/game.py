"""The game: its name, and the ways into its code."""

import re
from collections.abc import Callable
from copy import copy
from types import FunctionType, MethodType
from typing import TYPE_CHECKING, Protocol, overload

from mgc.lang.declarations import Mistake, current, resource_id
from mgc.lang.validation import fitted

if TYPE_CHECKING:
    from beet import NamespaceFile

_NAMESPACE = re.compile(r"[a-z0-9_][a-z0-9_-]{0,63}")
_FUNCTION_PATH = re.compile(r"[a-z0-9_-]+(/[a-z0-9_-]+)*")
_NO_FILE_NAME = re.compile(r"[^/]{201}|(^|/)(con|prn|aux|nul|com\d|lpt\d)(/|$)")


class Installable(Protocol):
    @classmethod
    def install(cls, game: Game) -> None: ...


def _callable(function: Callable[..., object]) -> Callable[..., object]:
    if not callable(function):
        raise Mistake(f"expected a function, but this is {function!r}", "Name the function without `()`.")
    return function


def _written_out(function: Callable[..., object]) -> Callable[..., object]:
    """The compiler reads from its source which arguments the game has to pass."""
    if not isinstance(_callable(function), FunctionType | MethodType):
        hint = "Wrap it in a `def` of your own, or remove the decorator that replaced it."
        raise Mistake(f"a {type(function).__name__} is not a function of this game", hint)
    return function


class Game:
    """One data pack. `namespace` prefixes all its functions and scores."""

    def __init__(self, namespace: str, *, title: str | None = None) -> None:
        if not isinstance(namespace, str) or not _NAMESPACE.fullmatch(namespace):
            raise Mistake(f"{namespace!r} cannot name a game", "Use up to 64 of a-z, 0-9, `_` and `-`, like `my_game`.")
        if namespace in ("minecraft", "mgc"):
            raise Mistake(f"the namespace `{namespace}` is reserved", "Name the game after itself, like `my_game`.")
        if current().games:
            raise Mistake("a project holds one Game, and this is a second", "Import the first, or use another folder.")
        self.namespace = namespace
        self.title = namespace if title is None else str(title)
        self.exports: dict[str, Callable[..., object]] = {}
        self.load_handlers: list[Callable[..., object]] = []
        self.join_handlers: list[Callable[..., object]] = []
        self.resources: list[tuple[str, NamespaceFile]] = []
        current().games.append(self)

    @overload
    def function[F: Callable[..., object]](self, function: F, /, *, name: str | None = None) -> F: ...
    @overload
    def function[F: Callable[..., object]](self, /, *, name: str | None = None) -> Callable[[F], F]: ...
    def function(self, function: Callable[..., object] | None = None, /, *, name: str | None = None) -> object:
        """Makes a function callable in the game, as `function <namespace>:<name> {argument: value}`."""
        if function is None:
            return lambda decorated: self.function(decorated, name=name)
        if not callable(function):
            raise Mistake("`game.function` takes a function", 'To rename one, write `@game.function(name="…")`.')
        path = getattr(function, "__name__", "").lower() if name is None else name
        if not _FUNCTION_PATH.fullmatch(path) or path.startswith("mgc/"):
            raise Mistake(
                f"`{path}` cannot name a function in the game",
                'Give one with `name="…"`, made of a-z, 0-9, `_`, `-` and `/`, and outside `mgc/`.',
            )
        if _NO_FILE_NAME.search(path):
            raise Mistake(
                f"`{path}` cannot name a function, because some systems refuse a file of that name",
                'Give another with `name="…"`: at most 200 letters, and not `aux`, `con`, `nul` or `prn`.',
            )
        if path in self.exports:
            raise Mistake(f"the game already has a function `{path}`", 'Rename one, or give it `name="…"`.')
        self.exports[path] = _written_out(function)
        return function

    def on_load[F: Callable[[], object]](self, function: F) -> F:
        """Runs a function after each server start and `/reload`. An async one is started, unless it is running."""
        self.load_handlers.append(_callable(function))
        return function

    def on_join[F: Callable[..., object]](self, function: F) -> F:
        """Runs a function for each player who connects, and for those online when the pack is first loaded."""
        self.join_handlers.append(_written_out(function))
        return function

    def arena[A: type[Installable]](self, arena: A) -> A:
        """Adds an `Arena` subclass to the game."""
        arena.install(self)
        return arena

    def add(self, name: str, resource: NamespaceFile) -> None:
        """Puts a beet file, such as a `LootTable`, into the pack. A bare name goes in the game's namespace."""
        import beet  # Late, since it is slow to import and most games add nothing.

        if type(resource) not in beet.DataPack.namespace_type.field_map:
            hint = 'For example: `game.add("chest", beet.LootTable({…}))`.'
            raise Mistake("`game.add` takes a beet file that belongs in a data pack", hint)
        if {"", ".", ".."} & set(re.split("[:/]", name)):
            raise Mistake(f"{name!r} cannot name a resource", "Write a plain path, like `chests/common`.")
        try:
            copy(resource).ensure_serialized()
        except Exception as error:
            raise Mistake(f"this resource cannot be written: {error.__cause__ or error}") from None
        resource = fitted(resource)
        self.resources.append((resource_id(name if ":" in name else f"{self.namespace}:{name}", "resource"), resource))
