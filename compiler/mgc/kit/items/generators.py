"""Places where an item appears again and again during a round."""

import zlib
from collections.abc import Callable
from string.templatelib import Template
from typing import Any

from mgc import Entities, Game, Item, ItemId, Loot, Place, Text, Vec, cancel, seconds, sleep, start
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
_OLDER = "mgc.older"
_ABOVE = Vec(0, 2, 0)
_MOST_DRAWS = 64


def _stack_size(item: Item) -> Any:
    return (default_components(item.id) | item._components)["minecraft:max_stack_size"]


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

    A `Loot` is drawn `count` times, and any items count towards its `cap`.
    `label` floats above each place, with the countdown. A function there takes the seconds left, and gives the text.

    The cap counts what lies within 1.5 blocks to each side, down to 4 blocks below. Items despawn after five minutes,
    as usual. An optional landmark that is not placed is passed over.
    """

    interval: int = _SECOND
    """Holds the ticks between drops.

    It can be assigned during the round, and 0 pauses the generator. The ticks that have passed still count.
    """
    _waited: int = 0
    _last_look: int = 0
    _next_look: int = 0
    _next_label: int = 0

    def __init__(
        self,
        item: Item | ItemId | Loot,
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
        given: Any = item  # mypy would take long to narrow every id.
        self._source: Item | Loot = given if isinstance(given, Loot) else as_item(given)
        stack = _MOST_DRAWS if isinstance(self._source, Loot) else _stack_size(self._source)
        self._count, self._cap = int(between(count, 1, stack, "the count")), int(between(cap, 1, 6400, "the cap"))
        self.interval = int(between(interval, 0, 2**30, "the interval"))
        self.at = checked_places(at)
        """Holds the places where it drops its items."""
        self._label = label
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


def _summoning(item: Item, count: int) -> list[str]:
    stack = {"id": item.id, "count": count, "components": item._marked_components()}
    return [f"summon minecraft:item ~ ~ ~ {snbt({'Item': stack, 'PickupDelay': PICK_UP_DELAY, 'Tags': [_FRESH]})}"]


def _drawing(loot: Loot, count: int) -> list[str]:
    here, still = "type=minecraft:item,distance=..0.01", f"Motion:[0d,0d,0d],PickupDelay:{PICK_UP_DELAY}s"
    draws = Loot(loot, rolls=count)._file()
    return [
        f"tag @e[{here}] add {_OLDER}",
        f"loot spawn ~ ~ ~ loot {draws}",
        "# mgc: ignore[entity-nbt] only data keeps an item from hopping off a ledge",
        f'execute as @e[{here},tag=!{_OLDER}] run data merge entity @s {{Tags:["{_FRESH}"],{still}}}',
        f"tag @e[{here}] remove {_OLDER}",
    ]


@build_time
def _dropping(generator: Generator) -> str:
    source, count = generator._source, generator._count
    test = "*" if isinstance(source, Loot) else source._test
    lines = _drawing(source, count) if isinstance(source, Loot) else _summoning(source, count)
    pile, lying = "#mgc.pile <ns>.local", "@e[type=minecraft:item,dx=2,dy=4,dz=2]"
    return raw_function(
        f"generate/{zlib.crc32(f'{lines}{generator._cap}'.encode()):08x}",
        "# Drops items, unless enough lie here or just below",
        f"scoreboard players set {pile} 0",
        f"execute store result score {pile} positioned ~-1.5 ~-4 ~-1.5 if items entity {lying} contents {test}",
        f"execute if score {pile} matches {generator._cap}.. run return 0",
        "execute unless loaded ~ ~ ~ run return 0",
        *lines,
    )
