"""What happens once a fault has stopped a function: people are told, and the world keeps the latest ones."""

from dataclasses import dataclass

from mgc.lang.declarations import current_game, namespace
from mgc.lang.lists import StoredList
from mgc.lang.players import reply
from mgc.lang.primitives import caller, change, describe_fault, load, query, show, store
from mgc.lang.storage import SCRATCH, Stored
from mgc.lang.text import Text

__library__ = "inline"

_MOST_KEPT = 16
_QUIET_TICKS = 200
"""Code that fails on every tick would otherwise fill the admins' chat."""
_PLACE = Stored("faults")
_LATEST = SCRATCH.at("fault")


@dataclass(frozen=True)
class _Fault:
    error: str
    message: str
    place: str
    count: int

    @property
    def text(self) -> Text:
        return t"{self.error} at {self.place}{': ' if self.message else ''}{self.message}"


_KEPT: StoredList[_Fault] = StoredList(_PLACE, _Fault)


def report(code: int, asked: int) -> None:
    """`asked` tells a function that someone ran from one that the tick did. A repeat raises its entry's count."""
    _LATEST.assign({})
    change(t"data modify {_LATEST} set from {_PLACE}[{{code:{code}}}]")
    change(t"data remove {_PLACE}[{{code:{code}}}]")
    count, now = load(int, _LATEST.at("count")), query(t"time query gametime")
    is_news = asked or count == 0 or not 0 <= now - load(int, _LATEST.at("told")) < _QUIET_TICKS
    describe_fault(code, _LATEST)
    store(int, _LATEST.at("code"), code)
    store(int, _LATEST.at("count"), count + 1)
    text = t"{t'[{current_game().title}] {load(_Fault, _LATEST).text}':red}"
    if is_news:
        store(int, _LATEST.at("told"), now)
        show(t"tellraw @a[tag={namespace()}.admin] {text:text}")
        show(t"tellraw @s[tag=!{namespace()}.admin] {text:text}", context=t"as {caller()}")
    else:
        reply(text)
    change(t"data modify {_PLACE} append from {_LATEST}")
    change(t"data remove {_PLACE}[{-_MOST_KEPT - 1}]")


def list_faults() -> int:
    """Lists the latest faults, oldest first, and tells how many there are."""
    for fault in _KEPT:
        reply(t"{fault.text:red}" if fault.count == 1 else t"{fault.text:red} ({fault.count} times)")
    if not _KEPT:
        reply("There have been no faults.")
    return len(_KEPT)
