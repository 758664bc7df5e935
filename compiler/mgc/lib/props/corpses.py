"""Bodies that lie where players in costume died."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import ClassVar

from mgc.lang.entities import Entity, class_tags
from mgc.lang.players import Group, Player
from mgc.lang.primitives import call_for, listen
from mgc.lang.state import State
from mgc.lang.waiting import GuardedWatcher
from mgc.lib.blocks.floors import settle
from mgc.lib.entities.entity_sets import Entities
from mgc.lib.events.handlers import Flag
from mgc.lib.props.aliases import Alias
from mgc.lib.props.costumes import CAPTION, Masked, dress
from mgc.lowlevel import build_time, change, id_of, namespace, query, shared

__library__ = "inline"


class Corpse(Entity):
    """A `Corpse` is a body on the ground that players can click. It carries the alias that its player wore."""

    kind = "interaction"
    """Names its entity type, which is the invisible box that takes clicks."""
    data: ClassVar = {
        "width": 1.6,
        "height": 0.7,
        "response": True,
        "Passengers": [{"id": "minecraft:text_display", **CAPTION, "view_range": 0.6}],
    }
    """Holds the size of that box, and the name that floats over it."""
    alias: Alias = Alias()
    """Holds the alias that its player wore."""


class CorpseBody(Entity):
    """It lies face down. A sleeper's box is so small that clients stop drawing it at 13 blocks. This is drawn at 38."""

    kind = "mannequin"
    data: ClassVar = {
        "pose": "swimming",
        "immovable": True,
        "hide_description": True,
        "Invulnerable": True,
        "Silent": True,
    }


@build_time
def _clicks() -> Flag:
    predicate = {
        "minecraft:entity_type": "minecraft:interaction",
        "minecraft:nbt": f'{{Tags:["{class_tags(Corpse)[0]}"]}}',
    }
    entity = {"type": "minecraft:entity_properties", "entity": "this", "predicate": predicate}
    return Flag("corpse", {"trigger": "minecraft:player_interacted_with_entity", "conditions": {"entity": entity}})


class _Clicks[P: Player](GuardedWatcher):
    def __init__(self, corpses: Entities[Corpse], group: Group[P], handler: Callable[[P, Corpse], object]) -> None:
        flag = _clicks()

        def look() -> None:
            for player in group.where(flag.is_raised):
                flag.lower(player)
                for corpse in corpses:
                    clicker = query(t"scoreboard players get @s {namespace()}.id", context=t"as {corpse} on target")
                    if clicker == id_of(player):
                        change(
                            t"data remove entity {corpse} interaction",
                            costly="once a click, and only data can forget it",
                        )
                        call_for(handler, player, corpse)

        super().__init__(look, lambda: group.where(flag.is_raised))
        self.flag, self.group = flag, group

    def __enter__(self) -> None:
        self.flag.lower(self.group)
        listen(self)


class Corpses(State):
    """Owns the corpses, which go after an arena's round, or on `clear`. A game has one `Corpses`."""

    def __init__(self) -> None:
        super().__init__()
        self.all = Entities(Corpse)
        """Is the set of all its corpses."""
        self._bodies = Entities(CorpseBody)

    @shared
    def drop(self, player: Masked) -> Corpse:
        """Lays a corpse on the ground below a player, in their alias, and gives it."""
        corpse, text = self.all.spawn(player), player.alias.text
        corpse.alias = player.alias
        settle(corpse)
        change(
            t"data modify entity @s text set from {text}",
            context=t"as {corpse} on passengers",
            costly="only data sets a display's text",
        )
        dress(self._bodies.spawn(corpse), player.alias.color)
        return corpse

    def on_use[P: Player](
        self, group: Group[P], handler: Callable[[P, Corpse], object]
    ) -> AbstractContextManager[None]:
        """Calls `handler(player, corpse)` on a right click, inside its `with` block. Holding the button repeats it."""
        return _Clicks(self.all, group, handler)

    def clear(self) -> None:
        """Removes all its corpses."""
        self.all.clear()
        self._bodies.clear()
