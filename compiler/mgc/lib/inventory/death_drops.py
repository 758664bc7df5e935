"""Takes what a player drops by dying out of the world again, before anyone sees it. That needs no game rule."""

from mgc.lang.carrier import Carrying
from mgc.lang.game import Game
from mgc.lang.items import Item, marks_pattern
from mgc.lang.players import Player
from mgc.lang.primitives import seen_as
from mgc.lib.inventory.stacks import ANYWHERE, STACKS, hand_over
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import RawScore, Stored, change, id_of, query, require, shared
from mgc.minecraft.releases import slots

__library__ = "inline"

_DROPS = Stored("saved.death_drops")
_ALIVE = RawScore("alive", "minecraft.custom:minecraft.time_since_death")
_SPARES_SOME, _SPARES_ALL = 1, 2
_ARMOR = {"head": "head", "chest": "chest", "legs": "leg", "feet": "foot"}


class _Gatherer(Player):
    spares: int = 0


def spilled_items(_: Game) -> list[Item]:
    """Those that are left on the ground all the same."""
    return []


def _install(game: Game) -> None:
    spares, scratch = "<ns>.mgc._Gatherer.spares", "storage <ns>:mgc scratch.drops"
    worn = (
        f"execute if items entity @s contents #minecraft:{tag}_armor"
        f" run data modify {scratch}.stack.Slot set value {slots.EQUIPMENT[slot]}"
        for slot, tag in _ARMOR.items()
    )
    take = raw_function(
        "death_drops/take",
        "# Lists and removes an item, if a player has just dropped it by dying",
        "execute on origin run return 0",
        *(f"execute if items entity @s contents {item._test} run return 0" for item in require(spilled_items)),
        "# mgc: ignore[entity-nbt] only data has an item's age and its stack",
        f"data modify {scratch}.item set from entity @s",
        f"execute unless data {scratch}.item{{Age:0s,PickupDelay:40s}} run return 0",
        f"execute unless score #mgc.spares <ns>.local matches {_SPARES_ALL} unless items entity @s contents"
        f" *[minecraft:custom_data~{marks_pattern(keep=True)}] run return run kill @s",
        f"data modify {scratch}.stack set from {scratch}.item.Item",
        f"data modify {scratch}.stack.Slot set value {ANYWHERE}",
        *worn,
        "kill @s",
        "# What they wore is dropped last, and goes back on before any spare piece.",
        f"execute if data {scratch}.stack{{Slot:{ANYWHERE}}}"
        f" run return run data modify {scratch}.stacks append from {scratch}.stack",
        f"data modify {scratch}.stacks prepend from {scratch}.stack",
    )
    keep = raw_function(
        "death_drops/keep", f"$data modify storage <ns>:mgc {_DROPS.path}.p$(id) append from {scratch}.stacks[]"
    )
    reward = raw_function(
        "death_drops/gather",
        "# The game reports the last blow once the player has dropped their things",
        "advancement revoke @s only <self>",
        f"execute unless entity @s[scores={{{_ALIVE.objective()}=0,{spares}=1..}}] run return 0",
        f"scoreboard players operation #mgc.spares <ns>.local = @s {spares}",
        f"data modify {scratch} set value {{stacks:[]}}",
        f"execute store result {scratch}.id int 1 run scoreboard players get @s <ns>.id",
        f"execute positioned ~ ~1 ~ as @e[type=minecraft:item,distance=..1.1] run function {take}",
        f"execute if data {scratch}.stacks[0] run function {keep} with {scratch}",
    )
    criteria = {"hurt": {"trigger": "minecraft:entity_hurt_player"}}
    game.add_json("advancement", "mgc/death_drops/gather", {"criteria": criteria, "rewards": {"function": reward}})


def gather_drops(player: Player, spares_all: bool) -> None:
    """Until `forget_drops`. Unless it spares all, it keeps only items with `keep=True`, and destroys the rest."""
    require(_install)
    change(t"data remove {_DROPS}.p{id_of(player)}")
    seen_as(_Gatherer, player).spares = _SPARES_ALL if spares_all else _SPARES_SOME


def forget_drops(player: Player) -> None:
    seen_as(_Gatherer, player).spares = 0
    change(t"data remove {_DROPS}.p{id_of(player)}")


@shared
def has_drops(player: Player) -> bool:
    return query(t"execute if data {_DROPS}.p{id_of(player)}") > 0


@shared
def return_drops(player: Player) -> None:
    """They must be alive, in a chunk that is loaded. What does not fit waits for their next death."""
    if has_drops(player):
        change(t"data modify {STACKS} set from {_DROPS}.p{id_of(player)}")
        change(t"data remove {_DROPS}.p{id_of(player)}")
        with Carrying(player):
            hand_over(player, STACKS)
        if STACKS.at("[0]").exists():
            change(t"data modify {_DROPS}.p{id_of(player)} set from {STACKS}")
