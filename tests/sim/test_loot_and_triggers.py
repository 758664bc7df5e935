"""Loot functions, predicates and triggers, beyond those that the bundled games use."""

import pytest

from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import VERSIONS
from mgc.sim import Server
from mgc.sim.data import loot
from mgc.sim.data.predicates import Context
from support.packs import pack


@pytest.fixture(scope="module")
def server():
    started = Server(pack())
    started.join("Ann")
    started.tick(2)
    return started


def holds(server, test):
    return server.run(f"execute as Ann at @s if {test}").success


@pytest.mark.parametrize(
    ("item", "function", "result"),
    [
        ("potion", 'type:"set_potion",id:"luck"', '*[potion_contents~{potions:"luck"}]'),
        ("potion", 'type:"set_random_potion",options:["luck"]', '*[potion_contents={potion:"minecraft:luck"}]'),
        ("book", 'type:"enchant_randomly",options:"mending"', "enchanted_book[stored_enchantments={mending:1}]"),
        ("book", 'type:"set_enchantments",enchantments:{power:2}', "enchanted_book[stored_enchantments={power:2}]"),
        ("egg", 'type:"enchant_randomly"', "egg[enchantments={}]"),
        ("bow", 'type:"enchant_with_levels",levels:30,options:"power"', "bow[enchantments~[{levels:{min:3}}]]"),
        ("raw_iron 3", 'type:"furnace_smelt"', "iron_ingot[count=3]"),
        ("map", 'type:"exploration_map",destination:"#village"', "map"),
        (
            'egg[lore=["a","b","c"]]',
            'type:"set_lore",mode:"replace_section",offset:1,lore:["x"]',
            '*[lore=["a","x","c"]]',
        ),
        ('egg[lore=["a"]]', 'type:"set_lore",mode:"insert",offset:2,lore:["x"]', '*[lore=["a"]]'),
        ("egg", 'type:"set_custom_model_data",floats:{mode:"append",values:[2]}', "*[custom_model_data={floats:[2f]}]"),
        (
            "egg",
            'type:"toggle_tooltips",toggles:{lore:false}',
            '*[tooltip_display={hidden_components:["minecraft:lore"]}]',
        ),
        ("egg", 'type:"set_random_dyes",number_of_dyes:2', "*[dyed_color]"),
        ("egg", 'type:"set_stew_effect",effects:[{type:"speed",duration:2}]', "*[!suspicious_stew_effects]"),
        (
            "suspicious_stew",
            'type:"set_stew_effect",effects:[{type:"speed",duration:2}]',
            '*[suspicious_stew_effects=[{id:"minecraft:speed",duration:40}]]',
        ),
        (
            "egg",
            'type:"set_attributes",modifiers:[{attribute:"luck",id:"a",amount:2,operation:"add_value",slot:"head"}]',
            '*[attribute_modifiers~{modifiers:{size:1,contains:[{attribute:"luck",amount:2,slot:"head"}]}}]',
        ),
        (
            "firework_rocket",
            'type:"set_fireworks",flight_duration:3,explosions:{mode:"append",values:[{shape:"star"}]}',
            '*[fireworks~{flight_duration:3,explosions:{count:[{test:{shape:"star",has_trail:false},count:1}]}}]',
        ),
        ("firework_star", 'type:"set_firework_explosion",trail:true', "*[firework_explosion~{has_trail:true}]"),
        ("written_book", 'type:"set_book_cover",title:"T"', '*[written_book_content~{title:"T",author:""}]'),
        (
            "writable_book",
            'type:"set_writable_book_pages",mode:"append",pages:["p"]',
            '*[writable_book_content~{pages:{contains:["p"]}}]',
        ),
        (
            "shulker_box",
            'type:"set_contents",component:"container",entries:[{type:"item",name:"egg",modifier:{type:"set_count",count:20}}]',
            '*[container~{items:{size:2,contains:[{items:"egg",count:16},{count:4}]}}]',
        ),
        (
            'bundle[bundle_contents=[{id:"egg"}]]',
            'type:"modify_contents",component:"bundle_contents",modifier:{type:"set_item",item:"stick"}',
            '*[bundle_contents~{items:{contains:[{items:"stick"}]}},!bundle_contents~{items:{size:2}}]',
        ),
    ],
)
def test_loot_functions(server, item, function, result):
    assert server.run(f"item replace entity Ann weapon with {item}").success
    assert server.run(f"item modify entity Ann weapon {{{function}}}").success
    assert holds(server, f"items entity @s weapon {result}"), server.players[0].inventory


@pytest.mark.parametrize("release", ["26.1", "26.3"])
def test_all_of_vanillas_tables_for_chests_and_mobs_can_be_rolled(release):
    world = Server(pack(None, release)).world
    names = [name for name in tables.registry(VERSIONS[release], "loot_table") if ":blocks/" not in name]
    rolled = [stack for name in sorted(names) for stack in loot.roll(name, Context.of(world.source()))]
    assert len({stack.id for stack in rolled}) > 150 and any(stack.enchantments for stack in rolled)


@pytest.mark.parametrize(
    ("setup", "test", "expected"),
    [
        ("setblock 3 70 3 water[level=3]", 'fluid:{fluids:"flowing_water",state:{level:"5"}}', True),
        ("setblock 3 70 3 water[level=3]", 'fluid:{fluids:"water"}', False),
        ("setblock 3 66 3 campfire", "smokey:true", True),
        ("fill 3 67 3 3 68 3 stone", "smokey:true", False),
        ('setblock 3 70 3 chest{CustomName:"N"}', 'block:{components:{custom_name:"N"}}', True),
        ("setblock 3 70 3 air", 'structures:"#village"', False),
        ("time set noon", "light:{light:15}", True),
    ],
)
def test_location_predicates(lab, setup, test, expected):
    server = lab()
    server.run(setup)
    command = f'execute positioned 3 70 3 if predicate {{type:"location_check",predicate:{{{test}}}}}'
    assert server.run(command).success == expected


@pytest.mark.parametrize(
    ("entity", "test", "expected"),
    [
        ("marker ~ ~ ~ {data:{a:1,b:2}}", "predicates:{custom_data:{a:1}}", True),
        ("marker ~ ~ ~ {data:{a:1,b:2}}", "components:{custom_data:{a:1}}", False),
        ("marker", "predicates:{lore:{}}", False),
        ("sheep ~ ~ ~ {Sheared:1b}", '"type_specific/sheep":{sheared:true}', True),
        ("pig", '"type_specific/sheep":{}', False),
        ("slime ~ ~ ~ {Size:1}", '"type_specific/cube_mob":{size:2}', True),
        ("pillager", '"type_specific/raider":{is_captain:true}', False),
    ],
)
def test_entity_predicates(server, entity, test, expected):
    server.run(f"summon {entity}")
    newest = list(server.world.entities.values())[-1]
    predicate = f'{{type:"entity_properties",entity:"this",predicate:{{{test}}}}}'
    assert server.run(f"execute as {newest.holder} if predicate {predicate}").success == expected


def test_triggers_and_their_conditions(lab):
    criteria = {
        "full": ("inventory_changed", {"slots": {"full": 1, "occupied": 2}}),
        "cursed": ("effects_changed", {"source": {"type": "witch"}}),
        "risen": ("levitation", {"duration": {"min": 5}, "distance": {"y": {"min": 0.1}}}),
        "fallen": ("fall_from_height", {"distance": {"y": {"min": 2}}}),
        "far": ("nether_travel", {"distance": {"horizontal": {"min": 100}}}),
    }
    files = {
        f"advancement/{name}": {"criteria": {"c": {"trigger": trigger, "conditions": conditions}}}
        for name, (trigger, conditions) in criteria.items()
    }
    server = lab(files, version="26.1", f="execute if entity @a[advancements={story/smelt_iron=true}]")
    server.player()

    def met_after(*commands, ticks=1):
        server.do(*commands)
        server.tick(ticks)
        names = (*(f"t:{name}" for name in criteria), "story/smelt_iron")
        return [name for name in names if holds(server, f"entity @s[advancements={{{name}=true}}]")]

    assert met_after("give Ann egg 16", "effect give Ann speed") == []
    assert met_after("give Ann egg") == ["t:full"]
    assert met_after("summon witch", "execute as @n[type=witch] run effect give Ann luck")[1:] == ["t:cursed"]
    assert met_after("effect give Ann levitation 1", ticks=60)[2:] == ["t:risen"]
    assert met_after("tp Ann 0 67 0", ticks=20)[3:] == ["t:fallen"]
    met_after("execute in the_nether run tp Ann 0 64 0")
    assert met_after("tp Ann 200 64 0")[4:] == ["t:far"]
    assert met_after("give Ann iron_ingot")[5:] == ["story/smelt_iron"]


def test_vanillas_advancements_can_be_granted(server):
    assert server.run("advancement grant Ann until story/smelt_iron").value == 4
    assert server.run("advancement revoke Ann everything").value == 4


def test_a_packs_enchantment_acts_each_tick_in_its_slots(lab):
    cost = {"base": 1, "per_level_above_first": 0}
    is_second = {
        "type": "float_value_check",
        "value": {"type": "enchantment_level", "amount": {"type": "levels_squared", "added": 0}},
        "test": 4,
    }
    enchantment = {"description": "", "supported_items": "egg", "weight": 1, "max_level": 2, "anvil_cost": 0}
    enchantment |= {"min_cost": cost, "max_cost": cost, "slots": ["armor"]}
    enchantment["effects"] = {
        "tick": [{"effect": {"type": "run_function", "function": "t:f"}, "requirements": is_second}]
    }
    server = lab({"enchantment/e": enchantment}, f="scoreboard players add @s s 1")
    server.player()
    for slot, level in (("weapon", 2), ("armor.head", 1), ("armor.head", 2)):
        server.do(f'item replace entity Ann {slot} with egg[enchantments={{"t:e":{level}}}]')
        server.tick(3)
    assert server.s("Ann") == 3


@pytest.mark.parametrize(
    ("version", "condition", "function"), [("26.1", "condition", "function"), ("26.3", "type", "type")]
)
def test_fields_that_are_left_out_take_the_games_defaults(version, condition, function):
    empty = ",".join(f'{{type:"{kind}"}}' for kind in ("alternatives", "group", "sequence"))
    lines = [
        "give @s writable_book[writable_book_content={}]",
        f'item modify entity @s weapon {{{function}:"set_name"}}',
        f'item modify entity @s weapon {{{function}:"set_enchantments"}}',
        f'loot give @s loot {{pools:[{{rolls:1,entries:[{empty},{{type:"alternatives",children:[]}}]}}]}}',
        f'execute if predicate {{{condition}:"match_tool"}} run return fail',
        f'execute if predicate {{{condition}:"damage_source_properties"}} run return fail',
        "execute if items entity @s weapon writable_book[!custom_name,enchantments={}] run return run clear @s",
    ]
    server = Server(pack(None, version, f="\n".join(lines)), version=version)
    server.join("Ann")
    assert server.run("execute as Ann run function t:f").success
    assert not server.run("clear Ann").success
