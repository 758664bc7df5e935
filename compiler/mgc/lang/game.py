"""The game: its name, and the ways into its code."""

import inspect
import re
from annotationlib import Format
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from types import FunctionType, MethodType
from typing import TYPE_CHECKING, Protocol, overload

from mgc.lang.declarations import CompileError, between, build_time, current, current_game, resource_id
from mgc.lang.state import option
from mgc.lang.validation import fitted

if TYPE_CHECKING:
    from beet import NamespaceFile

__library__ = "inline"

_NAMESPACE = re.compile(r"[a-z0-9_][a-z0-9_-]{0,63}")
_FUNCTION_PATH = re.compile(r"[a-z0-9_-]+(/[a-z0-9_-]+)*")
_NO_FILE_NAME = re.compile(r"[^/]{201}|(^|/)(con|prn|aux|nul|com\d|lpt\d)(/|$)")
_TAKEN_OBJECTIVES = ("id", "state", "local", "const", "online", "click")
MOST_ARENAS = 8
"""Each has a sidebar or two, and a server has 16 to give."""


class Installable(Protocol):
    @classmethod
    def _install(cls, game: Game, count: int) -> None: ...


def _callable(function: Callable[..., object]) -> Callable[..., object]:
    if not callable(function):
        raise CompileError(f"expected a function, but this is {function!r}", "Name the function without `()`.")
    return function


def _without_waits(function: Callable[..., object]) -> Callable[..., object]:
    if inspect.iscoroutinefunction(function):
        raise CompileError("uninstalling does not wait, so this function cannot be async", "Write a plain `def`.")
    return _callable(function)


def _written_out(function: Callable[..., object]) -> Callable[..., object]:
    """The compiler reads from its source which arguments the game has to pass."""
    if not isinstance(_callable(function), FunctionType | MethodType):
        hint = "Wrap it in a `def` of your own, or remove the decorator that replaced it."
        raise CompileError(f"a {type(function).__name__} is not a function of this game", hint)
    return function


@dataclass(frozen=True)
class PanelAction:
    """An exported function that the control panel offers, and the one thing that it has to ask for, if any."""

    path: str
    label: str
    function: Callable[..., object]
    parameter: str = ""
    asks_for: type | None = None


def _panel_action(path: str, label: str, function: Callable[..., object]) -> PanelAction:
    parameters = list(inspect.signature(function, annotation_format=Format.STRING).parameters.values())
    asked = [parameter for parameter in parameters if parameter.annotation in ("int", "str")]
    if asked not in ([], parameters[-1:]) or len(parameters) - len(asked) > 1:
        raise CompileError(
            "a panel button can pass the admin, and one int or string", "Leave out `panel`, or a parameter."
        )
    if not asked:
        return PanelAction(path, label, function)
    return PanelAction(path, label, function, asked[0].name, int if asked[0].annotation == "int" else str)


@dataclass
class Contents:
    """What a game and the library have put into it."""

    exports: dict[str, Callable[..., object]] = field(default_factory=dict)
    panel: list[PanelAction] = field(default_factory=list)
    commands: dict[str, Callable[..., object]] = field(default_factory=dict)
    migrations: list[tuple[int, Callable[..., object]]] = field(default_factory=list)
    load_handlers: list[Callable[..., object]] = field(default_factory=list)
    join_handlers: list[Callable[..., object]] = field(default_factory=list)
    poll_handlers: list[Callable[..., object]] = field(default_factory=list)
    teleport_handlers: list[Callable[..., object]] = field(default_factory=list)
    """Each is given a player whom the game has just sent to a `Pos`, a `Spot` or another fixed place."""
    early_polls: list[Callable[..., object]] = field(default_factory=list)
    """They open the poll, before newcomers are admitted. However much they do, an idle poll can still skip the rest."""
    uninstall_guards: list[Callable[..., object]] = field(default_factory=list)
    last_uninstall_guards: list[Callable[..., object]] = field(default_factory=list)
    """They run only once the others agree, and take away what the game's own clearing up may still need."""
    uninstall_handlers: list[Callable[..., object]] = field(default_factory=list)
    data_files: dict[tuple[str, str], object] = field(default_factory=dict)
    """The library's own JSON, by kind and name, in the form that the newest release reads."""
    resources: list[tuple[str, NamespaceFile]] = field(default_factory=list)
    arenas: int = 0
    returns_things: bool = False
    """Whether a part of the kit gives players their things back."""
    features: set[Callable[[Game], object]] = field(default_factory=set)


class Game:
    """One data pack. `namespace` prefixes all its functions and scores. `layout` numbers its saved fields' meaning."""

    def __init__(self, namespace: str, *, title: str | None = None, layout: int = 1) -> None:
        if not isinstance(namespace, str) or not _NAMESPACE.fullmatch(namespace):
            raise CompileError(
                f"{namespace!r} cannot name a game", "Use up to 64 of a-z, 0-9, `_` and `-`, like `my_game`."
            )
        if namespace in ("minecraft", "mgc"):
            raise CompileError(
                f"the namespace `{namespace}` is reserved", "Name the game after itself, like `my_game`."
            )
        if current().games:
            raise CompileError(
                "a project holds one Game, and this is a second", "Import the first, or use another folder."
            )
        self.namespace = namespace
        self.title = namespace if title is None else str(title)
        self.layout = int(between(layout, 1, 1_000_000, "the layout"))
        self._contents = Contents()
        current().games.append(self)

    @overload
    def function[F: Callable[..., object]](self, function: F, /, *, name: str | None = None, panel: str = "") -> F: ...
    @overload
    def function[F: Callable[..., object]](
        self, /, *, name: str | None = None, panel: str = ""
    ) -> Callable[[F], F]: ...
    def function(
        self, function: Callable[..., object] | None = None, /, *, name: str | None = None, panel: str = ""
    ) -> object:
        """Lets an op run `function <namespace>:<name> {argument: value}`. `panel` labels a button for admins."""
        if function is None:
            return lambda decorated: self.function(decorated, name=name, panel=panel)
        if not callable(function):
            raise CompileError("`game.function` takes a function", 'To rename one, write `@game.function(name="…")`.')
        path = getattr(function, "__name__", "").lower() if name is None else name
        if not _FUNCTION_PATH.fullmatch(path) or path.startswith("mgc/"):
            raise CompileError(
                f"`{path}` cannot name a function in the game",
                'Give one with `name="…"`, made of a-z, 0-9, `_`, `-` and `/`, and outside `mgc/`.',
            )
        if _NO_FILE_NAME.search(path):
            raise CompileError(
                f"`{path}` cannot name a function, because some systems refuse a file of that name",
                'Give another with `name="…"`: at most 200 letters, and not `aux`, `con`, `nul` or `prn`.',
            )
        if path in self._contents.exports:
            raise CompileError(f"the game already has a function `{path}`", 'Rename one, or give it `name="…"`.')
        self._contents.exports[path] = _written_out(function)
        if panel:
            self._contents.panel.append(_panel_action(path, panel, function))
        return function

    def command[F: Callable[..., object]](self, function: F) -> F:
        """Lets any player run `trigger <namespace>.<name>`, with `set <number>` if the function takes one."""
        name = getattr(_written_out(function), "__name__", "").lower()
        if not re.fullmatch(r"[a-z0-9_]+", name) or name in (*_TAKEN_OBJECTIVES, *self._contents.commands):
            raise CompileError(
                f"`{name}` is taken, or cannot name a command", "Rename the function, with a-z, 0-9 and `_`."
            )
        self._contents.commands[name] = function
        return function

    def migration[F: Callable[..., object]](self, layout: int) -> Callable[[F], F]:
        """Runs a function once on a world saved before that layout, or once for each such player if it takes one."""
        if not isinstance(layout, int) or not 1 < layout <= self.layout:
            raise CompileError(
                "a migration leads to a layout from 2 up to the game's",
                f"Write `Game(…, layout={self.layout + 1})` and `@game.migration({self.layout + 1})`.",
            )

        def register(function: F) -> F:
            self._contents.migrations.append((layout, _written_out(function)))
            return function

        return register

    def on_poll[F: Callable[[], object]](self, function: F) -> F:
        """Runs a function every four ticks, after the players' commands and clicks."""
        self._contents.poll_handlers.append(_callable(function))
        return function

    def before_uninstall[F: Callable[[], object]](self, function: F) -> F:
        """Runs a function when an op asks to uninstall, and again each second for as long as any gives False."""
        self._contents.uninstall_guards.append(_without_waits(function))
        return function

    def on_uninstall[F: Callable[[], object]](self, function: F) -> F:
        """Runs a function once uninstalling is certain, just before the pack's data is removed."""
        self._contents.uninstall_handlers.append(_without_waits(function))
        return function

    def on_load[F: Callable[[], object]](self, function: F) -> F:
        """Runs a function after each server start and `/reload`. An async one is started, unless it is running."""
        self._contents.load_handlers.append(_callable(function))
        return function

    def on_join[F: Callable[..., object]](self, function: F) -> F:
        """Runs a function for each player who connects, and for those online when the pack is first loaded."""
        self._contents.join_handlers.append(_written_out(function))
        return function

    def arena[A: type[Installable]](self, arena: A) -> A:
        """Adds an `Arena` subclass to the game, with its menu and its control panel."""
        self._contents.arenas = option("arenas", MOST_ARENAS, min=1, max=MOST_ARENAS, doc="How many arenas can exist")
        arena._install(self, self._contents.arenas)
        return arena

    def add(self, name: str, resource: NamespaceFile) -> None:
        """Puts a beet file, such as a `LootTable`, into the pack. A bare name goes in the game's namespace."""
        import beet  # Late, since it is slow to import and most games add nothing.

        if type(resource) not in beet.DataPack.namespace_type.field_map:
            hint = 'For example: `game.add("chest", beet.LootTable({…}))`.'
            raise CompileError("`game.add` takes a beet file that belongs in a data pack", hint)
        if {"", ".", ".."} & set(re.split("[:/]", name)):
            raise CompileError(f"{name!r} cannot name a resource", "Write a plain path, like `chests/common`.")
        try:
            copy(resource).ensure_serialized()
        except Exception as error:
            raise CompileError(f"this resource cannot be written: {error.__cause__ or error}") from None
        resource = fitted(resource)
        self._contents.resources.append(
            (resource_id(name if ":" in name else f"{self.namespace}:{name}", "resource"), resource)
        )


@build_time
def require(feature: Callable[[Game], object]) -> None:
    """Lets a part of the library add its files and handlers to the game, once, when something first uses it."""
    game = current_game()
    if feature not in game._contents.features:
        game._contents.features.add(feature)
        feature(game)
