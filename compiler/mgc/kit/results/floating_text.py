"""One text that floats at any number of places in the world, loaded or not."""

from string.templatelib import Template

from mgc import Block, Place
from mgc.kit.common.alarms import Alarm
from mgc.lang.primitives import store
from mgc.lib.entities.round_entities import KEPT
from mgc.lib.support.allowance import ALLOWANCE
from mgc.lib.support.chunk_leases import Lease
from mgc.lib.support.command_source import SOURCE, locate
from mgc.lib.support.dimensions import pasted_id
from mgc.lib.support.reports import report
from mgc.lowlevel import SCRATCH, SharedState, Stored, attempt, change, current_game, game_time, query, shared

__library__ = "inline"

_SPOT, _LEFT = SCRATCH.at("floating.spot"), SCRATCH.at("floating.left")
_REACH = 6
_LOOKS = 'billboard:"vertical",line_width:400'


class FloatingText(SharedState):
    """Each change loads the chunks of all its places, and replaces the displays there. In between it does nothing."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        game = current_game()
        self._tag, self._lease = f"{game.namespace}.floating.{key}", Lease(f"mgc.floating.{key}")
        self._spots, self._text = Stored(f"saved.floating.{key}.spots"), Stored(f"saved.floating.{key}.text")
        self._alarm = Alarm(f"floating/{key}", self._replace)
        game.on_load(self._redraw)
        game.before_uninstall(self._remove_all)

    @property
    def is_anywhere(self) -> bool:
        return self._spots.at("[0]").exists()

    def write(self, text: Stored) -> None:
        if attempt(t"data modify {self._text} set from {text}"):  # It fails if nothing changes.
            self._redraw()

    def put(self, place: Place, owner: Template) -> None:
        """`owner` is a word for `take_down`."""
        _describe(place)
        change(t'data modify {_SPOT}.owner set value "{owner:raw}"')
        self._add()

    def put_at_the_command(self) -> bool:
        if not locate("rotated ~ 0 positioned ^ ^ ^2 "):
            return False
        _describe_the_command()
        _SPOT.at("owner").assign("")
        self._add()
        return True

    def take_down(self, owner: Template) -> None:
        if query(t'execute if data {self._spots}[{{owner:"{owner:raw}"}}]'):
            change(t'data modify {self._spots}[{{owner:"{owner:raw}"}}].wanted set value false')
            self._redraw()

    def take_from(self, place: Place) -> None:
        _describe(place)
        _SPOT.at("owner").assign("")
        self._drop()

    def take_from_the_command(self) -> bool:
        """The nearest that is no arena's, if it is within a few blocks."""
        if not locate():
            return False
        _describe_the_command()
        x, y, z = _coordinates(_SPOT)
        least = _REACH * _REACH + 1
        _LEFT.assign([])
        change(t'data modify {_LEFT} append from {self._spots}[{{owner:"",dimension:"{_SPOT.at("dimension"):paste}"}}]')
        while _LEFT.at("[0]").exists():
            far_x, far_y, far_z = _coordinates(_LEFT.at("[0]"))
            distance = sum(min(abs(gap), _REACH + 1) ** 2 for gap in (far_x - x, far_y - y, far_z - z))
            if distance < least:
                least = distance
                _SPOT.assign(_LEFT.at("[0]"))
            _LEFT.at("[0]").remove()
        if least > _REACH * _REACH:
            report(t"There is no such leaderboard within {_REACH} blocks.")
            return False
        self._drop()
        return True

    @shared
    def _add(self) -> None:
        _SPOT.at("wanted").assign(True)
        if not query(t"execute if data {self._spots}[{_SPOT:paste}]"):
            change(t"data modify {self._spots} append from {_SPOT}")
            self._redraw()

    @shared
    def _drop(self) -> None:
        if query(t"execute if data {self._spots}[{_SPOT:paste}]"):
            change(t"data modify {self._spots}[{_SPOT:paste}].wanted set value false")
            self._redraw()

    @shared
    def _redraw(self) -> None:
        if self.is_anywhere:
            self._alarm.set(1)

    def _remove_all(self) -> bool:
        if self.is_anywhere:
            change(t"data modify {self._spots}[].wanted set value false")
            self._redraw()
        return not self.is_anywhere

    def _replace(self) -> None:
        if not self._hold_the_chunks():
            self._alarm.set(1)
            return
        change(t"kill @e[type=minecraft:text_display,tag={self._tag}]")
        change(t"data remove {self._spots}[{{wanted:false}}]")
        self._list_the_spots()
        while _LEFT.at("[0]").exists():
            display = t'{{Tags:["{self._tag}","{KEPT}"],{_LOOKS:raw},text:{self._text:paste}}}'
            change(t"summon minecraft:text_display ~ ~0.5 ~ {display:raw}", context=_at_the_first())
            _LEFT.at("[0]").remove()
        self._lease.close()

    def _list_the_spots(self) -> None:
        _LEFT.assign([])
        _LEFT.assign(self._spots)

    def _hold_the_chunks(self) -> bool:
        have_arrived, first = True, _LEFT.at("[0]")
        # An alarm rings after the clock has moved on, so the allowance would not count what this tick has forced.
        may_force = game_time() != query(t"data get {ALLOWANCE:raw}.forced_at") + 1
        self._list_the_spots()
        while first.exists():
            if not query(t"execute if loaded ~ ~ ~", context=_at_the_first()):
                x, _, z = _coordinates(first)
                if may_force:
                    self._lease._force(t"{first.at('dimension'):paste}", x, z)
                have_arrived = False
            first.remove()
        return have_arrived


def _coordinates(spot: Stored) -> tuple[int, int, int]:
    return query(t"data get {spot}.x"), query(t"data get {spot}.y"), query(t"data get {spot}.z")


def _at_the_first() -> Template:
    dimension, x, y, z = (_LEFT.at(f"[0].{key}") for key in ("dimension", "x", "y", "z"))
    return t"in {dimension:paste} positioned {x:paste} {y:paste} {z:paste}"


def _describe(place: Place) -> None:
    block = Block.of(place)
    _SPOT.assign({})
    for key, number in (("x", block.x), ("y", block.y), ("z", block.z)):
        store(int, _SPOT.at(key), number)
    change(t'data modify {_SPOT}.dimension set value "{pasted_id(block.dimension):raw}"')


@shared
def _describe_the_command() -> None:
    _SPOT.assign({})
    for axis, key in enumerate(("x", "y", "z")):
        store(int, _SPOT.at(key), query(t"data get {SOURCE}.Pos[{axis}]"))
    _SPOT.at("dimension").assign(SOURCE.at("Dimension"))
