"""What becomes of the data in a map: it is upgraded, disarmed, and searched for markers."""

import importlib.util
import json

import pytest

from mgc.maps.model import Marker
from mgc.maps.reading import MapError
from mgc.minecraft import nbt
from mgc.minecraft.releases.versions import V1_21_11, V26_2, V26_3, VERSIONS
from support.map_files import NEW, OLD, structure


def row(*blocks, entities=(), saved_by=NEW):
    """Blocks along x, each as `setblock` takes it."""
    parts = {(x, 0, 0): block.partition("{") for x, block in enumerate(blocks)}
    data = {at: "{" + rest for at, (_, brace, rest) in parts.items() if brace}
    placed = [((0.5, 0.0, 0.5), entity) for entity in entities]
    return structure((len(blocks), 1, 1), {at: part[0] for at, part in parts.items()}, data, placed, saved_by)


def everything(blocks):
    return nbt.to_snbt([*blocks.block_data.values(), *(entity.data for entity in blocks.entities)])


def in_json(text):
    return nbt.quoted(json.dumps(text))


def test_a_file_of_1_13_is_upgraded(read):
    old = ("sign[rotation=3]", "stone_slab", "cauldron[level=2]", "cobblestone_wall[east=true]", "grass", "grass_path")
    found = read(row(*old, saved_by=1631))
    names = ["oak_sign", "smooth_stone_slab", "water_cauldron", "cobblestone_wall", "short_grass", "dirt_path"]
    assert [state.name.removeprefix("minecraft:") for _, state in found.blocks()] == names
    assert (found[2, 0, 0].get("level"), found[3, 0, 0].get("east"), found.notes) == ("2", "low", ())


@pytest.mark.parametrize("version", [V1_21_11, V26_3], ids=str)
def test_old_data_is_upgraded(read, version):
    name = {"text": "Edge 😀", "italic": False, "extra": ["!", {"text": "?", "color": "red"}]}
    sword = (
        f'{{Damage:3,own:"true",Enchantments:[{{id:"minecraft:sweeping",lvl:2s}}],display:{{Name:{in_json(name)}}}}}'
    )
    blocks = (
        f'chest{{id:"minecraft:chest",Items:[{{Slot:0b,id:"minecraft:iron_sword",Count:1b,tag:{sword}}}]}}',
        """oak_sign{id:"minecraft:sign",Text1:'{"text":"Hi 😀"}',Text2:'"x y"',Text3:"null",Text4:"[1]"}""",
        'red_banner{id:"minecraft:banner",Patterns:[{Pattern:"bs",Color:3}]}',
        'player_head{id:"minecraft:skull",SkullOwner:{Id:[I;1,2,3,4],Properties:{textures:[{Value:"abc"}]}}}',
        'spawner{id:"minecraft:mob_spawner",SpawnData:{id:"minecraft:zombie"}}',
    )
    entities = (
        '{id:"minecraft:armor_stand",ArmorItems:[{},{},{},{id:"minecraft:chain",Count:1b}],"Bukkit.updateLevel":2}',
        '{id:"minecraft:falling_block",BlockState:{Name:"minecraft:grass_path"}}',
        '{id:"minecraft:painting",Motive:"minecraft:kebab",Facing:1b,TileX:90,TileY:9,TileZ:9}',
    )
    found = read(row(*blocks, entities=entities, saved_by=OLD), version, markers=())
    chest, sign, banner, head, spawner = found.block_data.values()
    assert chest["Items"][0]["components"] == {
        "minecraft:damage": 3,
        "minecraft:custom_data": {"own": "true"},
        "minecraft:enchantments": {"minecraft:sweeping_edge": 2},
        "minecraft:custom_name": name,
    }
    assert sign["front_text"]["messages"] == ["Hi 😀", "x y", "", "[1]"]
    assert banner["patterns"] == [{"color": "light_blue", "pattern": "minecraft:stripe_bottom"}]
    assert head["profile"]["properties"] == [{"name": "textures", "value": "abc"}]
    assert spawner["SpawnData"] == {"entity": {"id": "minecraft:zombie"}}
    assert [entity.data for entity in found.entities] == [
        {"id": "minecraft:armor_stand", "equipment": {"head": {"id": "minecraft:iron_chain", "count": 1}}},
        {"id": "minecraft:falling_block", "BlockState": {"id" if version == V26_3 else "Name": "minecraft:dirt_path"}},
        {"id": "minecraft:painting", "variant": "minecraft:kebab", "facing": 1},
    ]
    assert found.notes == ()


def test_a_file_that_claims_to_be_of_1_12_keeps_the_blocks_of_today(read):
    found = read(row("chain", "cobblestone_wall[east=tall]", saved_by=1343))
    assert (found[0, 0, 0].name, found[1, 0, 0].get("east")) == ("minecraft:iron_chain", "tall")


def test_only_an_old_file_needs_nucleation(read, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert read(row("stone")).size == (1, 1, 1)
    with pytest.raises(MapError, match=r"island.nbt: .*needs the package nucleation\n.*minigame-compiler\[maps\]"):
        read(row("stone", saved_by=OLD))


def test_data_goes_both_ways_between_our_releases(read):
    sherds = ["minecraft:brick", "minecraft:skull_pottery_sherd", "minecraft:brick", "minecraft:brick"]
    old = row(f"decorated_pot{{sherds:{sherds}}}", entities=['{id:"block_display",block_state:{Name:"stone"}}'])
    assert read(old, V26_3).block_data[0, 0, 0]["sherds"]["left"] == {"id": sherds[1]}
    pot = 'decorated_pot{sherds:{left:{id:"minecraft:skull_pottery_sherd"}}}'
    found = read(row(pot, entities=['{id:"block_display",block_state:"stone"}'], saved_by=5023), V26_2)
    assert everything(found) == everything(read(old, V26_2))


def test_what_an_older_release_lacks_is_refused_or_named(read):
    with pytest.raises(MapError, match=r"1.21.11 lacks the block `minecraft:poplar_log` at 1 0 0\n.*exists on 26.3"):
        read(row("stone", "poplar_log", saved_by=5023), V1_21_11)
    chest = 'chest{Items:[{Slot:0b,id:"minecraft:poplar_log"},{Slot:1b,id:"minecraft:apple"}],Mod:1}'
    found = read(row(chest, "note_block[instrument=trumpet]", saved_by=5023), V1_21_11)
    assert found.block_data[0, 0, 0] == {"id": "minecraft:chest", "Items": [{"Slot": 1, "id": "minecraft:apple"}]}
    assert all(name in " ".join(found.notes) for name in ("poplar_log", "`Mod`", "instrument=trumpet"))


CLICK = '{text:"Hi",extra:[{text:"!",click_event:{action:"run_command",command:"evil"}}]}'
BOOK = f'{{id:"written_book",components:{{written_book_content:{{title:"t",author:"a",pages:[{{raw:{CLICK}}}]}}}}}}'
CART = '{id:"command_block_minecart",Command:"evil",Tags:["evil"]}'


def sign_with(line, block="oak_sign", side="front_text", others='""'):
    return f"{block}{{{side}:{{messages:[{others},{line},{others},{others}]}}}}"


def chest_with(components):
    return f'chest{{Items:[{{Slot:0b,id:"stone",components:{{{components}}}}}]}}'


ARMED = (
    'repeating_command_block{Command:"evil",auto:1b}',
    'structure_block[mode=load]{mode:"LOAD",name:"evil:x"}',
    'jigsaw{pool:"evil:x",final_state:"evil"}',
    'test_block[mode=log]{mode:"log",message:"evil"}',
    sign_with(CLICK, side="back_text", others='{text:""}'),
    sign_with('{nbt:"x",storage:"evil:x",interpret:1b}', others='{text:""}'),
    sign_with('{text:"",click_event:{action:"custom",id:"evil:x"}}', others='{text:""}'),
    f"lectern{{Book:{BOOK}}}",
    f"spawner{{SpawnData:{{entity:{CART}}}}}",
    f'spawner{{SpawnPotentials:[{{weight:1,data:{{entity:{{id:"pig",Team:"evil",Passengers:[{CART}]}}}}}}]}}',
    chest_with(f"bundle_contents:[{BOOK}]"),
    chest_with('block_entity_data:{id:"command_block",Command:"evil"}'),
    chest_with('"minecraft:block_entity_data":{id:"structure_block",name:"evil:x"}'),
    chest_with(f'"minecraft:entity_data":{CART}'),
    chest_with('"minecraft:custom_data":{evil:{keep:1b}}'),
)
ARMED_ENTITIES = (
    f'{{id:"pig",Passengers:[{CART}]}}',
    '{id:"falling_block",BlockState:{Name:"command_block"},TileEntityData:{Command:"evil"}}',
    f'{{id:"item_frame",Item:{BOOK}}}',
)


@pytest.mark.parametrize("version", VERSIONS.values(), ids=str)
def test_nothing_runs_a_command_unless_asked(read, version):
    file = row(*ARMED, entities=ARMED_ENTITIES)
    safe, armed = read(file, version), read(file, version, commands=True)
    assert "evil" not in everything(safe) and armed.notes == ()
    assert everything(armed).count("evil") == "".join(ARMED + ARMED_ENTITIES).count("evil")
    assert (list(safe.blocks()), len(safe.entities)) == (list(armed.blocks()), 3)
    assert safe.block_data[4, 0, 0]["back_text"]["messages"][1] == {"text": "Hi", "extra": [{"text": "!"}]}
    assert ("allow_op_features" in armed.block_data[4, 0, 0]) == (version == V26_3)
    assert "allow_op_features" not in everything(safe)
    assert "commands=True" in safe.notes[0]


def test_data_in_a_string_is_no_way_round(read):
    assert "evil" not in everything(read(row(chest_with(f"entity_data:{nbt.quoted(CART)}"))))


def test_old_forms_of_commands_are_found_too(read):
    click = r'{"text":"Hi","click\u0045vent":{"action":"run_command","value":"evil"}}'
    tags = (
        f'{{title:"t",author:"a",pages:[{nbt.quoted(click)}]}}',
        '{BlockEntityTag:{Command:"evil"}}',
        '{EntityTag:{id:"minecraft:command_block_minecart",Command:"evil"}}',
    )
    items = ",".join(
        f'{{Slot:{slot}b,Count:1b,id:"minecraft:{item}",tag:{tags[slot]}}}'
        for slot, item in enumerate(("written_book", "command_block", "pig_spawn_egg"))
    )
    file = row(f"oak_sign{{Text1:{nbt.quoted(click)}}}", f"chest{{Items:[{items}]}}", saved_by=OLD)
    assert "evil" not in everything(read(file))
    armed = read(file, commands=True)
    assert everything(armed).count("evil") == 4
    assert armed.block_data[0, 0, 0]["front_text"]["messages"][0]["click_event"]["command"] == "evil"


def test_a_spawner_or_a_gateway_does_not_reach_into_the_world(read):
    blocks = ('spawner{SpawnData:{entity:{id:"tnt",Pos:[777d,0d,0d]}}}', "end_gateway{exit_portal:[I;777,0,0]}")
    found = read(row(*blocks), commands=True)
    assert "777" not in everything(found) and "`exit_portal`" in found.notes[0]


def test_signs_mark_places_and_leave_the_map(read):
    styled = '{text:"[",extra:[{text:"Red Base",bold:1b},{text:"]"}]}'
    file = row(
        sign_with('" [START] "', "oak_sign[rotation=6]"),
        sign_with(styled, "birch_wall_sign[facing=east,waterlogged=true]", others='{text:"note"}'),
        sign_with('"§c[start]"', "oak_hanging_sign[rotation=4]", "back_text"),
        sign_with('"[Shop]"', "oak_wall_hanging_sign[facing=north]"),
        sign_with('"see [start]"'),
    )
    found = read(file, markers=["start", "red_base"])
    assert found.markers == (("start", (0, 0, 0), 135), ("red_base", (1, 0, 0), -90), ("start", (2, 0, 0), -90))
    assert found.other_signs == (Marker("shop", (3, 0, 0), 180),)
    assert [found[x, 0, 0].name[10:] for x in range(5)] == ["air", "water", "air", "oak_wall_hanging_sign", "oak_sign"]
    assert list(found.block_data) == [(3, 0, 0), (4, 0, 0)]
    assert len(read(file).markers) == 4


def test_a_fault_deep_in_text_of_two_kinds_is_found_in_time(read):
    text = '{text:"a",color:5}'
    for _ in range(40):
        text = f'{{text:"",translate:"a",extra:[{text}]}}'
    assert "`color`" in read(row(f"chest{{CustomName:{text}}}")).notes[0]
