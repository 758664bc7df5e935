"""A player's name as a string. The game notes it when they log in, under their id."""

from typing import TYPE_CHECKING

from mgc.lang.carrier import copy_name, head
from mgc.lang.declarations import namespace, shared
from mgc.lang.game import Game, require
from mgc.lang.primitives import as_string, change, id_of, query
from mgc.lang.storage import SCRATCH, Stored

if TYPE_CHECKING:
    from mgc.lang.players import Player

__library__ = "inline"

KNOWN = Stored("players").at("known")
"""Each has `uuid` and `id`, and may have `name`, and a `team` to go back on."""
_NAME = SCRATCH.at("name_of")
_HIDDEN = {"slot": "saddle", "equip_sound": {"sound_id": "minecraft:item.armor.equip_generic", "range": 0.0}}
"""A sound with no range is sent to nobody."""


def remember_names(game: Game) -> None:
    """A game that requires this notes each player's name, even if it saves nothing else about them."""
    modifier = {"type": "minecraft:set_components", "components": {"minecraft:equippable": _HIDDEN}}
    game.add_json("loot_table", "mgc/hidden_head", head(modifier))


def name_of(player: Player) -> str:
    require(remember_names)
    _NAME.assign("")
    change(t"data modify {_NAME} set from {KNOWN}[{{id:{id_of(player)}}}].name")
    if len(_NAME) == 0:
        _read(player)
    return as_string(_NAME)


def name_or_none(player: Player | None) -> str:
    return "None" if id_of(player) == 0 else name_of(player)  # type: ignore[arg-type]


@shared
def _read(player: Player) -> None:
    """Until a newcomer's chunk has loaded, the head goes into the one slot of theirs that no screen shows."""
    copy_name(player, _NAME)
    if len(_NAME) == 0 and not query(t"execute if items entity {player} saddle *"):
        change(t"loot replace entity @s saddle loot {namespace()}:mgc/hidden_head", context=t"as {player}")
        change(
            t'data modify {_NAME} set from entity {player} equipment.saddle.components."minecraft:profile".name',
            costly="only an item's data has a name as text",
        )
        change(t"item replace entity {player} saddle with minecraft:air")
