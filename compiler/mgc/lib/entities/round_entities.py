"""Tells the entities that a round brings from the world's own, and removes the former without a trace.

Whatever exists when the watch begins is the world's. Each later entity is judged once, when it is first seen.
"""

from string.templatelib import Template

from mgc.lang.game import Game
from mgc.lang.players import Group, Player, players
from mgc.lang.state import State, counted, saved
from mgc.lib.entities.entity_tests import passing
from mgc.lib.inventory.thrown_items import FARTHEST_TOSS
from mgc.lib.support.arena_count import MOST_ARENAS
from mgc.lib.support.bystander_marks import KEPT_OFF
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import (
    SCRATCH,
    Stored,
    build_time,
    change,
    instance_number,
    namespace,
    query,
    require,
    selects,
    shared,
)
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST

__library__ = "inline"

KEPT = "mgc.kept"
"""The tag of an entity that some pack looks after itself. No round takes it for its own."""
OF_THE_MAP = "map"
"""With the namespace before it and the arena's number after it, the tag of an entity from a map file."""
VOID = -2200
"""Below the deepest dimension that a world can have."""
DYING = "{Health:0f,DeathTime:19s}"
"""A mob with this data is removed on its next tick. It has not died, so it drops nothing."""

BYSTANDERS = "mgc.bystanders"
"""The tag of what someone who is in no game has thrown, or dropped by dying."""
_IN_NO_GAME = "tag=!mgc.playing"
_LONGEST_BETWEEN_LOOKS = 25
_STRAYS, _BETWEEN_SEARCHES = "litter/strays", 32
_ANY_TYPE = "a round can bring in an entity of any type"
_AGELESS = -32768
"""An item of this age neither despawns nor merges with another."""
_GRAVE = SCRATCH.at("grave")
_RANGE, _ARM = 96, 6
"""How far what a player throws or shoots can get between two looks, and how far they can reach."""
_NEW, _NEAR, _JUDGED, _OLDER = range(4)
_OUT_OF_REACH, _TICKS_OUT_OF_REACH = 16, 30
_NEAR_BYSTANDERS = f"@a[{_IN_NO_GAME},distance=..{_OUT_OF_REACH}]"
_LASTING_OBJECTIVES = Stored("objectives.lasting")
_MONSTERS = ("#undead", "#raiders", "creeper", "spider", "slime", "magma_cube")
_ENTITY_TAGS = {
    "scenery": ("player", "marker", "interaction", "block_display", "item_display", "text_display"),
    "hazards": ("tnt", "area_effect_cloud", "#arrows", *_MONSTERS),
    "loose": ("item", "experience_orb", "#arrows", "tnt", "falling_block"),
    "shedders": ("chicken", "armadillo", "turtle"),
    "hatchlings": ("turtle", "sniffer"),
}
_SHED = ("#minecraft:eggs", "minecraft:armadillo_scute", "minecraft:turtle_scute")
_FIXTURES = ("armor_stand", "item_frame", "glow_item_frame", "painting", "end_crystal")
_CONVERTING = (
    *("villager", "zombie_villager", "zombie", "husk", "skeleton", "pig", "piglin", "piglin_brute", "hoglin"),
    *("tadpole", "mooshroom", "slime", "magma_cube"),
)
"""What these turn into, or split into, is a new entity that has their tags but not their scores."""


@build_time
def is_scenery(kind: str) -> bool:
    """Of an entity type, or of none. No round takes these for its own, and they go without a trace."""
    return kind.removeprefix("minecraft:") in ("", *_ENTITY_TAGS["scenery"])


def _add_tags(game: Game) -> None:
    for name, kinds in _ENTITY_TAGS.items():
        values = [f"{'#' * kind.startswith('#')}minecraft:{kind.lstrip('#')}" for kind in kinds]
        game.add_json("tags/entity_type", f"mgc/{name}", {"values": values})
    known = sorted(tables.registry(LATEST, "entity_type") or ())
    vehicles = [kind for kind in known if kind.endswith(("boat", "raft", "minecart"))]
    placed = [{"id": kind, "required": False} for kind in (*vehicles, *(f"minecraft:{kind}" for kind in _FIXTURES))]
    game.add_json("tags/entity_type", "mgc/placed", {"values": placed})
    game.add_json("tags/item", "mgc/placed", {"values": placed})
    game.add_json("tags/item", "mgc/shed", {"values": list(_SHED)})
    changing = [f"#{game.namespace}:mgc/placed", *(f"minecraft:{kind}" for kind in _CONVERTING)]
    game.add_json("tags/entity_type", "mgc/changing", {"values": changing})
    conditions = {"items": [{"items": f"#{game.namespace}:mgc/placed"}]}
    criterion = {"trigger": "minecraft:inventory_changed", "conditions": conditions}
    game.add_json("advancement", "mgc/may_place", {"criteria": {"carries": criterion}})


def _add_slimes(game: Game) -> None:
    values = ["minecraft:slime", "minecraft:magma_cube", {"id": "minecraft:sulfur_cube", "required": False}]
    game.add_json("tags/entity_type", "mgc/slimes", {"values": values})


@build_time
def vanishing() -> str:
    """A function that removes its executor, with no drops, no death message and no smaller slimes."""
    require(_add_slimes)
    return raw_function(
        "litter/vanish",
        "# Removes an entity under the world, where what it holds falls out",
        "execute on passengers run ride @s dismount",
        "ride @s dismount",
        "effect clear @s",
        f"execute at @s run tp @s ~ {VOID} ~",
        "# mgc: ignore[entity-nbt] only data stops a slime from splitting",
        "execute if entity @s[type=#<ns>:mgc/slimes] run data merge entity @s {Size:0}",
        "# mgc: ignore[entity-nbt] only data removes a mob without its death",
        f"data merge entity @s {DYING}",
        "kill @s",
        "execute at @s run kill @e[type=minecraft:item,distance=..4]",
    )


@build_time
def _removing_strays() -> str:
    anything = "type=!#<ns>:mgc/scenery"
    why = f"# mgc: ignore[unbounded-selector] {_ANY_TYPE}"
    each_arena = (
        f"execute unless score #mgc.watch{number} <ns>.local matches 1"
        f" as @e[{anything},tag=<ns>.brought{number}] run function {vanishing()}"
        for number in range(1, MOST_ARENAS + 1)
    )
    return raw_function(
        _STRAYS,
        "# Removes what a round has left in chunks that were not loaded when it ended, as they load",
        f"schedule function <self> {_BETWEEN_SEARCHES}t",
        why,
        f"execute unless entity @e[{anything},tag=<ns>.brought,limit=1] run return 0",
        *(line for search in each_arena for line in (why, search)),
    )


def stop_removing_strays() -> None:
    change(t"schedule clear {namespace()}:mgc/{_STRAYS:raw}")


@build_time
def _noting_who_may_place() -> str:
    """Nothing tells who has placed a boat, but it cannot be someone who has carried none."""
    grant = "<ns>:mgc/placed run advancement grant @s only <ns>:mgc/may_place"
    return raw_function(
        "litter/note_carriers",
        "# Notes who carries a boat, an armour stand or the like. The game adds those who get one later",
        "advancement revoke @a only <ns>:mgc/may_place",
        *(f"execute as @a if items entity @s {slots} #{grant}" for slots in ("container.*", "weapon.offhand")),
    )


@build_time
def _judging() -> str:
    not_brought = ",".join(f"tag=!<ns>.brought{number}" for number in range(1, MOST_ARENAS + 1))
    has_bred = raw_function(
        "litter/has_bred",
        "# Tells whether a mob has just had a baby, which sets its age to 6000",
        "# mgc: ignore[entity-nbt] only data has an item's age",
        "execute unless data entity @s Age run return 0",
        "# mgc: ignore[entity-nbt] only data has an item's age",
        "execute store result score #mgc.delay <ns>.local run data get entity @s Age",
        f"return run execute if score #mgc.delay <ns>.local matches {6000 - 2 * _LONGEST_BETWEEN_LOOKS}..6000",
    )
    is_a_baby = passing("baby", flags={"is_baby": True})
    return raw_function(
        "litter/judge",
        "# Tells whether the round has brought a new entity",
        f"execute if entity @s[tag={KEPT}] run return 0",
        "scoreboard players set #mgc.theirs <ns>.local 0",
        "execute if entity @s[type=minecraft:item] on origin"
        f" store success score #mgc.theirs <ns>.local if entity @s[type=minecraft:player,{_IN_NO_GAME}]",
        f"execute if score #mgc.theirs <ns>.local matches 1 run tag @s add {BYSTANDERS}",
        f"execute if entity @s[tag={BYSTANDERS}] run return 0",
        "execute on origin if entity @s[type=minecraft:player] run return run execute if entity @s[tag=<ns>.member]",
        "# A pet comes from any distance, and a bee from its hive.",
        "execute on owner if entity @s[type=minecraft:player] run return 0",
        "# That finds no owner who is offline.",
        "# mgc: ignore[entity-nbt] only data names an owner who is offline",
        "execute if entity @s[type=!minecraft:item] if data entity @s Owner if data entity @s Health run return 0",
        "# mgc: ignore[entity-nbt] only data names a bee's hive",
        "execute if entity @s[type=minecraft:bee] if data entity @s hive_pos run return 0",
        "# A player can place a boat wherever they have respawned, before they are fetched.",
        "execute if entity @s[type=#<ns>:mgc/placed] on passengers"
        " if entity @s[tag=<ns>.member,advancements={<ns>:mgc/may_place=true}] run return 1",
        "execute unless entity @s[tag=<ns>.suspect] run return 0",
        "execute if entity @s[type=#<ns>:mgc/hazards] run return 1",
        f"execute if entity @s[type=#<ns>:mgc/hatchlings,{is_a_baby}] run return 0",
        f"execute at @s[{is_a_baby}] as @e[type=!#<ns>:mgc/scenery,type=!#<ns>:mgc/loose,tag=!{KEPT},{not_brought},"
        f"distance=..{_ARM}] if function {has_bred} run return 0",
        "execute if items entity @s contents #<ns>:mgc/shed at @s"
        f" if entity @e[type=#<ns>:mgc/shedders,tag=!{KEPT},{not_brought},distance=..{_ARM}] run return 0",
        f"execute if entity @s[type=#<ns>:mgc/placed] at @s if entity @a[tag=<ns>.member,distance=..{_ARM}] unless"
        f" entity @a[tag=!<ns>.member,advancements={{<ns>:mgc/may_place=true}},distance=..{2 * _ARM}] run return 1",
        "# Someone who cannot touch a block has not mined it.",
        f"execute at @s[type=minecraft:item] as @p[gamemode=!spectator] if entity @s[tag=<ns>.{KEPT_OFF}] run return 1",
        f"execute at @s as @p[distance=..{_ARM},gamemode=!spectator] unless entity @s[tag=<ns>.member] run return 0",
        "return 1",
    )


class _Bystander(Player):
    ticks_alive: int = counted("minecraft.custom:minecraft.time_since_death", 1)


@shared
def spare_death_drops() -> None:
    """They have no thrower, and their owner may have respawned far away by now."""
    for player in players(_Bystander).where(
        lambda p: selects(p, _IN_NO_GAME) and p.ticks_alive <= _LONGEST_BETWEEN_LOOKS
    ):
        _GRAVE.remove()
        change(
            t"data modify {_GRAVE} set from entity {player} LastDeathLocation",
            costly="once a death, whose place is only in the data",
        )
        if _GRAVE.exists():
            x, y, z = (_GRAVE.at(f"pos[{axis}]") for axis in range(3))
            grave = (
                t"in {_GRAVE.at('dimension'):paste} positioned {x:paste} {y:paste} {z:paste} positioned ~-10 ~-16 ~-10"
            )
            scattered = t"dx=20,dy=20,dz=20"
            items = t"{grave:raw} as @e[type=minecraft:item,{scattered:raw}] if function {_is_a_death_drop()}"
            change(t"tag @s add {BYSTANDERS}", context=items)
            change(t"tag @e[type=minecraft:experience_orb,{scattered:raw}] add {BYSTANDERS}", context=grave)


@build_time
def _is_a_death_drop() -> str:
    return raw_function(
        "litter/is_a_death_drop",
        "# Tells whether a player has just dropped an item by dying. What a block or a mob drops waits only 10 ticks",
        "execute on origin run return 0",
        "# mgc: ignore[entity-nbt] only data has an item's pickup delay",
        "execute store result score #mgc.delay <ns>.local run data get entity @s PickupDelay",
        "return run execute if score #mgc.delay <ns>.local matches 11..40",
    )


@build_time
def _ageing_again() -> str:
    return raw_function(
        "litter/age_again",
        "# Gives an item that was withheld its age back",
        "# mgc: ignore[entity-nbt] only data has an item's age",
        "execute store result entity @s Age short 1 run scoreboard players get @s <ns>.local",
        "tag @s remove <ns>.ageless",
    )


@build_time
def _withholding() -> str:
    stop_ageing = raw_function(
        "litter/stop_ageing",
        "# Keeps an item from despawning while its owner cannot have it, and from merging into a round's stack",
        "# mgc: ignore[entity-nbt] only data has an item's age",
        "execute store result score @s <ns>.local run data get entity @s Age",
        f"execute if score @s <ns>.local matches {_AGELESS} run return 0",
        "# mgc: ignore[entity-nbt] only data has an item's age",
        f"data merge entity @s {{Age:{_AGELESS}s}}",
        "tag @s add <ns>.ageless",
    )
    return raw_function(
        "litter/withhold",
        "# Keeps everyone from picking an item up until after the next look",
        f"execute if entity @s[tag=!<ns>.ageless] run function {stop_ageing}",
        "# mgc: ignore[entity-nbt] only data has an item's pickup delay",
        "execute store result score #mgc.delay <ns>.local run data get entity @s PickupDelay",
        "# mgc: ignore[entity-nbt] only data has an item's pickup delay",
        f"execute if score #mgc.delay <ns>.local matches ..{_TICKS_OUT_OF_REACH - 1}"
        f" run data merge entity @s {{PickupDelay:{_TICKS_OUT_OF_REACH}s}}",
    )


@build_time
def _reserving() -> str:
    """An item that has an owner merges only with others of theirs, so it cannot swallow a bystander's either."""
    return raw_function(
        "litter/reserve",
        "# While a bystander is near one of a round's items, only the nearest of the game's players can pick it up",
        "# mgc: ignore[entity-nbt] only data says who may pick an item up",
        "execute if entity @s[tag=!<ns>.reserved] if data entity @s Owner run return 0",
        "tag @s remove <ns>.reserved",
        "# mgc: ignore[entity-nbt] only data says who may pick an item up",
        f"execute unless entity {_NEAR_BYSTANDERS} run return run data remove entity @s Owner",
        "tag @s add <ns>.reserved",
        "# mgc: ignore[entity-nbt] only data says who may pick an item up",
        "data merge entity @s {Owner:[I;0,0,0,0]}",
        "# mgc: ignore[entity-nbt] only data says who may pick an item up",
        "data modify entity @s Owner set from entity @p[tag=<ns>.away,gamemode=!spectator] UUID",
    )


class Litter(State):
    """A score marks what has been seen, since one command takes it off every entity again, loaded or not."""

    is_watching: bool = saved(False)
    has_slimes: bool = saved(False)
    """One that was killed in the last second has yet to split."""

    @property
    def _seen(self) -> Template:
        return t"{namespace()}.mgc.seen{instance_number(self)}"

    @property
    def _flag(self) -> Template:
        return t"#mgc.watch{instance_number(self)} {namespace()}.local"

    @property
    def brought(self) -> Template:
        return t"{namespace()}.brought{instance_number(self)}"

    @property
    def _native(self) -> Template:
        """The tag of the world's own mobs and vehicles, which outlasts a conversion and a rider's logging out."""
        return t"{namespace()}.native{instance_number(self)}"

    @property
    def lit_tnt(self) -> Template:
        return t"@e[type=minecraft:tnt,tag={self.brought:raw}]"

    def _note_natives(self) -> None:
        change(t"tag @e[type=#{namespace()}:mgc/changing,tag=!{self.brought:raw},tag=!{KEPT}] add {self._native:raw}")

    @property
    def _anything(self) -> str:
        require(_add_tags)
        return f"type=!#{namespace()}:mgc/scenery"

    def _marked(self, mark: int = _NEW) -> Template:
        return t"{self._anything:raw},scores={{{self._seen:raw}={mark}}}"

    def watch(self) -> None:
        """Takes all that is loaded and has not been judged for the world's own."""
        removal = t'{{command:"scoreboard objectives remove {self._seen:raw}"}}'
        change(t"data remove {_LASTING_OBJECTIVES}[{removal:raw}]")
        change(t"data modify {_LASTING_OBJECTIVES} append value {removal:raw}")
        change(t"scoreboard objectives add {self._seen:raw} dummy")
        older = t"@e[{self._anything:raw},tag=!{self.brought:raw},tag=!{KEPT}]"
        change(
            t"scoreboard players set {older:raw} {self._seen:raw} {_OLDER}",
            costly=_ANY_TYPE,
        )
        self._note_natives()
        change(t"function {_noting_who_may_place()}")
        change(t"scoreboard players set {self._flag:raw} 1")
        self.is_watching = True

    def stop(self) -> None:
        change(t"scoreboard objectives remove {self._seen:raw}")
        change(
            t"tag @e[{self._anything:raw},tag={self._native:raw}] remove {self._native:raw}",
            costly=_ANY_TYPE,
        )
        # Someone who has yet to be sent home may sit in one of the world's boats.
        ridden = t"as @a[tag={namespace()}.away] on vehicle if entity @s[tag=!{self.brought:raw}]"
        change(t"tag @s add {self._native:raw}", context=ridden)
        change(t"function {_ageing_again()}", context=t"as @e[type=minecraft:item,tag={namespace()}.ageless]")
        change(t"scoreboard players reset {self._flag:raw}")
        if self.is_watching:
            change(t"function {_removing_strays()}")
        self.is_watching, self.has_slimes = False, False

    def has_news(self) -> bool:
        """While it is watching. If so, name the places to `suspect`, and then call `judge`."""
        change(
            t"scoreboard players add @e[{self._anything:raw}] {self._seen:raw} 0",
            costly=_ANY_TYPE,
        )
        return (
            query(
                t"execute if entity @e[{self._marked():raw},limit=1]",
                costly=_ANY_TYPE,
            )
            > 0
        )

    def suspect(self, context: Template, where: Template) -> None:
        """What is new there is the round's, unless it belongs to someone outside it or lies nearest to them."""
        change(
            t"tag @e[{self._marked():raw},{where:raw}] add {namespace()}.suspect",
            context=context,
            costly=_ANY_TYPE,
        )

    def judge[P: Player](self, members: Group[P], on_site: Group[P], reach: int) -> None:
        """`on_site` leaves out the members who have respawned elsewhere, where all that loads looks new."""
        member, suspect = f"{namespace()}.member", f"{namespace()}.suspect"
        suspects = t"@e[{self._anything:raw},tag={suspect}]"
        change(t"tag {members} add {member}")
        self.suspect(t"at {on_site.where(lambda p: not p.in_mode('spectator'))}", t"distance=..{reach}")
        in_range = t"@e[{self._marked():raw},distance=..{_RANGE}]"
        change(t"scoreboard players set {in_range:raw} {self._seen:raw} {_NEAR}", context=t"at @a[tag={member}]")
        change(
            t"scoreboard players set {suspects:raw} {self._seen:raw} {_NEAR}",
            costly=_ANY_TYPE,
        )
        spare_death_drops()
        newcomers = t"@e[{self._marked(_NEAR):raw},tag=!{self._native:raw}]"
        change(
            t"tag @s add {self.brought:raw}",
            context=t"as {newcomers:raw} if function {_judging()}",
            costly=_ANY_TYPE,
        )
        change(
            t"tag @e[{self._marked(_NEAR):raw},tag={self.brought:raw}] add {namespace()}.brought",
            costly=_ANY_TYPE,
        )
        self._note_natives()
        for sign in (suspect, BYSTANDERS):
            spared = t"@e[type=minecraft:item,tag={sign},tag=!{self.brought:raw},tag=!{KEPT}]"
            change(t"scoreboard players set {spared:raw} {self._seen:raw} {_OLDER}")
        unsettled = t"@e[{self._anything:raw},scores={{{self._seen:raw}=..{_JUDGED - 1}}}]"
        change(
            t"scoreboard players set {unsettled:raw} {self._seen:raw} {_JUDGED}",
            costly=_ANY_TYPE,
        )
        change(t"tag {suspects:raw} remove {suspect}", costly=_ANY_TYPE)
        change(t"tag @a remove {member}")
        require(_add_slimes)
        if query(t"execute if entity @e[type=#{namespace()}:mgc/slimes,tag={self.brought:raw}]"):
            self.has_slimes = True

    def claim_items(self, tag: str) -> None:
        """Takes the items with a tag for the round's, and takes the tag off. They are then no news."""
        items = t"@e[type=minecraft:item,tag={tag}]"
        change(t"tag {items:raw} add {self.brought:raw}")
        change(t"tag {items:raw} add {namespace()}.brought")
        change(t"scoreboard players set {items:raw} {self._seen:raw} {_JUDGED}")
        change(t"tag {items:raw} remove {tag}")

    def tag_thrown(self, player: Player, tag: str) -> bool:
        """Tags what they have thrown since the last look, however far away it is. Tells whether there was any."""
        unseen = t"as @e[type=minecraft:item] unless score @s {self._seen:raw} matches {_NEW}.."
        change(t"tag {player} add {namespace()}.member")
        change(t"tag @s add {tag}", context=t"{unseen:raw} if function {_is_a_members()}")
        change(t"tag {player} remove {namespace()}.member")
        return query(t"execute if entity @e[type=minecraft:item,tag={tag},limit=1]") > 0

    @property
    def has_older_items(self) -> bool:
        return query(t"execute if entity @e[type=minecraft:item,scores={{{self._seen:raw}={_OLDER}}},limit=1]") > 0

    @property
    def has_brought_items(self) -> bool:
        return query(t"execute if entity @e[type=minecraft:item,tag={self.brought:raw},limit=1]") > 0

    def reserve(self) -> None:
        """Keeps bystanders from picking up the round's items."""
        items = t"type=minecraft:item,tag={self.brought:raw}"
        change(t"function {_reserving()}", context=t"as @e[{items:raw},tag={namespace()}.reserved] at @s")
        free = t"@e[{items:raw},tag=!{namespace()}.reserved,distance=..{_OUT_OF_REACH}]"
        change(t"function {_reserving()}", context=t"at @a[{_IN_NO_GAME:raw}] as {free:raw} at @s")

    def withhold[P: Player](self, members: Group[P]) -> None:
        """Keeps members from picking up the world's own items, which they would lose with the round's."""
        older = t"@e[type=minecraft:item,scores={{{self._seen:raw}={_OLDER}}},distance=..{_OUT_OF_REACH}]"
        change(t"function {_withholding()}", context=t"at {members} as {older:raw}")

    def condemn_loose(self, context: Template, where: Template) -> None:
        """Takes items, arrows, experience, lit TNT and falling blocks for the round's, not a bystander's or a map's."""
        spared = t"tag=!{BYSTANDERS},tag=!{namespace()}.{OF_THE_MAP}{instance_number(self)}"
        loose = t"@e[type=#{namespace()}:mgc/loose,{spared:raw},{where:raw}]"
        change(t"tag {loose:raw} add {self.brought:raw}", context=context)

    def condemn_tnt(self, context: Template, where: Template) -> None:
        change(t"tag @e[type=minecraft:tnt,{where:raw}] add {self.brought:raw}", context=context)

    def clear(self) -> bool:
        """Tells whether it has removed more than items. Mobs need their chunks to stay loaded for another tick."""
        change(t"kill @e[type=minecraft:item,tag={self.brought:raw}]")
        brought = t"@e[{self._anything:raw},tag={self.brought:raw}]"
        found = query(t"execute if entity {brought:raw}", costly=_ANY_TYPE)
        change(t"function {vanishing()}", context=t"as {brought:raw}", costly=_ANY_TYPE)
        return found > 0

    @property
    def _unseen(self) -> Template:
        return t"type=#{namespace()}:mgc/placed,tag=!{self._native:raw},tag=!{KEPT}"

    def condemn_vehicle(self, player: Player, context: Template, where: Template) -> None:
        """Takes a player's vehicle for the round's if it is there and not known as the world's, whoever placed it."""
        is_there = t"as {player} on vehicle {context:raw} if entity @s[{self._unseen:raw},{where:raw}]"
        change(t"tag @s add {self.brought:raw}", context=is_there)

    def clear_vehicle(self, player: Player) -> None:
        """A vehicle logs out with its rider, so the sweep after its round may have missed it, and so may every look."""
        rider = t"as {player} if entity @s[advancements={{{namespace()}:mgc/may_place=true}}]"
        change(t"tag @s add {self.brought:raw}", context=t"{rider:raw} on vehicle if entity @s[{self._unseen:raw}]")
        change(t"function {vanishing()}", context=t"as {player} on vehicle if entity @s[tag={self.brought:raw}]")


def is_near_an_item(player: Player) -> bool:
    """Whether `remove_dropped` might find anything."""
    nearby = t"@e[type=minecraft:item,distance=..{FARTHEST_TOSS},limit=1]"
    return query(t"execute if entity {nearby:raw}", context=t"at {player}") > 0


@shared
def remove_dropped(player: Player) -> None:
    """Removes what a player has thrown in the last two seconds, or dropped by dying, without any watch."""
    nearby = t"@e[type=minecraft:item,distance=..{FARTHEST_TOSS}]"
    if is_near_an_item(player):
        change(t"tag {player} add {namespace()}.member")
        change(t"kill @s", context=t"at {player} as {nearby:raw} if function {_is_dropped()}")
        change(t"tag {player} remove {namespace()}.member")


@build_time
def _is_a_members() -> str:
    return raw_function(
        "litter/is_a_members",
        "# Tells whether the marked player has thrown an item",
        "execute on origin if entity @s[tag=<ns>.member] run return 1",
        "return 0",
    )


@build_time
def _is_dropped() -> str:
    return raw_function(
        "litter/is_dropped",
        "# Tells whether an item has just come from the marked player",
        "# mgc: ignore[entity-nbt] only data has an item's pickup delay",
        "execute store result score #mgc.delay <ns>.local run data get entity @s PickupDelay",
        "execute unless score #mgc.delay <ns>.local matches 1..40 run return 0",
        "execute on origin run return run execute if entity @s[tag=<ns>.member]",
        "# What the dead drop has no thrower. Only `@a` finds them.",
        "execute if entity @e[type=minecraft:player,tag=<ns>.member] run return 0",
        f"execute at @s run return run execute if entity @a[tag=<ns>.member,distance=..{_ARM}]",
    )
