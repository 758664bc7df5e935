"""Lets a game keep a name that players, entities or arenas have gained since the first release.

The game's own field, constant or method hides such a member from the game's code, and mgc's code still finds mgc's.
"""

import inspect
from annotationlib import Format, get_annotations

from mgc.lang.source_lines import is_builtin

_GROWING = ("Targets", "Actor", "Audience", "Player", "Entity", "Member", "Arena")
_OF_ANYONE = (
    "below clear_effect effect equip facing holds loaded location near noise particles present run set_frozen "
    "set_hands_off teleport touches _each"
)
_OF_A_PLAYER = (
    f"{_OF_ANYONE} actionbar alive count give give_if_room in_mode is_admin name set_mode sound take tell title"
)
_RELEASED = {
    "Entity": f"{_OF_ANYONE} data kind player update _selected_type",
    "Member": f"{_OF_A_PLAYER} arena is_respawning spectating",
    "Arena": (
        "abort allow_spectators audience bounds countdown exists heading icon immortal keeps_finds leave lobby_point "
        "maximum_players minimum_players mode name number play players playing plot reconnected release respawned "
        "return_point spectate spectators start_point starts_in team while_waiting _admit _begin _close _close_parts "
        "_count_down _dismiss _gather _has_return_point _has_room _host _install _is_ready _leave _member_class "
        "_pass_a_second _put_in_place _recover _rescue _revive _send_out _show_changes _status _take_back_tossed "
        "_welcome_back"
    ),
}
"""The names that no game can take: those of the release, and a private one that the compiler itself calls."""
_TAKEN = {owner: frozenset(_RELEASED.get(owner, _OF_A_PLAYER).split()) for owner in _GROWING}


def _is_newer_in(owner: type, name: str) -> bool:
    if name not in vars(owner) or owner.__name__ not in _TAKEN or not is_builtin(owner.__module__):
        return False
    # The kit sets some `_arena_` names on the game's own class, as for `longest_absence=`, and must find those.
    return name not in _TAKEN[owner.__name__] and not name.startswith(("__", "_arena_"))


def is_newer(kind: type, name: str) -> bool:
    for base in kind.__mro__:  # noqa: SIM110 - each attribute in the library asks, and a generator is slower.
        if base.__name__ in _TAKEN and _is_newer_in(base, name):
            return True
    return False


def is_taken(kind: type, name: str) -> bool:
    """Whether one of mgc's classes has a member that a game's field cannot hide."""
    return hasattr(kind, name) and not is_newer(kind, name)


def _games_own(kind: type, name: str) -> list[type]:
    """The classes of the game that declare a name, with a value or without."""
    own = (base for base in kind.__mro__ if not is_builtin(base.__module__))
    return [base for base in own if name in vars(base) or name in get_annotations(base, format=Format.STRING)]


def as_written(holder: object, name: str, default: object = None) -> object:
    """What a class or a state gives as the value of a field. A newer member of the same name is no such value."""
    kind = holder if isinstance(holder, type) else type(holder)
    if is_newer(kind, name) and (own := _games_own(kind, name)) and (holder is kind or name not in vars(holder)):
        return next((vars(base)[name] for base in own if name in vars(base)), default)
    return inspect.getattr_static(holder, name, default)


def hidden_in(kind: type, name: str) -> tuple[type, ...]:
    """The classes in which mgc's code looks for a name that the game has hidden, unless it means to `@override` it."""
    if not is_newer(kind, name) or not (own := _games_own(kind, name)):
        return ()
    first = vars(own[-1]).get(name)
    if getattr(getattr(first, "fget", first), "__override__", False):
        return ()
    return tuple(base for base in kind.__mro__ if is_builtin(base.__module__))


def let_later_bases_win(kind: type) -> None:
    """In `class Runner(Player, Healer)`, `Player.heal` would otherwise come before the game's `Healer.heal`."""
    for name in {name for base in kind.__mro__[1:] if not is_builtin(base.__module__) for name in vars(base)}:
        if _is_newer_in(next(base for base in kind.__mro__ if name in vars(base)), name):
            owner = _games_own(kind, name)[0]
            if name not in get_annotations(owner, format=Format.STRING):
                setattr(kind, name, vars(owner)[name])
