"""What a game and its libraries have registered, in the read-only form that the compiler is given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from beet import NamespaceFile

type Handlers = tuple[Callable[..., object], ...]


@dataclass(frozen=True)
class PanelAction:
    """An exported function that has a label for admins, and the one thing that it has to ask for, if any."""

    path: str
    label: str
    function: Callable[..., object]
    parameter: str = ""
    asks_for: type | None = None


@dataclass(frozen=True)
class Cleanup:
    """The arguments of `Game.add_cleanup`."""

    start: str
    unfinished: str
    storage: tuple[str, ...]


@dataclass(frozen=True)
class Contents:
    """A snapshot. Compiling a function can register more, so take a new one afterwards."""

    exports: Mapping[str, Callable[..., object]]
    panel: tuple[PanelAction, ...]
    commands: Mapping[str, Callable[..., object]]
    migrations: tuple[tuple[int, Callable[..., object]], ...]
    load_handlers: Handlers
    join_handlers: Handlers
    early_polls: Handlers
    poll_handlers: Handlers
    uninstall_guards: Handlers
    last_uninstall_guards: Handlers
    uninstall_handlers: Handlers
    cleanups: tuple[Cleanup, ...]
    json_files: Mapping[tuple[str, str], object]
    """By kind and id, in the form that the newest release reads."""
    function_files: Mapping[str, tuple[str, ...]]
    """The lines of each, by its id."""
    structures: Mapping[str, bytes]
    resources: tuple[tuple[str, NamespaceFile], ...]
