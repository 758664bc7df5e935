"""How long a title shows. A client keeps the times that it was last sent, for every later title of any pack.

Whoever has other times than the usual ones has a score of their own among the locals, until they get those back.
"""

from string.templatelib import Template

from mgc.lang.actors import Targets
from mgc.lang.arguments import duration
from mgc.lang.declarations import namespace
from mgc.lang.primitives import attempt, change, show, start
from mgc.lang.waiting import sleep

__library__ = "inline"

_FADE_IN, _STAY, _FADE_OUT = 10, 70, 20
_STEP = 20
"""The wait is counted down in these. A title may come just before one ends, so each asks for a step more."""
_USUAL_WAIT = _FADE_IN + _STAY + _FADE_OUT + _STEP


def _wait() -> Template:
    """The ticks until the game's last title has faded. It is above 0 only while someone has other times."""
    return t"#mgc.title_wait {namespace()}.local"


def _ticks(given: int | None, usual: int) -> int:
    return usual if given is None else max(duration(given), 0)


def set_usual(who: Targets) -> None:
    show(t"title {who} times {_FADE_IN} {_STAY} {_FADE_OUT}", context=t"if score {_wait():raw} matches 1..")
    is_short = t"if score {_wait():raw} matches 1..{_USUAL_WAIT}"
    change(t"scoreboard players set {_wait():raw} {_USUAL_WAIT}", context=is_short)


def set_own(who: Targets, fade_in: int | None, stay: int | None, fade_out: int | None) -> None:
    rise, hold, fall = _ticks(fade_in, _FADE_IN), _ticks(stay, _STAY), _ticks(fade_out, _FADE_OUT)
    show(t"title {who} times {rise} {hold} {fall}")
    change(t"scoreboard players set {who} {namespace()}.local 1")
    if rise + hold + fall + _STEP > attempt(t"scoreboard players get {_wait():raw}"):
        change(t"scoreboard players set {_wait():raw} {rise + hold + fall + _STEP}")
    start(_hand_back())


async def _hand_back() -> None:
    """It waits until no title shows, since new times start the one on the screen afresh."""
    while attempt(t"scoreboard players get {_wait():raw}") > 0:
        await sleep(_STEP)
        change(t"scoreboard players remove {_wait():raw} {_STEP}")
    show(t"title @a[scores={{{namespace()}.local=1}}] times {_FADE_IN} {_STAY} {_FADE_OUT}")
    change(t"scoreboard players reset @a {namespace()}.local")
