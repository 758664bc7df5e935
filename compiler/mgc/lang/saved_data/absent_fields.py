"""The saved fields of players who are offline, or who have just come back.

A write goes straight to the player's score. If that cannot be found, or still needs a migration that only works online,
the write waits under `#set<id>` or `#add<id>` until the player returns.
"""

from mgc.lang.declarations import namespace, shared
from mgc.lang.doubles.addition import add
from mgc.lang.primitives import attempt, change, query
from mgc.lang.saved_data.conversions import STEPS_TAKEN, catch_up, choose_second
from mgc.lang.saved_data.identities import (
    PLAYERS,
    UNRECORDED,
    choose_name,
    choose_offline,
    choose_online,
    is_known,
    keep_copy,
)
from mgc.lang.saved_data.named_scores import (
    HOLDER,
    OBJECTIVE,
    get_score,
    has_score,
    list_objectives,
    next_objective,
    reset_score,
    set_score,
)
from mgc.lang.saved_data.upgrades import RECORD
from mgc.lang.storage import SCRATCH, Stored, snbt

__library__ = "inline"

_WAITING, _BLANKS = PLAYERS.at("waiting"), PLAYERS.at("blanks")
_WANTED, _UNKNOWN, _LEFT = SCRATCH.at("wanted"), SCRATCH.at("is_unknown"), SCRATCH.at("blanks")


@shared
def _is_a_player(identity: int) -> bool:
    return identity > 0 and (is_known(identity) or identity <= query(t"data get {UNRECORDED}.last"))


@shared
def _choose(identity: int) -> bool:
    """Points `HOLDER` at a player's scores, converted, and tells whether they are sure to be the latest."""
    are_latest = choose_online(identity) or choose_offline(identity)
    catch_up()
    return are_latest


def _choose_layout() -> None:
    change(t'data modify {OBJECTIVE} set value "{namespace()}.mgc.layout"')


@shared
def _is_migrated(layout: int) -> bool:
    _choose_layout()
    return not 0 < get_score() < layout


@shared
def _choose_waiting(role: str, identity: int) -> bool:
    """Points at the write that waits for the field in `_WANTED`, and tells whether there is one."""
    change(t'data modify {HOLDER} set value "#{role}{identity}"')
    catch_up()
    OBJECTIVE.assign(_WANTED)
    return has_score()


def _is_awaited(identity: int) -> bool:
    return query(t"execute if data {_WAITING}.p{identity}") > 0


def read(identity: int, objective: str, default: int, layout: int, is_float: bool) -> int:
    """`layout` is that of the last migration that has to run before the field can be used."""
    _WANTED.assign(objective)
    _UNKNOWN.remove()
    return _read(identity, default, layout, is_float)


def was_unknown() -> bool:
    """Whether the value that was just read has to wait for the player's next login."""
    return _UNKNOWN.exists()


@shared
def _read(identity: int, default: int, layout: int, is_float: bool) -> int:
    if not _is_a_player(identity):
        return default
    added = 0
    if _is_awaited(identity):
        if _choose_waiting("set", identity):
            return get_score()
        if _choose_waiting("add", identity) and is_float:
            _UNKNOWN.assign(True)  # Its two scores cannot be added one by one.
        added = get_score()
    _choose(identity)
    if not is_known(identity) or not _is_migrated(layout):
        _UNKNOWN.assign(True)
        return default
    OBJECTIVE.assign(_WANTED)
    return (get_score() if has_score() else default) + added


def write(identity: int, value: int, objective: str, default: int, layout: int, adds: bool) -> None:
    _WANTED.assign(objective)
    _write(identity, value, default, layout, adds)


@shared
def _write(identity: int, value: int, default: int, layout: int, adds: bool) -> None:
    if not _is_a_player(identity):
        return
    waits = _is_awaited(identity) and (_choose_waiting("set", identity) or _choose_waiting("add", identity))
    if not waits and _choose(identity) and _is_migrated(layout):
        OBJECTIVE.assign(_WANTED)
        set_score(value + (get_score() if has_score() else default) if adds else value)
        if choose_name(identity):
            keep_copy(identity)
        return
    change(t"data modify {_WAITING}.p{identity} set value true")
    if not adds:
        _choose_waiting("add", identity)
        reset_score()
    if not _choose_waiting("set", identity) and adds:
        _choose_waiting("add", identity)
    set_score(value + get_score() if adds else value)


def add_float_later(identity: int, high: int, low: int, objective: str) -> None:
    _WANTED.assign(objective)
    change(t"data modify {_WAITING}.p{identity} set value true")
    _choose_waiting("add", identity)
    _add_float(high, low)


@shared
def _add_float(high: int, low: int) -> None:
    """Adds to the float of `HOLDER` in the field in `_WANTED`."""
    OBJECTIVE.assign(_WANTED)
    old_high = get_score()
    choose_second(OBJECTIVE)
    high, low = add(old_high, get_score(), high, low)
    set_score(low)
    OBJECTIVE.assign(_WANTED)
    set_score(high)


@shared
def _make_float_addition(identity: int) -> None:
    OBJECTIVE.assign(_WANTED)
    if has_score():
        high = get_score()
        reset_score()
        choose_second(OBJECTIVE)
        low = get_score()
        reset_score()
        HOLDER.assign("@s")
        _add_float(high, low)
        change(t'data modify {HOLDER} set value "#add{identity}"')


def make_waiting_writes(identity: int, floats: tuple[str, ...]) -> None:
    """For `@s`, once their migrations have run. `floats` are the objectives of the fields that hold one."""
    if len(_WAITING) == 0 or not attempt(t"data remove {_WAITING}.p{identity}"):
        return
    for role, operator in (("set", "="), ("add", "+=")):
        change(t'data modify {HOLDER} set value "#{role}{identity}"')
        catch_up()
        change(t"scoreboard players reset {HOLDER:paste} {namespace()}.{STEPS_TAKEN}")
        for objective in floats if role == "add" else ():
            _WANTED.assign(objective)
            _make_float_addition(identity)
        list_objectives(False)
        while next_objective():
            if has_score():
                change(
                    t"scoreboard players operation @s {OBJECTIVE:paste} {operator:raw} {HOLDER:paste} {OBJECTIVE:paste}"
                )
                reset_score()


def layout_of(identity: int) -> int:
    """The layout that a player's fields are in, or 0 if they cannot be reached."""
    if not is_known(identity) or not _choose(identity):
        return 0
    _choose_layout()
    return get_score()


@shared
def set_layout(identity: int, layout: int) -> None:
    _choose(identity)
    _choose_layout()
    set_score(layout)


def id_of_name(name: Stored) -> int:
    """The name must be one word."""
    return query(t"scoreboard players get {name:paste} {namespace()}.id")


def note_reset(key: str) -> None:
    RECORD.at(key).at("was_reset").assign(True)


def note_blank(identity: int, key: str, objective: str, default: int, converts_in: int) -> None:
    """Notes a field of `HOLDER` that has no value for migrations to convert, so that it ends up with its default.

    Either it was reset, or they never had it and a migration to layout `converts_in` takes it for an old field.
    """
    OBJECTIVE.assign(objective)
    place, blank = RECORD.at(key), snbt({"objective": objective, "default": default})
    if not has_score() and (place.at("was_reset").exists() or query(t"data get {place}.since") < converts_in):
        change(t"data remove {_BLANKS}.p{identity}[{blank:raw}]")
        change(t"data modify {_BLANKS}.p{identity} append value {blank:raw}")


@shared
def fill_blanks(identity: int) -> None:
    if len(_BLANKS) == 0:
        return
    _LEFT.assign([])
    change(t"data modify {_LEFT} set from {_BLANKS}.p{identity}")
    change(t"data remove {_BLANKS}.p{identity}")
    _choose(identity)
    while _LEFT.at("[0]").exists():
        OBJECTIVE.assign(_LEFT.at("[0].objective"))
        set_score(query(t"data get {_LEFT}[0].default"))
        _LEFT.at("[0]").remove()
