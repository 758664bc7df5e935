"""Gives players back what an earlier build put away for them, in a build that no longer puts anything away."""

from mgc.lang.game import Game
from mgc.lib.leftovers.handwritten import define, spelled_out
from mgc.lowlevel import is_required
from mgc.minecraft.releases import slots
from mgc.minecraft.releases.names import GAME_MODES, RESTRAINTS

_GUEST = "<storage> scratch.guest"
_RECORD = "<storage> cloakroom[{uuid:$(uuid)}]"
_CARRIER, _CARRIER_DATA = "6d6763-0-0-0-1", "{UUID:[I;7169891,0,0,1]}"
_PERIOD, _PLAYERS_AT_ONCE = 4, 4
_NO_SERIAL = -1
_RECOVERY = "<storage> healed[{uuid:$(UUID)}]"
_LONGEST_RECOVERY = 240


def serves_guests(game: Game) -> None:
    """A game passes this to `require` if its own code gives players back what it, or an earlier build, put away."""


def install(game: Game) -> None:
    game.add_cleanup(unfinished=spelled_out(game, "data <storage> cloakroom[0]"))
    if is_required(serves_guests):
        return
    game.add_cleanup(unfinished=spelled_out(game, "data <storage> healed[0]"), storage=("healed",))
    some = f"sort=random,limit={_PLAYERS_AT_ONCE}] at @s if loaded ~ ~ ~ run function <ns>:mgc/left/guest"
    start = define(
        game,
        "left/guests",
        "Serves the living, for as long as anyone's things are held",
        f"""
        execute unless data <storage> cloakroom[0] run return 0
        schedule function <ns>:mgc/left/guests {_PERIOD}
        execute as @e[type=minecraft:player,tag=<ns>.away,{some}
        execute as @e[type=minecraft:player,tag=<ns>.owed,tag=!mgc.playing,{some}
        """,
    )
    _define_serving(game)
    _define_sending_home(game)
    _define_mending(game)
    _define_handing_over(game)
    game.add_cleanup(start=f"function {start}")


def _define_serving(game: Game) -> None:
    define(
        game,
        "left/guest",
        "Looks a player up, unless they have gone on into another game",
        f"""
        execute if entity @s[tag=mgc.stranded,tag=mgc.playing,tag=!<ns>.on_top] run return 0
        data modify {_GUEST} set value {{serial:{_NO_SERIAL},rest:[]}}
        # mgc: ignore[entity-nbt] the records are kept by UUID, which only data has
        data modify {_GUEST}.uuid set from entity @s UUID
        function <ns>:mgc/left/record with {_GUEST}
        """,
    )
    define(
        game,
        "left/record",
        "Reads a player's record",
        f"""
        data modify {_GUEST} merge from {_RECORD}
        execute if data {_GUEST}.outside run function <ns>:mgc/left/serve with {_GUEST}
        """,
    )
    tags = ("<ns>.away", "<ns>.record.$(serial)", "mgc.playing", "mgc.vouched", "mgc.stranded")
    untagging = "\n".join(f"tag @s remove {tag}" for tag in (*tags, "<ns>.own_team", "mgc.own_team"))
    define(
        game,
        "left/serve",
        "Hands over what fits, and keeps the rest in the record. One from before a crash does not apply",
        f"""
        execute unless data {_GUEST}{{serial:{_NO_SERIAL}}} unless entity @s[tag=<ns>.record.$(serial)] run return 0
        summon minecraft:item_display ~ ~ ~ {_CARRIER_DATA}
        execute if entity @s[tag=<ns>.away] if data {_GUEST}.away run function <ns>:mgc/left/home with {_GUEST}
        clear @s *[custom_data~{{"<ns>":{{spare:true}}}}]
        {untagging}
        data modify {_GUEST}.outside append from {_GUEST}.kept[]
        scoreboard players set <#slot> 0
        function <ns>:mgc/left/stacks
        kill {_CARRIER}
        data remove {_RECORD}
        execute unless data {_GUEST}.rest[0] run return run tag @s remove <ns>.owed
        tag @s add <ns>.owed
        data modify <storage> cloakroom append value {{version:1,uuid:$(uuid),kept:[]}}
        data modify <storage> cloakroom[-1].outside set from {_GUEST}.rest
        """,
    )


def _define_sending_home(game: Game) -> None:
    modes = "\n".join(
        f"execute if data {_GUEST}{{mode:{number}}} run gamemode {mode} @s" for number, mode in enumerate(GAME_MODES)
    )
    define(
        game,
        "left/home",
        "Takes the round's things, and restores all but the items",
        f"""
        clear @s *[!custom_data~{{"<ns>":{{keep:true}}}}]
        execute if data {_GUEST}.ender run loot replace entity @s enderchest.0 27 loot {{pools:[]}}
        execute if data {_GUEST}.ender[0] run data modify {_GUEST}.ender[].in set value "enderchest"
        data modify {_GUEST}.outside append from {_GUEST}.ender[]
        effect clear @s
        data modify {_GUEST}.vitals.effects append from {_GUEST}.effects[{{id:"minecraft:hunger"}}]
        execute if data {_GUEST}.vitals.Health run data remove {_GUEST}.effects[{{id:"minecraft:hunger"}}]
        # mgc: ignore[entity-nbt] once, as they are sent home
        execute unless data entity @s {{fall_distance:0.0d}} run effect give @s minecraft:slow_falling 1
        function <ns>:mgc/left/effects
        function <ns>:mgc/left/body
        team leave @s[tag=!<ns>.own_team]
        execute if data {_GUEST}.team run function <ns>:mgc/left/team with {_GUEST}
        experience set @s $(levels) levels
        experience set @s $(points) points
        {modes}
        execute if data {_GUEST}.respawn.pos run function <ns>:mgc/left/bed
        execute in $(dimension) positioned 0.0 0.0 0.0 run tp @s ~$(x) ~$(y) ~$(z) $(yaw) $(pitch)
        """,
    )
    define(game, "left/team", "Puts a player back in their team", "team join $(team) @s")
    spawn = f"{_GUEST}.respawn"
    axes = "\n".join(f"data modify {spawn}.{axis} set from {spawn}.pos[{index}]" for index, axis in enumerate("xyz"))
    define(
        game,
        "left/bed",
        "Puts a spawn point back if it has changed",
        f"""
        # mgc: ignore[entity-nbt] only data has a spawn point
        data modify {_GUEST}.bed set from entity @s respawn
        execute store success score <#differs> run data modify {_GUEST}.bed set from {_GUEST}.respawn
        {axes}
        execute if score <#differs> matches 1 run function <ns>:mgc/left/spawn with {_GUEST}.respawn
        """,
    )
    setting = "execute in $(dimension) run spawnpoint @s $(x) $(y) $(z) $(yaw) $(pitch)"
    define(game, "left/spawn", "Sets a spawn point", setting)
    define(
        game,
        "left/effects",
        "Gives the effects back, in whole seconds",
        f"""
        execute unless data {_GUEST}.effects[0] run return 0
        execute store result {_GUEST}.effects[0].level int 1 run data get {_GUEST}.effects[0].amplifier
        execute store result {_GUEST}.effects[0].time int 1 run data get {_GUEST}.effects[0].duration 0.05
        execute store result score <#time> run data get {_GUEST}.effects[0].time
        execute if score <#time> matches ..-1 run data modify {_GUEST}.effects[0].time set value "infinite"
        execute unless score <#time> matches 0 run function <ns>:mgc/left/effect with {_GUEST}.effects[0]
        data remove {_GUEST}.effects[0]
        function <ns>:mgc/left/effects
        """,
    )
    define(game, "left/effect", "Gives one effect", "effect give @s $(id) $(time) $(level)")


def _define_mending(game: Game) -> None:
    """Instant health acts in the player's next tick. After that, a lower maximum cuts it to what they came with."""
    thawing = "\n".join(
        f"attribute @s minecraft:{attribute} modifier remove <ns>:{name}"
        for name, attributes in RESTRAINTS.items()
        for attribute in attributes
    )
    define(
        game,
        "left/body",
        "Lifts what the game has done to a player's attributes, and heals them",
        f"""
        {thawing}
        attribute @s minecraft:block_interaction_range modifier remove <ns>.edge:hands_off
        execute unless data {_GUEST}.vitals.Health run return 0
        effect give @s minecraft:instant_health 1 8 true
        tag @s add <ns>.healed
        data modify {_GUEST}.vitals.uuid set from {_GUEST}.uuid
        data modify {_GUEST}.vitals.ticks set value {_LONGEST_RECOVERY}
        data modify <storage> healed append from {_GUEST}.vitals
        schedule function <ns>:mgc/left/healed 2
        """,
    )
    _define_feeding(game)
    define(
        game,
        "left/cut",
        "The game fits health to its maximum whenever an effect ends",
        """
        attribute @s minecraft:max_health modifier add mgc:cut $(less) add_value
        attribute @s minecraft:max_health modifier add mgc:own $(Health) add_value
        effect give @s minecraft:instant_damage 1 0 true
        effect clear @s minecraft:instant_damage
        attribute @s minecraft:max_health modifier remove mgc:cut
        attribute @s minecraft:max_health modifier remove mgc:own
        """,
    )


def _define_feeding(game: Game) -> None:
    """Exhaustion takes saturation first and then food. A tick of Saturation gives 1 food and 2 saturation."""
    define(
        game,
        "left/healed",
        "Goes through those who are getting their own health and food back",
        """
        # mgc: ignore[entity-nbt] only while their health and food are being put back
        execute as @a[tag=<ns>.healed] run function <ns>:mgc/left/health with entity @s
        execute if data <storage> healed[0] run schedule function <ns>:mgc/left/healed 1
        """,
    )
    hunger = "return run effect give @s minecraft:hunger 1 255 true"
    define(
        game,
        "left/health",
        "Holds a player at the health that they came with, and takes a step towards their food",
        f"""
        data remove {_GUEST}
        data modify {_GUEST} set from {_RECOVERY}
        execute store result score <#time> run data get {_GUEST}.ticks
        execute if entity @s[tag=mgc.playing] run scoreboard players set <#time> 0
        # mgc: ignore[entity-nbt] only while their health and food are being put back
        execute if data entity @s {{Health:0f}} run scoreboard players set <#time> 0
        execute store result {_GUEST}.less double -0.001 run attribute @s minecraft:max_health get 1000
        execute if score <#time> matches 1.. run function <ns>:mgc/left/cut with {_GUEST}
        execute store result {_RECOVERY}.ticks int 1 run scoreboard players remove <#time> 1
        effect clear @s minecraft:hunger
        # mgc: ignore[entity-nbt] only while their health and food are being put back
        execute store result score <#food> run data get entity @s foodLevel
        # mgc: ignore[entity-nbt] only while their health and food are being put back
        execute store result score <#full> run data get entity @s foodSaturationLevel
        execute if score <#time> matches 0.. if function <ns>:mgc/left/food run return 1
        function <ns>:mgc/left/effects
        data remove {_RECOVERY}
        tag @s remove <ns>.healed
        """,
    )
    define(
        game,
        "left/food",
        "Takes a step towards the food and saturation that a player came with, and tells whether there was one",
        f"""
        execute store result score <#due> run data get {_GUEST}.foodLevel
        execute store result score <#spare> run data get {_GUEST}.foodSaturationLevel -1
        scoreboard players operation <#spare> += <#full>
        execute if score <#food> > <#due> run {hunger}
        execute if score <#food> = <#due> if score <#spare> matches 1.. run {hunger}
        execute if score <#food> = <#due> if score <#spare> matches -1..0 run return 0
        scoreboard players operation <#food> -= <#due>
        scoreboard players operation <#spare> -= <#food>
        scoreboard players operation <#spare> -= <#food>
        execute if score <#due> matches ..19 if score <#spare> matches ..-2 run {hunger}
        return run effect give @s minecraft:saturation 1 0 true
        """,
    )


def _define_handing_over(game: Game) -> None:
    worn = {slots.EQUIPMENT[name]: ("armor", name) for name in ("feet", "legs", "chest", "head", "body")}
    places = worn | {slots.OFFHAND: ("weapon", "offhand"), slots.SADDLE: ("container", "0"), -1: ("container", "0")}
    table = ",".join(f'"{number}":{{in:"{group}",Slot:"{slot}"}}' for number, (group, slot) in places.items())
    keep = f"data modify {_GUEST}.rest append from {_GUEST}.outside[0]"
    define(
        game,
        "left/stacks",
        "Hands over one stack after the other",
        f"""
        execute unless data {_GUEST}.outside[0] run return 0
        data modify {_GUEST}.to set value {{in:"container",places:{{{table}}}}}
        data modify {_GUEST}.to merge from {_GUEST}.outside[0]
        function <ns>:mgc/left/stack with {_GUEST}.to
        data remove {_GUEST}.outside[0]
        function <ns>:mgc/left/stacks
        """,
    )
    define(
        game,
        "left/stack",
        "Hands over a stack, unless the game can no longer read it",
        f"""
        data modify {_GUEST}.to merge from {_GUEST}.to.places."$(Slot)"
        # mgc: ignore[entity-nbt] only data moves a stack between a slot and storage
        data modify entity {_CARRIER} item set from {_GUEST}.outside[0]
        execute unless items entity {_CARRIER} contents * run return run {keep}
        function <ns>:mgc/left/put with {_GUEST}.to
        """,
    )
    slot = "entity @s $(in).$(Slot)"
    define(
        game,
        "left/put",
        "Puts a stack in its own slot, or else in the next free one",
        f"""
        execute unless items {slot} * run return run item replace {slot} from entity {_CARRIER} contents
        execute if score <#slot> matches 36.. run return run {keep}
        data modify {_GUEST}.to.in set value "container"
        execute store result {_GUEST}.to.Slot int 1 run scoreboard players get <#slot>
        scoreboard players add <#slot> 1
        function <ns>:mgc/left/put with {_GUEST}.to
        """,
    )
