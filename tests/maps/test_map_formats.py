"""Each kind of file gives the same map, and a bad one gives an error that names it."""

import gzip
import random
import struct
from functools import partial

import pytest

from mgc.maps import binary
from mgc.maps.model import BlockMap, BlockState
from mgc.maps.reading import MapError, read_map
from mgc.maps.schematic_files import write_schematic
from mgc.maps.structure_files import write_structure
from mgc.minecraft import nbt
from mgc.minecraft.nbt import snbt_reader
from mgc.minecraft.releases.versions import LATEST, VERSIONS
from support.map_files import NEW, litematic, raw, region, sponge, structure, tag, zipped

FORMATS = {"nbt": structure, "sponge2": partial(sponge, version=2), "sponge3": sponge, "litematic": litematic}
SIZE = (25, 3, 8)
NOTES = {
    (note, 0, z): f"note_block[instrument={instrument},note={note},powered=false]"
    for note in range(25)
    for z, instrument in enumerate(("harp", "bass", "bell", "flute", "chime", "guitar", "banjo"))
}
"""More states than a byte's seven bits can number."""
BLOCKS = NOTES | {(2, 1, 7): "chest[facing=east,type=single,waterlogged=false]"}
DATA = {(2, 1, 7): '{id:"minecraft:chest",Items:[{Slot:3b,id:"minecraft:apple",count:2}]}'}
ENTITIES = [
    ((1.25, 1.0, 6.5), '{id:"minecraft:pig",UUID:[I;1,2,3,4],Passengers:[{id:"minecraft:bat",UUID:[I;5,6,7,8]}]}'),
    ((4.0, 2.0, 3.96875), '{id:"minecraft:painting",facing:2b,variant:"minecraft:bust",block_pos:[I;900,70,900]}'),
    ((7.03125, 1.5, 2.5), '{id:"minecraft:item_frame",Facing:5b,block_pos:[I;900,70,900]}'),
]


def spelled(blocks):
    return {at: str(state).removeprefix("minecraft:") for at, state in blocks.blocks()}


@pytest.mark.parametrize("kind", FORMATS)
def test_a_file_is_read_whole_whatever_its_suffix(read, kind):
    found = read(FORMATS[kind](SIZE, BLOCKS, DATA, ENTITIES), name="ISLAND.SCHEM")
    assert (found.size, spelled(found), found.notes) == (SIZE, BLOCKS, ())
    apple = {"Slot": 3, "id": "minecraft:apple", "count": 2}
    assert found.block_data == {(2, 1, 7): {"id": "minecraft:chest", "Items": [apple]}}
    assert found.entities == (
        ((1.25, 1.0, 6.5), {"id": "minecraft:pig", "Passengers": [{"id": "minecraft:bat"}]}),
        ((4.5, 1.5, 3.5), {"id": "minecraft:painting", "facing": 2, "variant": "minecraft:bust"}),
        ((7.5, 1.5, 2.5), {"id": "minecraft:item_frame", "Facing": 5}),
    )


@pytest.mark.parametrize("version", VERSIONS.values(), ids=str)
@pytest.mark.parametrize("write", [write_structure, write_schematic])
def test_what_we_write_is_read_as_it_was(read, write, version):
    first = read(structure(SIZE, BLOCKS, DATA, ENTITIES), version)
    assert read(write(first, version), version).digest == first.digest


def test_text_is_in_javas_encoding_and_lists_may_be_mixed(read):
    text = {"messages": ["\0 😀", {"text": "é", "bold": nbt.Byte(1)}, "", ""]}
    sign = BlockMap.from_boxes([("oak_sign" + nbt.to_snbt({"front_text": text}), (0, 0, 0), (0, 0, 0))])
    written = write_structure(sign, LATEST)
    assert b"\xc0\x80 \xed\xa0\xbd\xed\xb8\x80" in gzip.decompress(written)
    assert read(written).block_data[0, 0, 0]["front_text"] == text


def test_boxes_cover_earlier_ones_and_a_cut_counts_from_its_own_corner():
    boxes = [("chest{Items:[]}", (3, 1, 0), (0, 1, 0)), ("stone", (0, 0, 0), (2, 1, 1))]
    part = BlockMap.from_boxes(boxes).cut((2, 1, 0), (9, 9, 1))
    assert (part.size, spelled(part)) == ((2, 1, 1), {(0, 0, 0): "stone", (1, 0, 0): "chest"})
    assert part.block_data == {(1, 0, 0): {"Items": []}}


def test_regions_keep_their_distance(read):
    regions = {
        "west": region((2, 1, 1), {(0, 0, 0): "stone"}, low=(-5, 4, 0)),
        "east": region((1, 1, 2), {(0, 0, 1): "barrel"}, {(0, 0, 1): "{Items:[]}"}, low=(1, 2, -3)),
    }
    found = read({"MinecraftDataVersion": NEW, "Regions": regions})
    assert (found.size, found[0, 2, 3].name, found[6, 0, 1].name) == ((7, 3, 4), "minecraft:stone", "minecraft:barrel")
    assert found.block_data == {(6, 0, 1): {"id": "minecraft:barrel", "Items": []}}


def test_a_structure_may_have_gaps_several_palettes_and_any_order_of_keys(read):
    palettes = [[{"Name": "stone"}, {"Name": "structure_void"}], [{"Name": "dirt"}, {"Name": "dirt"}]]
    blocks = [{"state": 0, "pos": [2, 0, 0]}, {"pos": [1, 0, 0], "state": 1}]
    found = read(raw({"blocks": blocks, "size": [3, 1, 1], "palettes": palettes, "DataVersion": NEW}))
    assert spelled(found) == {(1, 0, 0): "structure_void", (2, 0, 0): "stone"}
    assert "all palettes but the first" in found.notes[0]


def test_an_entity_on_the_top_layer_is_kept_and_one_far_off_is_named(read):
    entities = [((0.5, 1.0, 0.5), "{id:pig}"), ((40.0, 0.0, 0.5), "{id:cow}"), ((0.5, 0.0, 0.5), '{id:"mod:elk"}')]
    found = read(structure((1, 1, 1), {(0, 0, 0): "stone"}, entities=entities))
    assert (found.size, [one.data["id"] for one in found.entities]) == ((1, 2, 1), ["minecraft:pig"])
    assert "outside its box: minecraft:cow" in found.notes[0] and "mod:elk" in found.notes[1]


def test_a_file_is_read_again_only_when_it_has_changed(read):
    stone, dirt = (raw(structure((1, 1, 1), {(0, 0, 0): block})) for block in ("sand", "dirt"))
    assert read(stone) is read(stone)
    assert read(dirt)[0, 0, 0] == BlockState("minecraft:dirt")


ONE = structure((2, 1, 1), {(1, 0, 0): "stone"})
START = b"\x0a\0\0"
BAD = {
    "it is empty": b"",
    "not NBT data": b"<html>",
    "zip archive": b"PK\x03\x04",
    "ends too early": zipped(ONE)[:-12],
    "cannot be unpacked": zipped(ONE)[:-8] + bytes(8),
    "not a map": {"Data": {}},
    "before Minecraft 1.13": {"Width": 1, "Blocks": [], "Materials": "Alpha"},
    "too large, at 513 by 1": ONE | {"size": [513, 1, 1]},
    "too large, at 400 by 400": ONE | {"size": [400, 200, 400]},
    "too large, at 1000001 by 1": {
        "Regions": {str(x): region((1, 1, 1), {}, low=(x, 0, 0)) for x in (0, 1_000_000)},
    },
    "outside its size": ONE | {"size": [1, 1, 1]},
    "`size` is not three numbers": ONE | {"size": "big"},
    "does not fit its size": sponge((2, 1, 1), {}, version=2) | {"Width": 3},
    "palette lacks": sponge((2, 1, 1), {}, version=2) | {"Palette": {}},
    "`mod:ore` at 1 0 0 is from a mod": structure((2, 1, 1), {(1, 0, 0): "mod:ore"}),
    r"lacks the block `minecraft:sto\?ne`": structure((1, 1, 1), {(0, 0, 0): "sto\x1bne"}),
    "before Minecraft 1.13 or": structure((1, 1, 1), {(0, 0, 0): "stone[variant=granite]"}, saved_by=1343),
    "nested more than": START + b"\x0a\0\0" * 100_000,
    "unpacks to more than": START + b"\x07\0\0" + struct.pack(">i", 2**31 - 1),
    "more data than": START + b"\x09\0\0\x0a" + struct.pack(">i", 2**31 - 1),
    "lists 2,147,483,647 blocks": START + b"\x09\0\x06blocks\x0a" + struct.pack(">i", 2**31 - 1),
    "goes on after its end": gzip.compress(raw(ONE) + bytes(2 << 20)),
}


@pytest.mark.parametrize("cause", BAD)
def test_an_error_names_the_file_and_the_cause(read, cause):
    with pytest.raises(MapError, match=f"island.nbt: .*{cause}"):
        read(BAD[cause])


def test_a_missing_file_gets_a_suggestion(tmp_path):
    (tmp_path / "island.schem").touch()
    with pytest.raises(MapError, match=r"no such file\n.*`island.schem`"):
        read_map(tmp_path / "iland.schem", LATEST)


@pytest.mark.parametrize("kind", FORMATS)
def test_any_value_in_the_wrong_place_gives_a_map_or_our_error(read, kind):
    chance = random.Random(kind)
    whole = snbt_reader.parse(tag(FORMATS[kind]((8, 3, 8), {(2, 1, 7): "chest"}, DATA, ENTITIES)).snbt())
    strange = ["", "x", -1, 2**31 - 1, float("nan"), 1e300, [], [[]], [{}], {}, {"id": 1}, nbt.IntArray([1])]
    refused = 0
    for _ in range(150):
        root = nbt.copy(whole)
        holder = chance.choice([compound for compound in binary.compounds(root, custom=True) if compound])
        holder[chance.choice(list(holder))] = chance.choice(strange)
        try:
            read(binary.write(root))
        except MapError:
            refused += 1
    assert 0 < refused < 150
