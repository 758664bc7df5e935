"""Places where an item appears again and again during a round."""

import zlib
from collections.abc import Callable
from string.templatelib import Template
from typing import Any

from mgc import Entities, Game, Item, ItemId, Place, Text, Vec, cancel, seconds, sleep, start
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.rounds import Arena
from mgc.kit.common.parts import Places, at_each, bound, checked_places, set_of
from mgc.lang.items import as_item
from mgc.lang.storage import snbt
from mgc.lib.inventory.drops import PICK_UP_DELAY
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import (
    CompileError,
    between,
    build_time,
    change,
    context_of,
    namespace,
    require,
    selects,
)
from mgc.minecraft.releases.item_components import default_components

__library__ = "shared"

_SECOND = seconds(1)
_FRESH = "mgc.generated"
_ABOVE = Vec(0, 2, 0)


def _labels(_: Game) -> Entities[Any]:
    return set_of("GeneratorLabel_", "text_display", {"billboard": "center"})


class _Clock(AddOn):
    """The one task that runs all of an arena's generators, since each task costs commands on every busy tick."""

    now: int = 0
    has_dropped: bool = False

    def __init__(self, _: Game) -> None:
        super().__init__()

    def _require_an_arena(self) -> None:
        """Its generators say so."""

    def _attach(self, arena: Arena[Any]) -> None:
        super()._attach(arena)
        self._generators = tuple(part for part in arena._arena_add_ons.parts if isinstance(part, Generator))

    def _started(self) -> None:
        start(self._run())

    def _closing(self) -> None:
        cancel(self._run)

    async def _run(self) -> None:
        await sleep(1)  # The labels are up by then.
        self.now = 1
        while True:
            soonest = self.now + _SECOND
            for generator in self._generators:
                if self.now >= generator._next_look:
                    generator._look()
                soonest = min(soonest, generator._next_look)
            if self.has_dropped:
                self.has_dropped = False
                self._arena._map.grounds.claim_items(_FRESH)
            await sleep(soonest - self.now)
            self.now = soonest


class Generator(AddOn):
    """Drops `count` of an item at each place, every `interval` ticks of a round, while fewer than `cap` lie there.

    `label` floats above each place, with the countdown. A function there takes the seconds left, and gives the text.
    """

    interval: int = _SECOND
    """It can be assigned during the round, and 0 pauses the generator. The ticks that have passed still count."""
    _waited: int = 0
    _last_look: int = 0
    _next_look: int = 0
    _next_label: int = 0

    def __init__(
        self,
        item: Item | ItemId,
        at: Places,
        interval: int,
        *,
        count: int = 1,
        cap: int = 64,
        label: Text | Callable[..., Text] | None = None,
    ) -> None:
        super().__init__()
        if not all(isinstance(number, int) for number in (interval, count, cap)):
            raise CompileError("a generator's interval, count and cap are whole numbers", "Write `seconds(1.5)`.")
        self._item = as_item(item)
        stack: Any = (default_components(self._item.id) | self._item._components)["minecraft:max_stack_size"]
        self._count, self._cap = int(between(count, 1, stack, "the count")), int(between(cap, 1, 6400, "the cap"))
        self.interval = int(between(interval, 0, 2**30, "the interval"))
        self.at, self._label = checked_places(at), label
        self._clock = require(_Clock)
        if label is not None:
            self._labels = require(_labels)

    def _attach(self, arena: Arena[Any]) -> None:
        super()._attach(arena)
        self._label = bound(self._label, arena)

    @property
    def _tag(self) -> Template:
        return t"{namespace()}.generator.{self._state_key}"

    def _started(self) -> None:
        if self._label is not None:
            at_each(self.at, lambda place: change(t"tag {self._labels.spawn(place, _ABOVE)} add {self._tag:raw}"))

    def _look(self) -> None:
        """It looks at least once a second, to notice a new interval."""
        clock = self._clock
        if self.interval > 0:
            self._waited += clock.now - self._last_look
            if self._waited >= self.interval:
                self._waited, clock.has_dropped = 0, True
                at_each(self.at, self._drop_at)
        step = (self.interval - self._waited - 1) % _SECOND + 1 if self.interval > 0 else _SECOND
        self._last_look, self._next_look = clock.now, clock.now + step
        if self._label is not None and (self.interval >= _SECOND or clock.now >= self._next_label):
            self._next_label = clock.now + _SECOND
            self._show()

    def _drop_at(self, place: Place) -> None:
        change(t"function {_dropping(self)}", context=context_of(place))

    def _show(self) -> None:
        for label in self._labels.where(lambda label: selects(label, t"tag={self._tag:raw}")):
            left = (max(self.interval - self._waited, 0) + _SECOND - 1) // _SECOND
            if callable(self._label):
                label.update(text=self._label(left))
            elif self.interval > 0:
                label.update(text=t"{self._label}\nin {left:yellow} s")
            else:
                label.update(text=self._label)


@build_time
def _dropping(generator: Generator) -> str:
    item = generator._item
    stack = {"id": item.id, "count": generator._count, "components": item._marked_components()}
    data = snbt({"Item": stack, "PickupDelay": PICK_UP_DELAY, "Tags": [_FRESH]})
    summon = f"summon minecraft:item ~ ~ ~ {data}"
    pile, lying = "#mgc.pile <ns>.local", "@e[type=minecraft:item,dx=2,dy=4,dz=2]"
    return raw_function(
        f"generate/{zlib.crc32(f'{data}{generator._cap}'.encode()):08x}",
        "# Drops an item, unless enough lie here or just below",
        f"scoreboard players set {pile} 0",
        f"execute store result score {pile} positioned ~-1.5 ~-4 ~-1.5 if items entity {lying} contents {item._test}",
        f"execute if score {pile} matches ..{generator._cap - 1} if loaded ~ ~ ~ run {summon}",
    )
