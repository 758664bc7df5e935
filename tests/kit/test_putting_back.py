"""Maps get into the world block for block, and no tick does much."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from mgc.maps.model import BlockMap, MapEntity
from mgc.maps.structure_files import write_structure
from mgc.minecraft.nbt import Byte
from mgc.minecraft.releases.versions import LATEST
from mgc.sim import Server
from support.arenas import Arenas, said
from support.builds import built

GAME = """
    @game.arena
    class Visit(Arena[Member]):
        plot = Plot.load(PATH, lobby=Pos(1, 1, 1), start=Pos(3, 1, 3))
        minimum_players = 1
        countdown = 0

        async def play(self) -> None:
            await forever()
"""
CHEST, SIGN = (5, 1, 5), (6, 1, 5)
BOXES = (
    ("stone", (0, 0, 0), (127, 0, 127)),
    ("bricks", (32, 1, 32), (47, 19, 47)),  # It has a full tile.
    ("wall_torch[facing=west]", (31, 2, 33), (31, 2, 33)),  # Its wall is in a later tile.
    ("water[level=0]", (14, 1, 14), (15, 1, 15)),
    ("oak_stairs[facing=east,half=bottom,shape=straight,waterlogged=false]", (16, 1, 14), (18, 1, 14)),
    ("sand", (9, 15, 9), (9, 15, 9)),
    ('chest[facing=north]{id:"minecraft:chest",Items:[{Slot:0b,id:"minecraft:apple",count:3}]}', CHEST, CHEST),
    ('oak_sign{id:"minecraft:sign",front_text:{messages:["$(x) <ns>","","",""]}}', SIGN, SIGN),
)
ENTITIES = (
    MapEntity((31.5, 3.5, 33.5), {"id": "minecraft:item_frame", "Facing": Byte(4)}),
    MapEntity((8.5, 1.0, 2.25), {"id": "minecraft:pig", "Passengers": [{"id": "minecraft:armor_stand"}]}),
)
TOWN = replace(BlockMap.from_boxes(BOXES, (128, 20, 128)), entities=ENTITIES)


class Metered(Server):
    """Fails on a tick that does too much. What a command does between two ticks counts towards the second."""

    before = None

    def tick(self, count=1):
        first = self.cost
        for _ in range(count):
            super().tick()
            cost, self.before = self.cost - (self.before or first), self.cost
            assert (cost.blocks_changed <= 4096, cost.chunks_forced <= 2) == (True, True), cost
            assert cost.blocks_compared <= 131072
        return self.cost - first


@pytest.fixture(scope="module")
def pack_of(tmp_path_factory):
    @cache
    def make(blocks):
        path = tmp_path_factory.mktemp("maps") / "town.nbt"
        path.write_bytes(write_structure(blocks, LATEST, air=False))
        return built(GAME.replace("PATH", repr(str(path))), arenas=1)

    return make


def corner(game):
    return tuple(game.field(f"_map.plot.{axis}") for axis in "xyz")


def on_the_plot(game, at):
    return " ".join(str(low + offset) for low, offset in zip(corner(game), at, strict=True))


def sky(server):
    columns = server.world.overworld._columns.items()
    return {(x, y, z): block for (x, z), c in columns for y, block in c.items() if y > 190 and not block.is_air}


def things(server):
    return sorted(entity.short_kind for entity in server.world.entities.values() if entity.short_kind != "player")


def assert_stands(game, blocks):
    server, (west, bottom, north) = game.server, corner(game)
    found = {(x - west, y - bottom, z - north): block for (x, y, z), block in sky(server).items() if z - north < 200}
    assert {at: block.id for at, block in found.items()} == {at: state.name for at, state in blocks.blocks()}
    assert [at for at, state in blocks.blocks() if not set(state.properties) <= set(found[at].states)] == []
    chest, sign = (server.world.overworld.block_data((west + x, bottom + y, north + z)) for x, y, z in (CHEST, SIGN))
    assert (chest["Items"][0]["count"], sign["front_text"]["messages"][0]) == (3, "$(x) <ns>")
    assert things(server) == ["armor_stand", "item_frame", "pig"]


def test_a_large_map_is_pasted_put_back_updated_and_cleared_away(pack_of):
    server = Metered(pack_of(TOWN))
    game = Arenas(server, "demo")
    ann, op = game.connect("Ann", "Op")
    game.do("admin", op)
    game.do("create_plot", name="Town")
    server.tick(42)
    assert "Town: working on the map" in op.actionbar and ann.actionbar is None
    server.restart()
    game.reconnect(ann, op)
    game.wait_for_blocks()
    assert_stands(game, TOWN)
    (pig,) = (entity for entity in server.world.entities.values() if entity.short_kind == "pig")
    assert pig.position[::2] == (corner(game)[0] + 8.5, corner(game)[2] + 2.25)

    game.start(ann)
    server.tick(2)
    assert things(server) == ["armor_stand", "item_frame", "pig"]
    chance = random.Random(1)
    damage = {(chance.randrange(50, 128), chance.randrange(1, 20), chance.randrange(128)) for _ in range(600)}
    for at in damage:
        assert server.run(f"setblock {on_the_plot(game, at)} dirt").success
    assert server.run(f"item replace block {on_the_plot(game, CHEST)} container.0 with stick").success
    assert server.run("kill @e[type=item_frame]").success
    assert server.run(f"tp @e[type=pig] {on_the_plot(game, (90, 1, 90))}").success
    server.tick(25)
    before = server.cost
    game.do("abort", arena=1)
    assert not game.call("join", ann, arena=1).value
    assert said(ann, "map is being made ready")
    assert server.tick_until(lambda: not game.field("_map.job")) <= 200
    assert (server.cost - before).blocks_changed == len(damage) + 2  # With the chest, and the flag under the backup.
    server.tick(3)
    assert_stands(game, TOWN)
    assert server.world.overworld.forced == set()

    altered = replace(BlockMap.from_boxes((*BOXES, ("glass", (99, 3, 99), (99, 3, 99))), TOWN.size), entities=ENTITIES)
    before = server.cost
    server.reload(pack_of(altered))
    game.wait_for_blocks()
    server.tick(3)
    assert_stands(game, altered)
    # One tile's floor, the glass in both copies, and the chest as it is looked into before and after.
    assert (server.cost - before).blocks_changed == 2 * 16 * 16 + 2 + 2

    server.reload(built(""))
    server.tick_until(lambda: server.score("#arena1._map.owns_plot", "demo.state") == 0, within=900)
    server.tick(25)
    assert (sky(server), things(server), server.world.overworld.forced) == ({}, [], set())


YARDS = """
    @game.arena
    class Dig(Arena[Member], map_choice="keep"):
        plot = (
            Plot.load(PATH, lobby=Pos(1, 1, 1), start=Pos(3, 1, 3), name="Yard"),
            Plot(34, 2, 22, (("sandstone", Pos(0, 0, 0), Pos(33, 0, 21)),), Pos(1, 1, 1), Pos(3, 1, 3), name="Wide"),
        )
        mode = "survival"
        minimum_players = 1
        countdown = 0

        async def play(self) -> None:
            await forever()
"""
GOLD = {"id": "minecraft:gold_ingot", "count": 3}
HOLDERS = (
    MapEntity((5.5, 1.0, 5.5), {"id": "minecraft:item_frame", "Facing": Byte(1), "Item": GOLD}),
    MapEntity((8.5, 1.0, 8.5), {"id": "minecraft:chest_minecart", "Items": [GOLD | {"Slot": Byte(0)}]}),
)


@pytest.fixture(scope="module")
def yards(tmp_path_factory):
    path = tmp_path_factory.mktemp("maps") / "yard.nbt"
    blocks = replace(BlockMap.from_boxes((("stone", (0, 0, 0), (19, 0, 19)),), (20, 6, 20)), entities=HOLDERS)
    path.write_bytes(write_structure(blocks, LATEST, air=False))
    return built(YARDS.replace("PATH", repr(str(path))), arenas=1)


@pytest.fixture
def yard(yards):
    game = Arenas(Metered(yards), "demo")
    game.server.tick()
    game.untouched = game.server.world.overworld.copy_blocks()
    (game.ann,) = game.connect("Ann")
    game.do("create_plot", name="Yard")
    game.server.tick(20 - 4)
    game.start(game.ann)
    return game


def end_the_round(game):
    game.do("abort", arena=1)
    game.wait_for_blocks()
    game.server.tick(5)
    game.server.run(f"forceload add {corner(game)[0]} {corner(game)[2]}")  # For the owner, who goes there.
    game.server.tick(5)


def left_after_deleting(game):
    game.do("delete", arena=1)
    game.wait_for_blocks()
    return list(game.server.world.overworld.changed_since(game.untouched))


def test_what_players_build_around_a_plot_goes_and_what_the_owner_builds_there_stays(yard):
    server, ann = yard.server, yard.ann
    around, roof = ((3, 6, 3), (3, 44, 3), (-8, 0, 5), (27, -12, 27)), (4, 9, 4)

    def put(block, *places):
        for at in places:
            assert server.run(f"setblock {on_the_plot(yard, at)} {block}").success

    def found(*places):
        return {server.block(*map(int, on_the_plot(yard, at).split())) for at in places}

    def reach_at(at):
        ann.move_to(*map(float, on_the_plot(yard, at).split()))
        server.tick(4)
        return server.run("attribute Ann block_interaction_range get").value

    put("dirt", *around)
    assert [reach_at(at) for at in ((0, 1, 5), (-3, 9, 5), (0, 1, 5))] == [4, 0, 4]
    end_the_round(yard)
    assert found(*around) == {"minecraft:air"}
    put("beacon", roof)
    yard.start(ann)
    put("dirt", roof, *around)
    end_the_round(yard)
    assert len(left_after_deleting(yard)) == 1
    assert found(roof) == {"minecraft:beacon"}


def test_a_build_without_arenas_clears_what_was_built_around_a_plot(yard):
    assert yard.server.run(f"setblock {on_the_plot(yard, (-3, 20, 3))} dirt").success
    yard.server.reload(built(""))
    yard.server.tick_until(lambda: yard.field("_map.owns_plot") == 0, within=300)
    assert list(yard.server.world.overworld.changed_since(yard.untouched)) == []


@pytest.mark.parametrize(("is_saved_first", "ticks"), [(False, 50), (True, 90)])
def test_a_crash_during_a_change_of_map_leaves_nothing_in_the_sky(yard, is_saved_first, ticks):
    server = yard.server
    end_the_round(yard)
    server.save()
    yard.do("set/kit/map", arena=1, value="Wide")
    if not is_saved_first:
        server.save()
    server.tick(ticks)
    assert "minecraft:sandstone" in {block.id for block in sky(server).values()}
    server.crash(keep_blocks=True)
    yard.reconnect(yard.ann)
    yard.wait_for_blocks()
    yard.start(yard.ann)
    floor = ("minecraft:stone", 20 * 20) if is_saved_first else ("minecraft:sandstone", 34 * 22)
    assert Counter(block.id for block in sky(server).values()) == {
        floor[0]: 2 * floor[1],
        "minecraft:structure_void": 1,
    }
    end_the_round(yard)
    assert left_after_deleting(yard) == []


def test_what_is_stored_in_a_maps_entities_or_taken_from_them_between_rounds_stays_so(yard):
    server, frame, cart = yard.server, "@e[type=item_frame,limit=1]", "@e[type=chest_minecart,limit=1]"

    def held():
        slots, items = (f"{frame} contents", f"{cart} container.*"), ("gold_ingot", "elytra", "stick")
        return [item for at in slots for item in items if server.run(f"execute if items entity {at} {item}").success]

    assert held() == ["gold_ingot", "gold_ingot"]
    end_the_round(yard)
    assert server.run(f'data modify entity {frame} Item.id set value "minecraft:elytra"').success
    assert server.run(f"item replace entity {cart} container.0 with stick").success
    yard.start(yard.ann)
    assert held() == ["elytra", "stick"]
    assert server.run(f"kill {frame}").success
    assert server.run(f"item replace entity {cart} container.1 with elytra").success
    end_the_round(yard)
    assert held() == ["elytra", "stick"]
    assert server.run(f"kill {frame}").success
    for name, width in (("Wide", 20), ("Wide", 34), ("Yard", 20)):  # The first time, the admin is only warned.
        yard.do("set/kit/map", arena=1, value=name)
        yard.wait_for_blocks()
        assert yard.field("_map.plot.width") == width
    yard.start(yard.ann)
    assert (held(), things(server)) == (["stick"], ["chest_minecart", "item_frame"])


def test_a_plot_is_not_replaced_after_an_even_exchange_in_one_of_its_frames(yard):
    end_the_round(yard)
    yard.ann.move_to(*map(float, on_the_plot(yard, (2, 1, 9)).split()))
    yard.server.tick(4)
    assert yard.server.run('data modify entity @n[type=item_frame] Item.id set value "minecraft:iron_ingot"').success
    yard.do("set/kit/map", arena=1, value="Wide")
    yard.wait_for_blocks()
    assert yard.field("_map.plot.width") == 20


def test_a_plot_with_someones_things_is_not_rotated_away_until_they_are_taken_out(yard):
    server, barrel = yard.server, on_the_plot(yard, (2, 1, 9))

    def play_a_round():
        yard.start(yard.ann)
        server.run("kill @e[type=item_frame]")  # What a round does is nobody's storing.
        end_the_round(yard)
        return yard.field("_map.plot.width")

    end_the_round(yard)
    assert server.run(f'setblock {barrel} barrel{{Items:[{{Slot:4b,id:"diamond",count:2}}]}}').success
    yard.configure(**{"kit/map_choice": 1})
    assert (play_a_round(), things(server)) == (20, ["chest_minecart", "item_frame"])
    server.restart()
    yard.reconnect(yard.ann)
    yard.wait_for_blocks()
    assert play_a_round() == 20 and sum("keeps its map" in line for line in server.log) == 1
    assert not yard.call("set/kit/map", arena=1, value="Wide").value and "would destroy" in server.log[-1]
    assert server.run(f"execute if items block {barrel} container.4 diamond").value == 2
    assert server.run(f"item replace block {barrel} container.4 with air").success
    assert play_a_round() == 34


def test_a_plot_whose_blocks_are_of_a_later_build_than_the_scores_is_built_again(yard):
    server = yard.server
    end_the_round(yard)
    server.save()
    for name, width in (("Wide", 34), ("Yard", 20)):
        yard.do("set/kit/map", arena=1, value=name)
        server.tick_until(lambda width=width: yard.field("_map.plot.width") == width, within=200)
    server.tick_until(lambda: yard.field("_map.owns_plot"))
    assert server.block(*corner(yard)) == "minecraft:air"
    server.crash(keep_blocks=True)
    server.tick()
    yard.wait_for_blocks()
    assert server.block(*corner(yard)) == "minecraft:stone"


@pytest.mark.parametrize("border", [59_999_968, 1000])
def test_uninstalling_erases_a_plot_that_a_crash_has_made_the_scores_forget(yards, border):
    game = Arenas(server := Metered(yards), "demo")
    server.run(f"worldborder set {border}")
    server.tick()
    untouched = server.world.overworld.copy_blocks()
    server.save()
    game.plot()
    server.crash(keep_blocks=True)
    game.connect("Op")
    assert sky(server) and not game.field("exists")
    game.call("uninstall")
    server.tick_until(lambda: "demo.state" not in server.world.scoreboard.objectives, within=300)
    assert (list(server.world.overworld.changed_since(untouched)), server.world.overworld.forced) == ([], set())


def test_a_plot_keeps_away_from_blocks_in_its_margin(yard):
    first, beside = corner(yard), on_the_plot(yard, (-5, 30, 0))
    end_the_round(yard)
    left_after_deleting(yard)
    yard.server.run("forceload add {0} {2}".format(*beside.split()))
    yard.server.tick(5)
    assert yard.server.run(f"setblock {beside} gold_block").success
    yard.plot()
    assert corner(yard) == (first[0] + 256, *first[1:])


@pytest.mark.parametrize("how", ["narrow border", "corners on it", "corners past it"])
def test_nothing_that_can_be_reached_from_a_plot_outlasts_the_round(yards, how):
    game = Arenas(server := Metered(yards), "demo")
    if how == "narrow border":
        server.run("worldborder set 100")
    server.tick()
    game.plot()
    x, y, z = corner(game)
    west = x - 30 * (how == "corners past it")
    if how != "narrow border":
        game.place(1, first_corner=(west, y, z), second_corner=(x + 9, y + 3, z + 9))
        game.do("save_map", arena=1)
        game.wait_for_blocks()
    (ann,) = game.connect("Ann")
    game.start(ann)
    before = sky(server)
    ann.move_to(west + 1.1, y + 1, z + 5)
    server.tick(4)
    reach = ann.entity.attribute("minecraft:block_interaction_range")
    assert reach == (4.5 if how == "corners on it" else 0.5)
    for at in ((west, y + 2, z), *[(x, y + 30, z)] * (west == x), *[(x - 4, y, z)] * (reach > 1)):
        assert server.run("setblock {} {} {} dirt".format(*at)).success
    game.do("abort", arena=1)
    game.wait_for_blocks()
    assert sky(server).items() <= before.items()


HALLS = """
    hall = Structure(
        "hall",
        (("stone", Pos(0, 0, 0), Pos(69, 1, 69)), ("oak_fence", Pos(14, 2, 0), Pos(17, 2, 0))),
        Pos(1, 2, 1),
    )

    @game.function
    async def build(x: int) -> None:
        await hall.build(x, 62, 0)

    @game.function
    async def remove() -> None:
        await hall.remove()
"""


def test_the_structures_of_two_packs_share_each_tick():
    server = Metered(built(HALLS), built(HALLS, namespace="other"))
    server.tick()
    level, untouched = server.world.overworld, server.world.overworld.copy_blocks()
    for name, x in (("demo", 35), ("other", 535)):
        server.run(f"function {name}:build {{x:{x}}}")
    server.tick(130)
    for west in (0, 500):
        assert {server.block(west + x, 63, z) for x in (0, 69) for z in (-35, 34)} == {"minecraft:stone"}
        assert level.block((west + 15, 64, -35)).state("east") == "true"
    for name in ("demo", "other"):
        server.run(f"function {name}:remove")
    server.tick(80)
    assert (list(level.changed_since(untouched)), level.forced) == ([], set())
