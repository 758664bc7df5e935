"""State that lives in the world, and the values that an owner can configure."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from mgc.base.options import Configurable, InvalidValue, LocatedValue
from mgc.lang import field_defaults, newer_members
from mgc.lang.declarations import CompileError, build_time, current
from mgc.lang.validation import check_command

if TYPE_CHECKING:
    from mgc.lang.instances import Instances

__library__ = "inline"

_IN_THE_WORLD = "_in_the_world"
_KNOWN_CRITERIA = ("deathCount", "minecraft.custom:minecraft.time_since_death")
"""mgc itself uses these, and checking one means importing the parser."""


@dataclass(frozen=True)
class Declared:
    """What `saved` and `setting` leave in a class body."""

    default: object
    is_setting: bool = False
    low: int | None = None
    high: int | None = None
    doc: str = ""
    was: str = ""
    criterion: str = ""


@dataclass(frozen=True)
class Setting:
    owner: State
    name: str
    declared: Declared

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


class State:
    """A `State` holds fields that live in the world, and belong to no player.

    Subclass it, annotate the fields, and make each instance at module level or as an attribute of an arena.

    Several instances of one class need a `key` each, which becomes part of the stored names.
    """

    _stored_as: ClassVar[str]
    """The name that worlds know a renamed class by. Its subclasses do not inherit it."""
    _state_key = ""
    _state_instances: Instances | None = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        newer_members.let_later_bases_win(cls)

    @classmethod
    def _has_gained(cls, name: str) -> bool:
        return newer_members.is_newer(cls, name)

    def __new__(cls, *_arguments: Any, **_keywords: Any) -> Self:
        instance = super().__new__(cls)
        current().states.append(instance)
        field_defaults.give_to_instance(instance)
        return instance

    def __init__(self, key: str = "") -> None:
        self._state_key = str(key)

    if not TYPE_CHECKING:  # Type checkers would take it to mean that any attribute exists.

        def __getattribute__(self, name: str) -> object:
            if name in object.__getattribute__(self, "__dict__").get(_IN_THE_WORLD, ()):
                raise read_too_early(f"`{name}`")
            found = object.__getattribute__(self, name)
            if type(found) is Declared:
                raise read_too_early(f"`{name}`")
            return found


def read_too_early(field: str) -> CompileError:
    return CompileError(
        f"this is worked out at build time, but it reads {field}, which changes in the game",
        "Read the field directly, or in a function or method that you call by name.",
    )


def move_to_world(state: State, fields: frozenset[str]) -> None:
    """From now on Python may not read these fields: it would find their defaults, and the pack would keep those."""
    vars(state)[_IN_THE_WORLD] = fields


def fields_in_the_world(state: State) -> frozenset[str]:
    return cast(frozenset[str], vars(state)[_IN_THE_WORLD])


def saved[T](default: T, *, was: str = "") -> T:
    """Declares a field that outlasts rounds, `reset` and new builds. After a rename, `was` gives its first name."""
    return cast(T, Declared(default, was=_old_name(was)))


def counted(criterion: str, default: int = 0) -> int:
    """Declares a player's field that Minecraft itself adds to, by a scoreboard criterion such as `deathCount`."""
    if criterion in ("trigger", "health", "food", "air", "armor", "xp", "level"):
        raise CompileError(
            f"`{criterion}` is not something that the game counts", 'Name a statistic, or `"deathCount"`.'
        )
    if criterion not in _KNOWN_CRITERIA:
        check_command(f"scoreboard objectives add a {criterion}", f"`{criterion}` is not a criterion")
    return cast(int, Declared(default, criterion=criterion))


def _old_name(was: str) -> str:
    if not isinstance(was, str) or not all(part.isidentifier() for part in was.split(".") if was):
        raise CompileError(f"{was!r} is not the name of a field", 'Write `was="points"`, or `was="OldClass.points"`.')
    return was


@build_time
def settings_of(state: State) -> tuple[Setting, ...]:
    """In the order of their declaration, a subclass's first."""
    found: dict[str, Setting] = {}
    for name, value in (item for kind in type(state).__mro__ for item in vars(kind).items()):
        if isinstance(value, Declared) and value.is_setting:
            found.setdefault(name, Setting(state, name, value))
    return tuple(found.values())


@build_time
def game_settings() -> tuple[Setting, ...]:
    """Those of every `State` that exists only once."""
    return tuple(found for state in current().states if not state._state_instances for found in settings_of(state))


def setting[T](default: T, *, min: int | None = None, max: int | None = None, doc: str = "", was: str = "") -> T:
    """Declares a field that an op can change in the game, and an owner with `--set`."""
    if not isinstance(default, int | Enum):
        raise CompileError(
            "a setting is an int, a bool or an enum", "For other values use `option`, fixed at build time."
        )
    _check_default(Configurable("", default, min, max))
    return cast(T, Declared(default, is_setting=True, low=min, high=max, doc=doc, was=_old_name(was)))


def option[T](name: str, default: T, *, min: float | None = None, max: float | None = None, doc: str = "") -> T:
    """Declares a build-time value that an owner can change with `--set name=value`."""
    if not isinstance(default, int | float | str | Enum):
        raise CompileError(
            "an option is a number, a bool, a string or an enum", 'Write it like `option("reward", 100)`.'
        )
    _check_default(declared := Configurable(name, default, min, max, doc))
    return cast(T, configured(declared))


def configured(declared: Configurable) -> object:
    """The default, or what an owner gives in its place."""
    declarations, key = current(), declared.key
    text = declarations.overrides.get(key)
    try:
        value = declared.default if text is None else declared.parse(text)
    except InvalidValue as invalid:
        if isinstance(text, LocatedValue):
            raise CompileError(f"`{key}`: {invalid.message}", invalid.hint, text.span) from None
        raise CompileError(f"--set {key}={text}: {invalid.message}", invalid.hint) from None
    declarations.configurables.setdefault(key, replace(declared, default=value))
    return value


def _check_default(declared: Configurable) -> None:
    try:
        declared.check_range("the default", declared.default)
    except InvalidValue as invalid:
        raise CompileError(invalid.message) from None
