"""The commands that published packs use and the bundled games do not."""

import gzip
import io

import nbtlib
import pytest

from mgc.minecraft.commands.parser import parser_for
from mgc.minecraft.commands.permissions import FUNCTION_LEVEL, stage_level
from mgc.minecraft.commands.syntax import Stage
from mgc.minecraft.releases.versions import VERSIONS
from mgc.sim.commands import registry
from mgc.sim.interaction import actions


def forms(node):
    if node.is_executable:
        yield node.words
    for child in (*node.literals.values(), *(child for child, _ in node.arguments)):
        yield from forms(child)


@pytest.mark.parametrize("release", VERSIONS)
def test_every_command_that_a_function_can_run_is_implemented(release):
    allowed = {
        words for words in forms(parser_for(VERSIONS[release]).root) if stage_level(Stage(words)) <= FUNCTION_LEVEL
    }
    lacking = {w[0] for w in allowed if not any(w[:length] in registry._COMPILERS for length in range(len(w) + 1))}
    # The engine runs the first two itself. `test` drives the game's own test framework.
    assert lacking == {"function", "return", "test"}


def test_each_dimension_has_its_clock_and_each_clock_its_timelines(lab):
    timeline = {"clock": "t:c", "period_ticks": 100, "time_markers": {"t:half": 50}}
    server = lab({"world_clock/c": {}, "timeline/l": timeline})
    assert server.do("execute in the_end run time query time") == server.do("time query time") == 6
    assert server.fails("execute in the_nether run time query time")
    assert server.do("time of t:c set 260", "time of t:c set t:half") == 350
    assert (server.do("time of t:c query t:l"), server.do("time of t:c query t:l repetition")) == (50, 3)
    assert server.fails("time query t:l") and server.fails("time of t:c set noon")
    assert server.do("time set 200000", "time query moon") == 8000
    server.do("time of t:c pause")
    server.tick(3)
    server.do('execute if predicate {type:"time_check",clock:"t:c",value:350}')


def test_fillbiome_sets_whole_cells_and_locate_asks_the_generator(lab):
    server = lab()
    assert server.do("fillbiome 1 64 1 4 64 1 desert") == 2
    assert server.do("fillbiome 0 64 0 11 64 0 jungle replace desert") == 2
    assert [server.run(f"execute if biome {x} 66 2 #is_jungle").success for x in (2, 6, 10)] == [True, True, False]
    assert server.do("locate biome plains") == 0
    assert server.fails("locate biome jungle") and server.fails("locate structure #village")
    assert server.do("setblock 3 90 4 lodestone", "locate poi lodestone") == 5


def test_recipes_are_learned_once_and_special_ones_never(lab):
    criterion = {"trigger": "recipe_unlocked", "conditions": {"recipes": "torch"}}
    server = lab({"advancement/a": {"criteria": {"c": criterion}, "rewards": {"recipes": ["chest"]}}})
    server.player()
    assert server.do("recipe give Ann torch") == 1
    assert all(map(server.fails, ("recipe give Ann chest", "recipe give Ann repair_item", "recipe take Ann cake")))
    assert server.do("recipe give Ann *") + 2 == server.do("recipe take Ann *") > 1000


def test_a_spectator_follows_until_they_sneak(lab):
    server = lab()
    ann = server.player()
    server.do("summon armor_stand 5 64 5")
    assert server.fails("spectate @n[type=armor_stand] Ann")
    server.do("gamemode spectator Ann", "spectate @n[type=armor_stand] Ann", "tp @n[type=armor_stand] 9 64 9")
    server.tick()
    assert ann.position == (9.5, 64, 9.5)
    ann.entity.inputs.add("sneak")
    server.tick()
    server.do("tp @n[type=armor_stand] 1 64 1")
    server.tick()
    assert ann.position.x == 9.5


def test_waypoints_and_post_effects(lab):
    server = lab()
    server.player()
    server.do("summon pig 0 64 0", "waypoint modify @n[type=pig] color hex F00")
    assert server.do("data get entity @n[type=pig] locator_bar_icon.color") == 0xFF0000 - 2**24
    assert server.do("waypoint list") == 1
    assert server.do("attribute @n[type=pig] waypoint_transmit_range base set 9", "waypoint list") == 2
    assert server.do("posteffect add Ann t:a", "posteffect add Ann t:b", "posteffect list Ann") == 2
    assert server.fails("posteffect add Ann t:a")
    assert server.do("posteffect remove Ann t:a", "posteffect clear Ann") == 1 and server.fails("posteffect clear Ann")


@pytest.mark.parametrize(("operation", "eggs", "stones"), [("replace", 1, 3), ("fill", 3, 0), ("override", 1, 0)])
def test_item_spreads_its_stacks_over_a_range_of_slots(lab, operation, eggs, stones):
    server = lab()
    server.do("setblock 0 70 0 hopper", "item fill block 0 70 0 container.* with stone")
    server.do('setblock 1 70 0 hopper{Items:[{Slot:0b,id:"egg"},{Slot:1b,id:"stick"}]}')
    both = '{type:"limit_slots",limit:2,slot_source:{type:"slot_range",slots:"container.*"}}'
    server.do(f"item {operation} block 0 70 0 container.* from block 1 70 0 {both}")
    count = "execute if items block 0 70 0 container.* "
    assert (server.do(count + "egg"), server.run(count + "stone").value or 0) == (eggs, stones)


def test_a_slot_source_reaches_into_a_bundle(lab):
    server = lab()
    server.player()
    server.do('give Ann bundle[bundle_contents=[{id:"egg",count:2},{id:"stick"}]]')
    inside = '{type:"contents",component:"bundle_contents",slot_source:{type:"slot_range",slots:"hotbar.*"}}'
    assert server.do(f'item modify entity Ann {inside} {{type:"set_count",count:5}}') == 2
    assert server.do(f"execute if items entity Ann {inside} *") == 10


def test_loot_from_mining_killing_and_an_unopened_chest(lab):
    eggs = {
        "pools": [
            {"rolls": 1, "entries": [{"type": "item", "name": "egg", "modifier": {"type": "set_count", "count": 9}}]}
        ]
    }
    server = lab({"loot_table/eggs": eggs})
    ann = server.player()
    server.do("setblock 0 70 0 stone", "loot give Ann mine 0 70 0 iron_pickaxe[enchantments={silk_touch:1}]")
    server.do(
        "loot give Ann mine 0 70 0", 'summon pig 0 64 0 {DeathLootTable:"t:eggs"}', "loot give Ann kill @n[type=pig]"
    )
    assert [(stack.id[10:], stack.count) for stack in ann.inventory] == [("stone", 1), ("cobblestone", 1), ("egg", 9)]
    assert server.fails("loot give Ann mine 0 71 0")
    server.do('setblock 0 70 0 chest{LootTable:"t:eggs"}')
    assert server.do("execute if items block 0 70 0 container.* egg") == 9
    assert server.do("data get block 0 70 0 Items") > 1


def test_loot_insert_takes_the_first_slot_that_fits(lab):
    server = lab()
    server.do('setblock 0 70 0 barrel{Items:[{Slot:3b,id:"dirt"}]}', "loot insert 0 70 0 loot blocks/dirt")
    server.do("execute if items block 0 70 0 container.0 dirt")


def test_a_structure_block_saves_and_loads_when_it_gets_power(lab):
    server = lab()
    server.do("setblock 1 71 0 oak_stairs[facing=east]", "summon marker 1.25 71.5 0.5 {Rotation:[-90f,0f]}")
    server.do('setblock 0 70 0 structure_block{mode:"SAVE",name:"t:s",sizeX:2,sizeY:1,sizeZ:1,ignoreEntities:0b}')
    server.do("setblock 0 69 0 redstone_block", "kill @e", "place template t:s 8 80 8 clockwise_90 front_back")
    assert "facing=north" in server.block(8, 80, 7)
    (marker,) = server.entities()
    assert (marker.position, marker.rotation[0]) == ((8.5, 80.5, 7.75), -180)
    server.do('setblock 5 70 5 structure_block{mode:"LOAD",name:"t:s"}', "setblock 5 69 5 redstone_block")
    assert (server.do("data get block 5 70 5 sizeX"), len(server.entities())) == (2, 1)
    assert "facing=east" in server.block(6, 71, 5)


def structure(saved_by, block, data):
    blocks = f"[{{pos:[0,0,0],state:0,nbt:{data}}}]"
    root = f'{{DataVersion:{saved_by},size:[1,1,1],palette:[{{Name:"{block}"}}],blocks:{blocks}}}'
    written = io.BytesIO()
    nbtlib.File({"": nbtlib.parse_nbt(root)}).write(written)
    return gzip.compress(written.getvalue())


def test_the_data_in_a_structure_is_read_as_its_release_wrote_it(lab):
    items = '{Items:[{Slot:0b,id:"potion",Count:3b,tag:{Potion:"minecraft:luck",mine:1b}}]}'
    mixed = '{front_text:{messages:[{"":"a"},{text:"b",bold:1b},{"":""},{"":""}]}}'
    files = {"old": structure(3700, "barrel", items), "sign": structure(4786, "oak_sign", mixed)}
    server = lab({f"data/t/structure/{name}.nbt": data for name, data in files.items()}, version="26.1")
    server.do("place template t:old 0 70 0", "place template t:sign 1 70 0")
    assert server.do('execute if items block 0 70 0 container.0 *[potion_contents~"luck",custom_data={mine:1b}]') == 3
    server.do('execute if data block 1 70 0 front_text{messages:["a"]}')


def test_a_brewing_stand_takes_fuel_and_shows_its_bottles(lab):
    server = lab()
    server.do('setblock 0 70 0 brewing_stand{Items:[{Slot:1b,id:"potion"},{Slot:4b,id:"blaze_powder",count:2}]}')
    server.tick(2)
    server.do("execute if block 0 70 0 brewing_stand[has_bottle_1=true]{Fuel:20b,Items:[{count:1,Slot:4b}]}")


def test_who_controls_a_vehicle(lab):
    server = lab()
    server.player()
    server.do("summon pig 0 64 0", "ride Ann mount @n[type=pig]", "item replace entity @n[type=pig] saddle with saddle")
    steered = "execute as @n[type=pig] on controller if entity @s"
    assert server.fails(steered)
    server.do("give Ann carrot_on_a_stick", steered)


@pytest.mark.parametrize(("release", "succeeds"), [("26.2", True), ("26.3", False)])
def test_setting_a_game_rule_to_what_it_is(lab, release, succeeds):
    assert lab(version=release).run("gamerule pvp true").success == succeeds


def test_a_cushion_seats_one_player_until_they_sneak(lab):
    server = lab()
    ann = server.player()
    server.do("summon cushion 1 64 0")
    (cushion,) = server.entities("@e[type=cushion]")
    assert actions.interact(ann.entity, cushion) and not actions.interact(server.player("Bob").entity, cushion)
    ann.entity.inputs.add("sneak")
    server.tick()
    assert not cushion.passengers


def test_a_destroyed_block_drops_its_loot(lab):
    server = lab()
    server.do("setblock 0 63 0 air destroy", "execute if items entity @n[type=item] contents dirt")
