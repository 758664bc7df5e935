from pathlib import Path

import pytest

from support.arenas import Arenas, said

AIR = "minecraft:air"


class Yard(Arenas):
    """A running round. Places are counted from the map's lowest corner."""

    def __init__(self, server):
        super().__init__(server, "builders")
        self.plot(countdown=0)
        self.red, self.blue = self.connect("Red", "Blue")
        self.start(self.red, self.blue)
        x, y, z = (self.field(f"start_point.{axis}") for axis in "xyz")
        self.corner = (x - 7, y - 1, z - 7)
        self.stand(self.blue, 7, 1, 4)
        server.tick()

    def at(self, *place):
        return tuple(a + b for a, b in zip(self.corner, place, strict=True))

    def run(self, command):
        x, y, z = self.corner
        assert self.server.run(f"execute positioned {x} {y} {z} run {command}").success

    def stand(self, player, *place):
        x, y, z = self.at(*place)
        player.move_to(x + 0.5, y, z + 0.5)

    def block(self, *place):
        return self.server.block(*self.at(*place))

    def hold(self, player, item):
        self.run(f"item replace entity {player.name} weapon.mainhand with {item}")
        self.server.tick()

    def put(self, player, *place):
        return player.place_block(*self.at(*place))

    def mine(self, player, *place):
        is_broken = player.mine(*self.at(*place))
        self.server.tick()
        return is_broken

    def blocks(self):
        return {(x, y, z): self.block(x, y, z) for x in range(16) for y in range(5) for z in range(16)}

    @property
    def drops(self):
        return self.server.entities("@e[type=item]")


@pytest.fixture
def yard(build_game, start_server):
    return Yard(start_server(build_game(Path(__file__).parent / "games" / "builders.py", arenas=2)))


def test_players_break_what_was_placed_and_never_the_map(yard):
    red, before = yard.red, yard.blocks()
    yard.hold(red, "iron_pickaxe")
    assert not yard.mine(red, 7, 0, 5) and not yard.mine(red, 2, 1, 10)
    for place in ((2, 1, 2), (3, 1, 2), (2, 1, 4), (2, 1, 6), (2, 1, 8)):
        assert yard.mine(red, *place)
        assert (yard.blocks(), yard.drops) == (before, [])
    assert red.mine(*yard.at(2, 1, 2)) and red.mine(*yard.at(2, 1, 6)) and yard.mine(red, 3, 1, 2)
    assert (yard.blocks(), yard.drops) == (before, [])

    yard.run("setblock ~7 ~1 ~8 white_wool")
    yard.run("setblock ~7 ~1 ~8 air destroy")
    assert yard.mine(red, 2, 1, 2) and yard.blocks() == before, "a nearer drop must not hide the hole"
    yard.run("kill @e[type=item]")

    x, y, z = yard.at(2, 2, 2)
    red.move_to(x + 0.5, y, z + 0.5)
    assert red.mine(x, y - 1, z)
    red.move_to(x + 0.5, y - 0.1, z + 0.5)
    yard.server.tick()
    assert red.position.y == y
    yard.stand(red, 7, 1, 7)

    yard.hold(red, "end_stone 2")
    assert not yard.mine(red, 2, 1, 6), "without a pickaxe it would go unnoticed"
    yard.hold(red, "stick")
    assert not yard.put(red, 5, 1, 5)
    yard.hold(red, "dirt")
    assert not yard.put(red, 5, 1, 5)

    yard.hold(red, "white_wool 2")
    assert yard.put(red, 4, 1, 2) and yard.mine(red, 4, 1, 2)
    assert yard.blocks() == before and len(yard.drops) == 1
    yard.stand(red, 4, 1, 2)
    yard.server.tick(15)
    assert [stack.count for stack in red.inventory] == [2]

    yard.hold(red, "sand 2")
    assert yard.put(red, 6, 3, 2)
    yard.server.tick(20)
    assert yard.block(6, 1, 2) == "minecraft:sand"
    assert yard.mine(red, 6, 1, 2) and yard.blocks() == before


def test_a_refused_block_comes_back_once_and_as_it_was(yard):
    red, before = yard.red, yard.blocks()
    yard.stand(red, 10, 1, 10)
    for item, place in (
        ("white_wool[custom_name=Mine]", (14, 1, 14)),
        ("white_wool 3", (9, 4, 9)),
        ("white_wool 3", (16, 1, 10)),
        ("oak_door", (13, 1, 12)),
    ):
        yard.hold(red, item)
        had = [stack.save() for stack in red.inventory]
        assert yard.put(red, *place)
        yard.server.tick(3)
        assert [stack.save() for stack in red.inventory] == had
        assert (yard.blocks(), yard.block(*place), yard.drops) == (before, before.get(place, AIR), [])
    assert "cannot build here" in red.actionbar and not said(red, "Placed")

    yard.hold(red, "water_bucket")
    x, y, z = yard.at(12, 1, 12)
    red.look_at(x + 0.5, y - 0.01, z + 0.5)
    assert red.use_item()
    yard.server.tick(10)
    assert (red.count("water_bucket"), red.count("bucket"), yard.blocks()) == (1, 0, before)

    yard.hold(red, "white_wool")
    assert yard.put(red, 9, 3, 9)
    yard.server.tick()
    assert yard.block(9, 3, 9) == "minecraft:white_wool" and said(red, "Placed")


def test_a_bed_is_refused_to_its_owner_and_reported_for_another(yard):
    before = yard.blocks()
    for player in (yard.red, yard.blue):
        yard.hold(player, "iron_ingot")
    for x in (10, 11):
        assert yard.mine(yard.red, x, 1, 2)
        assert (yard.blocks(), yard.drops, said(yard.red, "broke")) == (before, [], False)
    assert yard.mine(yard.blue, 10, 1, 2)
    assert (yard.block(10, 1, 2), yard.block(11, 1, 2), yard.red.chat[-1]) == (AIR, AIR, "Blue broke red_bed")


@pytest.mark.parametrize("going", ["logout", "swap", "benched", "leave"])
def test_what_a_player_mines_as_they_go_comes_back(yard, going):
    red, blue, before = yard.red, yard.blue, yard.blocks()
    yard.hold(red, "iron_pickaxe")
    if going == "swap":
        blue.leave()
        yard.server.tick()
    assert red.mine(*yard.at(2, 1, 2)) and red.mine(*yard.at(10, 1, 2))
    if going in ("logout", "swap"):
        red.leave()
    else:
        yard.do(*(("leave", red) if going == "leave" else ("put_out", red)))
    if going == "swap":
        blue.rejoin()
    yard.server.tick()
    assert (yard.blocks(), yard.drops) == (before, [])


def test_liquids_and_falling_blocks_do_not_leave_the_map(yard):
    def outside():
        cells = [(x, y, z) for x in range(-3, 20) for z in range(-3, 20) for y in (-40, -3, -2, -1, 0, 1)]
        return {cell for cell in cells if yard.block(*cell) != AIR and not (0 <= min(cell) <= max(cell) < 16)}

    yard.run("setblock ~ ~1 ~14 water")
    yard.run("setblock ~15 ~1 ~1 lava")
    yard.run("setblock ~14 ~ ~8 water")
    yard.run("setblock ~5 ~ ~14 sand")
    yard.run("summon tnt ~9 ~-1 ~14 {fuse:200}")
    yard.server.tick(84)
    assert not {cell for cell in outside() if yard.block(*cell) != "minecraft:structure_void"}
    assert not yard.server.entities("@e[type=falling_block]") + yard.server.entities("@e[type=tnt]")
    yard.run("setblock ~5 ~ ~14 sand")
    yard.server.tick(8)
    yard.do("abort", arena=1)
    yard.wait_for_blocks()
    yard.server.tick(40)
    assert not outside() and not yard.server.entities("@e[type=falling_block]")


@pytest.mark.parametrize(
    "summoning",
    [
        ["tnt ~5 ~1 ~3 {fuse:0}"],
        ["tnt ~5 ~1 ~3 {fuse:3}", "tnt ~5.3 ~1 ~3 {fuse:3}"],
        ["fireball ~5 ~6 ~3 {Motion:[0d,-1d,0d],ExplosionPower:3}"],
        ["creeper ~5 ~1 ~3 {ignited:1b,Fuse:3}"],
    ],
    ids=["tnt", "two at once", "fireball", "creeper"],
)
def test_an_explosion_hurts_and_breaks_only_what_was_placed(yard, summoning):
    yard.stand(yard.red, 5, 1, 7)
    yard.stand(yard.blue, 14, 1, 10)
    yard.run("fill ~6 ~1 ~2 ~6 ~3 ~4 glass")
    yard.run("setblock ~7 ~1 ~3 white_wool")
    yard.server.tick(60)
    before = yard.blocks()
    yard.run("fill ~4 ~1 ~2 ~4 ~2 ~3 white_wool")
    for one in summoning:
        yard.run(f"summon {one}")
    yard.server.tick(12)
    assert yard.blocks() == before
    assert yard.red.health < 20
    assert yard.server.entities("@e[type=marker]") == []


def test_an_end_crystal_breaks_only_what_was_placed_and_leaves_nothing(yard):
    yard.stand(yard.red, 5, 1, 7)
    yard.stand(yard.blue, 14, 1, 10)
    yard.server.tick(60)
    before = yard.blocks()
    yard.run("fill ~4 ~1 ~2 ~4 ~2 ~3 white_wool")
    yard.do("crystal", yard.red)
    yard.stand(yard.red, 5, 1, 14)
    yard.server.tick(3)
    yard.run("damage @n[type=end_crystal] 1")
    yard.server.tick(4)
    assert yard.blocks() == before and yard.red.health < 20
    yard.do("crystal", yard.blue)
    yard.server.tick(3)
    yard.do("abort", arena=1)
    yard.wait_for_blocks()
    assert yard.blocks() == before and yard.server.entities("@e[type=!player]") == []


def test_fire_that_players_may_light_burns_nothing_of_the_maps(yard):
    yard.run("fill ~2 ~1 ~1 ~3 ~1 ~1 fire")
    yard.server.tick(400)
    assert {yard.block(x, 1, 2) for x in (2, 3)} == {"minecraft:white_wool"}
    yard.do("abort", arena=1)
    assert yard.server.world.rules["fire_spread_radius_around_player"] == 128


def test_nothing_lasts_outside_the_round(yard):
    red, server = yard.red, yard.server
    yard.run("give Red white_wool 5")
    yard.run("give Red iron_pickaxe")
    server.tick()
    yard.run("give Red white_wool 5")
    server.tick()
    assert [stack.count for stack in red.inventory] == [10, 1] and red.mode == "adventure"
    assert all(stack.get("can_break") for stack in red.inventory)
    yard.run("summon creeper ~8 ~1 ~12 {ExplosionRadius:2,Tags:[pet]}")
    server.tick(2)
    server.run("forceload add 0 0")
    yard.leave(red)
    server.run("tp @e[tag=pet] 3 64 3")
    server.tick(10)
    assert [list(stack.save()["components"]) for stack in red.inventory] == [["minecraft:custom_data"]] * 2
    assert server.run("data get entity @n[tag=pet] ExplosionRadius").value == 2
    assert server.entities("@e[type=marker]") == []
    server.run("summon tnt 8 64 8 {fuse:1}")
    server.tick(2)
    assert server.block(8, 63, 8) == AIR


@pytest.mark.parametrize(
    ("keywords", "complaint"),
    [
        ("places='chest'", "what it held could not be put back"),
        ("places='sticky_piston'", "push any block out into the world"),
        ("places='#wol'", "unknown block tag"),
        ("protect=[Pos(0, 0, 0)]", "`protect` takes regions"),
        ("may_break=lambda player: True", "`may_break` is called with 3 values"),
    ],
)
def test_a_rule_that_could_not_hold_is_refused(mistakes, keywords, complaint):
    (found,) = mistakes(f"rule = Building({keywords})")
    assert complaint in found.message
