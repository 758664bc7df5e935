"""The `Game`, with which an author and libraries register functions, handlers and files."""

import inspect
import re
from annotationlib import Format
from collections import defaultdict
from collections.abc import Callable
from copy import copy
from types import FunctionType, MethodType
from typing import TYPE_CHECKING, Any, Literal, Protocol, cast, get_args, overload

from mgc.base.diagnostics import a_or_an
from mgc.lang.contents import Cleanup, Contents, Handlers, PanelAction
from mgc.lang.declarations import CompileError, between, build_time, current, current_game, one_of, resource_id
from mgc.lang.validation import fitted
from mgc.minecraft.releases.names import RESOURCE_ID

if TYPE_CHECKING:
    from beet import NamespaceFile

__library__ = "inline"

_NAMESPACE = re.compile(r"[a-z0-9_][a-z0-9_-]{0,63}")
_FUNCTION_PATH = re.compile(r"[a-z0-9_-]+(/[a-z0-9_-]+)*")
_FILE_PATH = re.compile(r"[a-z0-9_-]+([/.][a-z0-9_-]+)*")
_NO_FILE_NAME = re.compile(r"[^/]{201}|(^|/)(con|prn|aux|nul|com\d|lpt\d)(/|$)")
_TAKEN_OBJECTIVES = ("id", "state", "local", "const", "online")
_KEPT_COMMANDS = ("click",)
"""Dialogs take it when the first one is compiled, which is too late to tell the author of a clash."""

type Action = Literal["teleport", "set_mode", "lasting_effect", "clear_effect"]
_ACTIONS: tuple[str, ...] = get_args(Action.__value__)


class Installable(Protocol):
    @classmethod
    def _install(cls, game: Game) -> None: ...


def _callable[F: Callable[..., object]](function: F) -> F:
    if not callable(function):
        hint = "Name the function without `()`."
        if isinstance(function, str):
            hint = f"Leave out the brackets and what is in them, and call the function `{function}`."
        raise CompileError(f"expected a function, but this is {function!r}", hint)
    return function


def _without_waits[F: Callable[..., object]](function: F) -> F:
    if inspect.iscoroutinefunction(function):
        raise CompileError("uninstalling does not wait, so this function cannot be async", "Write a plain `def`.")
    return _callable(function)


def _written_out[F: Callable[..., object]](function: F) -> F:
    """The compiler reads from its source which arguments the game has to pass."""
    if not isinstance(_callable(function), FunctionType | MethodType):
        hint = "Wrap it in a `def` of your own, or remove the decorator that replaced it."
        raise CompileError(f"{a_or_an(type(function).__name__)} is not a function of this game", hint)
    return function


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


def _check_path(path: str, pattern: re.Pattern[str]) -> None:
    if not pattern.fullmatch(path) or _NO_FILE_NAME.search(path):
        raise CompileError(f"{path!r} cannot name a function", "Write a plain path, like `my_library/wake`.")


class Game:
    """A `Game` becomes one data pack.

    `namespace` starts the name of each of its functions and scores. Raise `layout` when saved fields change their
    meaning, and add a `migration`.
    """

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
        """Holds the word that starts the name of each of its functions and scores."""
        self.title = namespace if title is None else str(title)
        """Holds the name that players see. The default is the namespace."""
        self.layout = int(between(layout, 1, 1_000_000, "the layout"))
        """Holds the version of what its saved fields mean, from 1."""
        self._exports: dict[str, Callable[..., object]] = {}
        self._panel: list[PanelAction] = []
        self._commands: dict[str, Callable[..., object]] = {}
        self._migrations: list[tuple[int, Callable[..., object]]] = []
        self._handlers: dict[str, Handlers] = defaultdict(tuple)
        self._compiled_actions: set[str] = set()
        self._cleanups: list[Cleanup] = []
        self._json_files: dict[tuple[str, str], object] = {}
        self._function_files: dict[str, tuple[str, ...]] = {}
        self._structures: dict[str, bytes] = {}
        self._resources: list[tuple[str, NamespaceFile]] = []
        self._features: dict[Callable[[Game], object], Any] = {}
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
        if path in self._exports:
            raise CompileError(f"the game already has a function `{path}`", 'Rename one, or give it `name="…"`.')
        self._exports[path] = _written_out(function)
        if panel:
            self._panel.append(_panel_action(path, panel, function))
        return function

    def command[F: Callable[..., object]](self, function: F) -> F:
        """Lets any player run `trigger <namespace>.<name>`, with `set <number>` if the function takes one."""
        name = getattr(_written_out(function), "__name__", "").lower()
        if not re.fullmatch(r"[a-z0-9_]+", name) or name in (*_TAKEN_OBJECTIVES, *_KEPT_COMMANDS, *self._commands):
            raise CompileError(
                f"`{name}` is taken, or cannot name a command", "Rename the function, with a-z, 0-9 and `_`."
            )
        self._commands[name] = function
        return function

    def migration[F: Callable[..., object]](self, layout: int) -> Callable[[F], F]:
        """Runs a function once on a world saved before that layout, or once for each such player if it takes one."""
        if not isinstance(layout, int) or not 1 < layout <= self.layout:
            raise CompileError(
                "a migration leads to a layout from 2 up to the game's",
                f"Write `Game(…, layout={self.layout + 1})` and `@game.migration({self.layout + 1})`.",
            )

        def register(function: F) -> F:
            self._migrations.append((layout, _written_out(function)))
            return function

        return register

    def on_poll[F: Callable[[], object]](self, function: F, *, first: bool = False) -> F:
        """Runs a function every four ticks, after the players' commands and clicks.

        With `first` it runs before the functions that were added earlier.
        """
        return self._add_handler("poll", _callable(function), first)

    def before_poll[F: Callable[[], object]](self, function: F) -> F:
        """Runs a function every four ticks, before newcomers are admitted. It must not rely on a player's fields."""
        return self._add_handler("early_poll", _callable(function))

    def before_uninstall[F: Callable[[], object]](self, function: F, *, last: bool = False) -> F:
        """Runs a function when an op asks to uninstall, and again each second for as long as any gives False.

        With `last` it runs only once the others agree, so it can take away what they still need.
        """
        return self._add_handler("last_guard" if last else "guard", _without_waits(function))

    def on_uninstall[F: Callable[[], object]](self, function: F, *, first: bool = False) -> F:
        """Runs a function once uninstalling is certain, just before the pack's data is removed.

        With `first` it runs before the functions that were added earlier.
        """
        return self._add_handler("uninstall", _without_waits(function), first)

    def on_load[F: Callable[[], object]](self, function: F, *, first: bool = False) -> F:
        """Runs a function after each server start and `/reload`. An async one is started, unless it is running.

        With `first` it runs before the functions that were added earlier.
        """
        return self._add_handler("load", _callable(function), first)

    def on_join[F: Callable[..., object]](self, function: F) -> F:
        """Runs a function for each player who connects, and for those online when the pack is first loaded."""
        return self._add_handler("join", _written_out(function))

    def on_action(self, action: Action, function: Callable[..., object]) -> None:
        """Compiles a call to a function into each place where the game teleports, sets a mode, or changes an effect.

        Call it at module level. `action` is one of these:

        - `"teleport"` calls `function(player)` after a player is sent to a `Pos`, a `Spot` or another fixed place.
        - `"set_mode"` calls `function(player, mode)` after `set_mode`.
        - `"clear_effect"` calls `function(who, effect)` after `clear_effect`. `who` may be a group, and the effect is
          None for all of them.
        - `"lasting_effect"` calls `function(who, effect, amplifier, hidden)` in place of giving an effect without a
          time. `hidden` is `"true"` or `"false"`.
        """
        if action in self._compiled_actions:
            hint = "Call `on_action` at module level, before any function is compiled."
            raise CompileError(f"it is too late to follow `{action}`, since the game has done it already", hint)
        self._add_handler(one_of(action, _ACTIONS, "kind of action"), _written_out(function))

    def _add_handler[F: Callable[..., object]](self, moment: str, function: F, first: bool = False) -> F:
        others = self._handlers[moment]
        self._handlers[moment] = (function, *others) if first else (*others, function)
        return function

    def arena[A: type[Installable]](self, arena: A) -> A:
        """Adds an `Arena` subclass to the game, with its menu and its control panel."""
        if not hasattr(arena, "_install"):
            hint = f"Write `class {getattr(arena, '__name__', 'Match')}(Arena[Member])`, with both from `mgc.kit`."
            raise CompileError("`game.arena` takes a subclass of `Arena`", hint)
        arena._install(self)
        return arena

    def add_internal_function(self, path: str, function: Callable[..., object]) -> str:
        """Compiles a function as `<namespace>:mgc/<path>`, for a schedule or a reward to name. Gives that id."""
        _check_path(path, _FUNCTION_PATH)
        if self._exports.setdefault(f"mgc/{path}", _written_out(function)) != function:
            raise CompileError(f"the game already has a function `mgc/{path}`", "Start the path with a library's name.")
        return f"{self.namespace}:mgc/{path}"

    def add_trigger(self, name: str, function: Callable[..., object]) -> None:
        """Adds a player's command as `command` does, under a name that need not be the function's."""
        if not re.fullmatch(r"[a-z0-9_]+", name) or name in (*_TAKEN_OBJECTIVES, *self._commands):
            raise CompileError(f"`{name}` is taken, or cannot name a command", "Use a-z, 0-9 and `_`.")
        self._commands[name] = _written_out(function)

    def add_cleanup(self, *, start: str = "", unfinished: str = "", storage: tuple[str, ...] = ()) -> None:
        """Describes clearing up that is written as commands, and so works whatever state the game's fields are in.

        Loading runs the command `start` before any migration. Uninstalling waits while `execute if <unfinished>`
        passes, and then removes the keys in `storage` from the pack's storage.
        """
        if isinstance(storage, str) or not all(re.fullmatch(r"[A-Za-z0-9_]+", key) for key in storage):
            raise CompileError("`storage` is a tuple of plain keys", 'Write it like `storage=("my_library",)`.')
        self._cleanups.append(Cleanup(start, unfinished, tuple(storage)))

    def add_commands(self, path: str, *lines: str) -> str:
        """Appends lines to the function file `<namespace>:<path>`, unless an earlier call added them. Gives its id."""
        _check_path(path, _FILE_PATH)
        name = f"{self.namespace}:{path}"
        known = self._function_files.get(name, ())
        self._function_files[name] = (*known, *(line for line in lines if line not in known))
        return name

    def add_structure(self, path: str, contents: bytes) -> str:
        """Sets the `.nbt` file that `place template <namespace>:<path>` places, and gives that id."""
        _check_path(path, _FILE_PATH)
        self._structures[name := f"{self.namespace}:{path}"] = contents
        return name

    def add_json(self, kind: str, name: str, value: object) -> str:
        """Sets a JSON file, such as a `"predicate"`, and gives its id. Unlike `add`, it leaves checks to `mgc check`.

        The value is read when the build ends, in the form that the newest release takes.
        """
        name = name if ":" in name else f"{self.namespace}:{name}"
        if not RESOURCE_ID.fullmatch(name) or {"", ".", ".."} & set(re.split("[:/]", name)):
            raise CompileError(f"{name!r} cannot name a resource", "Write a plain path, like `my_library/in_water`.")
        if not _FUNCTION_PATH.fullmatch(kind):
            raise CompileError(f"{kind!r} is not a kind of file", 'Name its folder, like "predicate" or "tags/block".')
        self._json_files[kind, name] = value
        return name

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
        self._resources.append((resource_id(name if ":" in name else f"{self.namespace}:{name}", "resource"), resource))


@build_time
def require[R](feature: Callable[[Game], R]) -> R:
    """Calls `feature(game)` the first time that a build asks for it, and gives that call's result each time."""
    game = current_game()
    if feature not in game._features:
        game._features[feature] = None  # Features may require each other.
        game._features[feature] = feature(game)
    return cast(R, game._features[feature])


@build_time
def is_required(feature: Callable[[Game], object]) -> bool:
    """Tells whether anything has passed it to `require` so far."""
    return feature in current_game()._features


@build_time
def handlers_of(action: Action) -> Handlers:
    game = current_game()
    game._compiled_actions.add(action)
    return game._handlers[action]


def contents_of(game: Game) -> Contents:
    return Contents(
        exports=dict(game._exports),
        panel=tuple(game._panel),
        commands=dict(game._commands),
        migrations=tuple(game._migrations),
        load_handlers=game._handlers["load"],
        join_handlers=game._handlers["join"],
        early_polls=game._handlers["early_poll"],
        poll_handlers=game._handlers["poll"],
        uninstall_guards=game._handlers["guard"],
        last_uninstall_guards=game._handlers["last_guard"],
        uninstall_handlers=game._handlers["uninstall"],
        cleanups=tuple(game._cleanups),
        json_files=dict(game._json_files),
        function_files=dict(game._function_files),
        structures=dict(game._structures),
        resources=tuple(game._resources),
    )
