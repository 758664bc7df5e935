"""Scores whose holder and objective are known only in the game, such as those of a player who is offline."""

from mgc.lang.declarations import namespace, shared
from mgc.lang.primitives import attempt, change, query
from mgc.lang.storage import SCRATCH, Stored

__library__ = "inline"

HOLDER, OBJECTIVE = SCRATCH.at("holder"), SCRATCH.at("objective")
"""They name the score that the functions here work on."""
TARGET = SCRATCH.at("target")
"""The holder that scores are copied to."""

_OBJECTIVES, _LEFT = Stored("objectives"), SCRATCH.at("objectives")
_REMOVAL = len("scoreboard objectives remove ")
_OF_THE_NAME = "mgc.Editor.was_appointed"
"""It says that a name in `admins` has been used up, so it stays with the name."""


@shared
def has_score() -> bool:
    return query(t"execute if score {HOLDER:paste} {OBJECTIVE:paste} matches -2147483648..") > 0


@shared
def get_score() -> int:
    """Gives 0 for a score that is not set."""
    return query(t"scoreboard players get {HOLDER:paste} {OBJECTIVE:paste}")


@shared
def set_score(value: int) -> None:
    change(t"scoreboard players set {HOLDER:paste} {OBJECTIVE:paste} {value}")


@shared
def reset_score() -> None:
    change(t"scoreboard players reset {HOLDER:paste} {OBJECTIVE:paste}")


@shared
def list_objectives(with_plain: bool) -> None:
    """Starts a walk through the player objectives that any build has made. `next_objective` takes each step."""
    _LEFT.assign([])
    change(t"data modify {_LEFT} append from {_OBJECTIVES}.lasting[]")
    if with_plain:
        change(t"data modify {_LEFT} append from {_OBJECTIVES}.passing[]")
    change(t'data remove {_LEFT}[{{command:"scoreboard objectives remove {namespace()}.{_OF_THE_NAME}"}}]')


@shared
def next_objective() -> bool:
    change(t"data modify {OBJECTIVE} set string {_LEFT}[-1].command {_REMOVAL}")
    return attempt(t"data remove {_LEFT}[-1]") > 0


@shared
def copy_scores() -> None:
    """Makes `TARGET`'s scores equal to `HOLDER`'s, the unset ones included."""
    list_objectives(True)
    while next_objective():
        change(t"scoreboard players reset {TARGET:paste} {OBJECTIVE:paste}")
        change(
            t"scoreboard players operation {TARGET:paste} {OBJECTIVE:paste} = {HOLDER:paste} {OBJECTIVE:paste}",
            context=t"if score {HOLDER:paste} {OBJECTIVE:paste} matches -2147483648..",
        )


def copy_saved_scores() -> None:
    """Like `copy_scores` for this build's saved fields alone, and much cheaper."""
    change(t"function {namespace()}:mgc/copy_saved with {SCRATCH}")


@shared
def clear_scores() -> None:
    """Resets `HOLDER`'s scores in this game, and leaves those of other packs."""
    list_objectives(True)
    while next_objective():
        reset_score()
