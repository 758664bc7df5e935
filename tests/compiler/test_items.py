"""Items from run-time values, changes to what players carry, loot, and dropped items."""

import json
from collections import Counter

import pytest

from mgc.minecraft.releases.versions import VERSIONS
from mgc.project.build import build
from support.games import PRELUDE, Demo

GAME = """
COLORS = ("red", "gold", "dark_aqua")
ARROWS = Loot("arrow", count=(4, 6), weight=3)
MIXED = Loot(ARROWS, Item("bow", name="Twig"), None, rolls=(1, 2)) + Loot("bread", count=2)
COIN = Item("gold_nugget", key="coin")
drops = Drops()

class Saver(Player):
    coins: int = 0

@game.function
def arm(p: Player, level: int, name: str) -> None:
    p.give(Item("iron_sword", name=name, enchantments={"unbreaking": 2, "sharpness": level, "knockback": level > 2}))

@game.function
def dress(p: Player, color: int) -> None:
    p.give(Item("white_wool", color=COLORS[color]), color + 1)
    p.equip("head", Item("leather_helmet", color=COLORS[color]))
    p.equip("feet", Item("leather_boots", color=color * 256, enchantments={"protection": color}))

@game.function
def hone(level: int) -> None:
    players().enchant("#swords", "sharpness", level)
    players().enchant("#head_armor", "protection", level)

@game.function
def swap(p: Player, level: int) -> bool:
    return p.replace_item("#swords", Item("diamond_sword", enchantments={"sharpness": level}))

@game.function
def crown(p: Player) -> bool:
    return p.replace_item("#head_armor", "golden_helmet")

@game.function
def fit(p: Player, count: int) -> bool:
    return p.give_if_room("stick", count)

@game.function
def fit_named(p: Player, count: int) -> bool:
    return p.give_if_room(Item("stick", name=t"No. {count}"), count)

@game.function
def draw(p: Player) -> None:
    MIXED.give(p)

@game.function
def litter(count: int, name: str) -> None:
    drops.drop(Item("paper", name=name), Pos(20, 64, 0), count)
    drops.drop(COIN, Pos(20, 64, 5), count)
    drops.drop(ARROWS, Pos(20, 64, 10))

@game.function
def tidy() -> None:
    drops.close()

def save(p: Saver, count: int) -> None:
    p.coins += count

@game.function
async def collect() -> None:
    with on.collect(COIN, players(Saver), save):
        await forever()
"""
NASTY = "$(x) '}] @a"


@pytest.fixture(scope="module", params=["1.21.11", "26.3"])
def built(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("items") / "game.py"
    path.write_text(PRELUDE + GAME)
    return build(path, version=VERSIONS[request.param]).files, request.param


@pytest.fixture
def demo(built):
    return Demo(built[0], 2, version=built[1])


def levels(stack):
    return {name.removeprefix("minecraft:"): level for name, level in stack.enchantments.items()}


def lying(server):
    return [entity.slots[0] for entity in server.entities("@e[type=item]")]


@pytest.mark.parametrize(
    ("level", "expected"),
    [(0, {}), (-4, {}), (2, {"sharpness": 2}), (999, {"sharpness": 255, "knockback": 1})],
)
def test_a_level_comes_from_the_game_and_zero_is_none(demo, level, expected):
    ann = demo.everyone[0]
    demo.call("arm", ann, level=level, name='"Edge"')
    assert (ann.item().name, levels(ann.item())) == ("Edge", {"unbreaking": 2} | expected)


@pytest.mark.parametrize(
    ("color", "wool", "dye"), [(0, "red", 0xB02E26), (1, "orange", 0xF9801D), (2, "cyan", 0x169C9C)]
)
def test_a_colour_chooses_the_wool_and_dyes_the_leather(demo, color, wool, dye):
    ann = demo.everyone[0]
    demo.call("dress", ann, color=color)
    assert ann.count(f"{wool}_wool") == color + 1
    assert [ann.item(f"armor.{slot}").get("dyed_color") for slot in ("head", "feet")] == [dye, color * 256]


def test_enchanting_reaches_every_slot_and_only_those_items(demo):
    ann, bob = demo.everyone
    slots = ("hotbar.3", "inventory.26", "weapon.offhand", "player.cursor", "player.crafting.2")
    for slot in slots:
        demo.run(f"item replace entity @a {slot} with stone_sword[enchantments={{looting:1}},damage=7]")
    demo.run("item replace entity @a armor.head with iron_helmet")
    demo.run("give @a iron_axe")
    demo.call("hone", level=3)
    assert [levels(bob.item(slot)) for slot in slots] == [{"looting": 1, "sharpness": 3}] * len(slots)
    assert (levels(ann.item("armor.head")), levels(ann.item()), ann.item(slots[0]).get("damage")) == (
        {"protection": 3},
        {},
        7,
    )
    demo.call("hone", level=0)
    assert levels(ann.item(slots[0])) == {"looting": 1}


def test_one_item_is_replaced_in_its_slot(demo):
    ann = demo.everyone[0]
    assert not demo.call("swap", ann, level=1) and not ann.inventory
    for slot in ("hotbar.4", "inventory.0"):
        demo.run(f"item replace entity P0 {slot} with wooden_sword[damage=9]")
    demo.run("item replace entity P0 armor.head with iron_helmet")
    assert demo.call("swap", ann, level=1) and demo.call("crown", ann)
    new = ann.item("hotbar.4")
    assert (new.id, new.get("damage"), levels(new)) == ("minecraft:diamond_sword", 0, {"sharpness": 1})
    assert (ann.count("wooden_sword"), ann.item("armor.head").id) == (1, "minecraft:golden_helmet")


@pytest.mark.parametrize("function", ["fit", "fit_named"])
def test_what_does_not_fit_takes_nothing_with_it(demo, function):
    ann = demo.everyone[0]
    demo.run("give P0 stick[custom_data={wand:1}]")
    demo.run("give P0 stick[enchantments={knockback:1}]")
    demo.run(f"give P0 dirt {33 * 64}")
    before = [stack.save() for stack in ann.inventory]
    assert not demo.call(function, ann, count=65)
    assert [stack.save() for stack in ann.inventory] == before
    assert demo.call(function, ann, count=64) and ann.count("stick") == 66


def test_loot_follows_its_weights_and_ranges(demo):
    ann, draws = demo.everyone[0], []
    for _ in range(200):
        demo.call("draw", ann)
        draws.append((ann.count("bread"), ann.count("bow"), ann.count("arrow")))
        demo.run("clear P0")
    bread, bows, arrows = zip(*draws, strict=True)
    assert set(bread) == {2} and set(bows) == {0, 1, 2} and set(arrows) == {0, 4, 5, 6, 8, 9, 10, 11, 12}
    assert 40 < sum(bows) < 80 and 780 < sum(arrows) < 1020  # 300 rolls: a fifth are bows, and three fifths 5 arrows.


def test_loot_that_does_not_fit_is_dropped(demo):
    ann = demo.everyone[0]
    demo.run(f"give P0 dirt {36 * 64}")
    demo.run('execute at P0 run summon item ~ ~ ~ {Item:{id:"diamond"}}')
    demo.call("draw", ann)
    assert {("minecraft:bread", 2), ("minecraft:diamond", 1)} <= {(stack.id, stack.count) for stack in lying(demo)}
    demo.run("clear P0")
    demo.call("draw", ann)
    assert (ann.count("bread"), ann.count("diamond")) == (2, 0)


def test_dropped_items_stay_where_they_fall_and_only_they_are_removed(demo):
    demo.run('summon item 20.5 64 0.5 {Item:{id:"diamond"}}')
    demo.call("litter", count=70, name=json.dumps(NASTY))
    demo.tick(30)
    counts = Counter()
    for stack in lying(demo):
        counts[stack.name] += stack.count
    assert (counts[NASTY], sum(counts.values()) - 141 in (4, 5, 6)) == (70, True)
    assert {entity.position.x for entity in demo.entities("@e[type=item]")} == {20.5}
    demo.call("tidy")
    assert [stack.id for stack in lying(demo)] == ["minecraft:diamond"]


def test_each_collected_item_counts_once(demo):
    ann, bob = demo.everyone
    demo.run('give P1 gold_nugget[custom_data={demo:{key:"coin"}}] 3')
    demo.run("give P0 gold_nugget")
    demo.call("collect")
    demo.call("litter", count=70, name='"x"')
    ann.move_to(20.5, 64, 5.5)
    demo.tick(20)
    assert (demo.column("Saver.coins"), ann.count("gold_nugget"), bob.count("gold_nugget")) == ([70, 3], 1, 0)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('p.give(Item("red_sand", color="blue"))', "cannot be given a colour"),
        ('p.give(Item("red_wool", color=n))', "only in the colours of dyes"),
        ('p.give(Item("red_wool", color="bleu"))', "not a colour"),
        ('p.give(Item("bow", enchantments={"powr": n}))', "powr"),
        ('levels = {"power": n}; p.give(Item("bow", enchantments=levels))', "names of an item's enchantments"),
        ('Loot("bow", count=(5, 2)).give(p)', "from 5 to"),
        ('Loot(["bow"]).give(p)', "each entry"),
    ],
)
def test_a_mistake_is_named(mistakes, line, words):
    assert words in mistakes(f"@game.function\ndef go(p: Player, n: int) -> None:\n    {line}")[0].message
