"""The figures of blocks and items, held to the schemas and to values known from the game."""

import pytest

from mgc.minecraft.releases import tables
from mgc.minecraft.releases.item_components import default_components
from mgc.minecraft.releases.versions import VERSIONS
from mgc.sim import NotModelled
from mgc.sim.mechanics import drops
from mgc.sim.state.items import ItemStack


def test_items_have_their_default_components(lab):
    server = lab()
    ann = server.player()

    def has(item, test):
        server.do(f"item replace entity Ann weapon with {item}")
        return server.run(f"execute if items entity Ann weapon *[{test}]").success

    assert has("bread", "food") and has("iron_axe", "tool") and has("beacon", "rarity=rare")
    assert not (has("stick", "food") or has("bread[!food]", "food") or has("cod_bucket", "consumable"))
    assert has("stick[rarity=common,!food]", "max_stack_size=64") and ann.item().components == {}
    server.do("item replace entity Ann weapon with stone_axe")
    assert server.do("attribute Ann attack_damage get") == 9
    with pytest.raises(NotModelled, match="compostable"):
        has("wheat", "compostable")


def test_default_components_name_only_what_exists():
    version = VERSIONS["26.1"]
    kinds = {"equip_sound": "sound_event", "shearing_sound": "sound_event", "sound": "sound_event"}
    kinds |= {"hit_sound": "sound_event", "blocks": "block", "items": "item", "allowed_entities": "entity_type"}
    checked = 0

    def check(value):
        nonlocal checked
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if key in kinds and isinstance(part, str):
                checked += 1
                assert part.lstrip("#") in tables.registry(version, "tag/" * (part[0] == "#") + kinds[key]), part
            elif isinstance(part, dict | list):
                check(part)

    for item in tables.registry(version, "item"):
        assert default_components(item).keys() <= tables.registry(version, "data_component_type")
        check(default_components(item))
    assert checked > 300


@pytest.mark.parametrize("version", ["1.21.11", "26.3"])
def test_every_block_has_a_shape_and_its_drops(lab, version):
    world = lab(version=version).world
    level, place = world.overworld, (0, 70, 0)

    def dropped(block, tool=None):
        level.set_block(place, level.default(block))
        return [stack.id.removeprefix("minecraft:") for stack in drops.loot_of(world, level, place, tool=tool)]

    blocks = tables.registry(world.version, "block")
    assert sum(bool(dropped(block)) for block in sorted(blocks)) > 850
    assert sum(bool(level.default(block).shape) for block in blocks) > 850
    silk = ItemStack("minecraft:iron_pickaxe", 1, {"minecraft:enchantments": {"minecraft:silk_touch": 1}})
    assert (dropped("stone"), dropped("stone", silk), dropped("glass")) == (["cobblestone"], ["stone"], [])
    assert dropped("wall_torch") == ["torch"]
    assert level.default("oak_slab").with_states(type="top").shape == ((0, 0.5, 0, 1, 1, 1),)
    assert level.default("oak_fence").shape[0][4] == 1.5
    assert level.default("obsidian").strength == (50, 1200, True)
