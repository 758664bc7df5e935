"""Players and mobs as one kind, for rules that treat them alike."""

from collections.abc import Callable

from mgc import Entity, Game, Group, Player, Text, players
from mgc.lang.declarations import current
from mgc.lang.primitives import fill_defaults
from mgc.lowlevel import change, namespace, require, resource_id, selects, show
from mgc.minecraft.releases import tables

__library__ = "inline"

_EXECUTOR = "mgc.executor"
_ADDRESSED = "mgc.addressed"
_NEW_AND_LIFELESS = ("_boat", "_raft", ":cushion")
"""Any other type that is newer than the table of entities is taken for a mob."""


class Creature(Entity):
    """Any player or mob. A subclass declares `saved` fields, and needs no `Entities`: see a player or an entity as it.

    Players always have the fields. A mob has them from `enlist` on, and until then fails a test such as `c.n > 0`.
    """

    _is_internal = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._is_internal = True

    @classmethod
    def _selected_type(cls) -> str:
        require(_add_living_tag)
        return f"#{namespace()}:mgc/living"

    @property
    def is_mob(self) -> bool:
        """Tells whether it is a mob, and no player."""
        return not selects(self, "type=minecraft:player")

    @property
    def _is_ghost(self) -> bool:
        """Whether it is a player in spectator mode."""
        return selects(self, "gamemode=spectator")

    def _enlist(self) -> None:
        fill_defaults(self)

    def kill(self) -> None:
        """Kills it, whatever its totem, effects or game mode."""
        change(t"kill {self}")

    def tell(self, text: Text) -> None:
        """Sends it a line of chat if it is a player."""
        self._if_player(lambda player: player.tell(text))

    def actionbar(self, text: Text) -> None:
        """Shows text above its hotbar if it is a player."""
        self._if_player(lambda player: player.actionbar(text))

    def _if_player(self, act: Callable[[Group[Player]], object]) -> None:
        """A tag spares the search by id that `player` takes."""
        change(t"tag {self} add {_ADDRESSED}")
        act(players().where(lambda p: selects(p, f"tag={_ADDRESSED}")))
        change(t"tag {self} remove {_ADDRESSED}")

    def _emit_sound(self, name: str) -> None:
        """Everyone within 16 blocks hears it."""
        show(t"playsound {resource_id(name, 'sound_event')} player @a ~ ~ ~", context=t"at {self}")


def creatures[C: Creature](member: type[C], /) -> Group[C]:
    """Every loaded player and mob that is alive. Narrow it with `near`, or the game looks through the whole world."""
    return Group(member, lambda _: True)


def executor[C: Creature](member: type[C], /) -> C | None:
    """Whoever runs the exported function, if that is a living player or mob. Call it outside any loop."""
    change(t"tag @s add {_EXECUTOR}")
    found = creatures(member).where(lambda c: selects(c, f"tag={_EXECUTOR}")).first()
    change(t"tag @s remove {_EXECUTOR}")
    return found


def _add_living_tag(game: Game) -> None:
    if version := current().version:
        described = tables.properties(version, "entities")
        living = (
            kind
            for kind in tables.registry(version, "entity_type") or ()
            if (described[kind][2] if kind in described else not kind.endswith(_NEW_AND_LIFELESS))
        )
        game.add_json("tags/entity_type", "mgc/living", {"values": sorted(living)})
