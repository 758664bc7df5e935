"""What a game's modules declare while they run at build time, and the mistakes that they can make there."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from mgc.base.asset_ids import PLACES, AssetIds
from mgc.base.diagnostics import Diagnostic, Span, a_or_an, misspelt
from mgc.base.map_files import MapFiles
from mgc.base.messages import Catalogue
from mgc.base.options import Configurable
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import RESOURCE_ID, qualified
from mgc.minecraft.releases.versions import Version

if TYPE_CHECKING:
    from mgc.lang.game import Game
    from mgc.lang.state import State

__library__ = "inline"


class CompileError(Exception):
    """Reports a mistake in a game. It is shown at the author's line, without a traceback."""

    def __init__(self, message: str, hint: str = "", span: Span | None = None, *, subject: str = "") -> None:
        super().__init__(message)
        self.message = message
        """Says what is wrong."""
        self.hint = hint
        """Says what to write instead."""
        self.span = span
        self.subject = subject
        """Holds a string of the author's that is at fault. If it is written elsewhere, the error is shown there."""


def diagnostic_of(mistake: CompileError, span: Span | None) -> Diagnostic:
    return Diagnostic(mistake.message, mistake.span or span, mistake.hint, subject=mistake.subject)


@dataclass
class Declarations:
    overrides: Mapping[str, str] = field(default_factory=dict)
    """The text of each `--set KEY=VALUE`."""
    version: Version | None = None
    """The release that is being built for."""
    configurables: dict[str, Configurable] = field(default_factory=dict)
    """The options and settings, with this build's values as their defaults."""
    games: list[Game] = field(default_factory=list)
    states: list[State] = field(default_factory=list)
    entity_classes: list[type] = field(default_factory=list)
    catalogue: Catalogue = field(default_factory=Catalogue)
    checks: list[Callable[[], object]] = field(default_factory=list)
    """What `after_import` was given."""
    broken: set[str] = field(default_factory=set)
    """The names that mistaken lines at module level were to define. A use of one is no further mistake."""
    folder: Path | None = None
    """That of the game's entry file."""
    maps: MapFiles = field(default_factory=MapFiles)
    assets: AssetIds = field(default_factory=AssetIds)
    warnings: list[Diagnostic] = field(default_factory=list)


ACTIVE: ContextVar[Declarations] = ContextVar("declarations")


def current() -> Declarations:
    """Outside a build, such as when a test imports a game for its constants, nothing is collected."""
    return ACTIVE.get(None) or Declarations()


def after_import(check: Callable[[], object]) -> None:
    """Calls a function once all the game's modules have run, and before anything is compiled."""
    current().checks.append(check)


BUILD_TIME: set[Callable[..., object]] = set()


def build_time[F: Callable[..., object]](function: F) -> F:
    """Marks a library function that the compiler runs, where it would otherwise compile it."""
    BUILD_TIME.add(function)
    return function


SHARED: set[Callable[..., object]] = set()


def shared[F: Callable[..., object]](function: F) -> F:
    """Marks a library function that gets a body of its own in the pack, where it would be compiled at each call."""
    SHARED.add(function)
    return function


@build_time
def current_game() -> Game:
    """Gives the game that is being built."""
    if not current().games:
        raise CompileError("this needs the game, which has not been made yet", "Move it below `game = Game(…)`.")
    return current().games[0]


@build_time
def namespace() -> str:
    """Gives the namespace of the game that is being built."""
    return current_game().namespace


@build_time
def resource_id(name: object, kind: str) -> str:
    """Gives the full id of a `"block"`, an `"item"` or the like.

    It raises `CompileError` if the release has none such.
    """
    if not isinstance(name, str) or not RESOURCE_ID.fullmatch(name):
        raise CompileError(
            f"{name!r} is not a valid {kind.replace('_', ' ')} id",
            _id_hint(name, kind),
            subject=name if isinstance(name, str) else "",
        )
    written, name, version = name, qualified(name), current().version
    if check_asset(written, kind):
        return name
    # Packs add their own sounds, enchantments and dimensions, in their own namespaces.
    is_vanillas = kind in tables.BUILT_IN_REGISTRIES or name.startswith("minecraft:")
    if (
        version
        and is_vanillas
        and tables.registry(version, kind)
        and (problem := tables.unknown_id(version, kind, name))
    ):
        raise CompileError(problem[0], problem[1], subject=written)
    return name


def check_asset(written: str, kind: str) -> bool:
    """Whether the game's assets define an id. One that they should have is refused, and other packs' are let pass."""
    assets, name, version = current().assets, qualified(written), current().version
    if kind not in PLACES or version is None or not assets.namespaces:
        return False
    if name in assets.of(kind):
        return True
    namespace, namesake = name.partition(":")[0], assets.namesake(kind, name)
    own = {*assets.namespaces, *(game.namespace for game in current().games)} - {"minecraft"}
    is_misplaced = namespace == "minecraft" and namesake
    if namespace in own or (is_misplaced and name not in (tables.registry(version, kind.removesuffix("_model")) or ())):
        raise CompileError(*assets.unknown(kind, name), subject=written)
    if namesake and misspelt(namespace, own):
        message, hint = f"`{name}` needs another resource pack", f"Did you mean `{namesake}`?"
        current().warnings.append(Diagnostic(message, None, hint, severity="warning", subject=written))
    return False


def _id_hint(name: object, kind: str) -> str:
    plain, version = "_".join(str(name).lower().split()), current().version
    if version and qualified(plain) in (tables.registry(version, kind) or ()):
        return f'Write `"{plain}"`.'
    return "An id is lower case, like `speed` or `minecraft:iron_sword`."


@build_time
def one_of(word: object, choices: tuple[str, ...], kind: str) -> str:
    """Gives the word if it is among the choices, and raises `CompileError` otherwise.

    `kind` names it in the message.
    """
    if not isinstance(word, str) or word not in choices:
        hint = misspelt(str(word), choices) or f"Use one of: {', '.join(choices)}."
        raise CompileError(f"{word!r} is not {a_or_an(kind)}", hint, subject=word if isinstance(word, str) else "")
    return word


@build_time
def between(number: float, low: float, high: float, what: str) -> float:
    """Gives the number if it is from `low` to `high`, and raises `CompileError` otherwise.

    `what` names it in the message.
    """
    if isinstance(number, str) or not low <= number <= high:
        raise CompileError(f"{what} must be a number from {low} to {high}, not {number!r}")
    return number
