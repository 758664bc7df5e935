"""What lies on an op's own map or beside it, and whoever walks past, loses nothing to a round."""

import pytest

from support.arenas import POLL, Arenas, said
from support.builds import built

DIG = """
    @game.arena
    class Dig(Arena[Member]):
        mode = "survival"
        minimum_players = 1
        countdown = 0

        async def play(self) -> None:
            self.players.give("diamond", 9)
            await forever()

    @game.function
    def is_under_the_start(player: Member, depth: int) -> bool:
        return player.below(64 - depth)
"""
LOOK = 11
GROUNDS = ["points", "saved map", "plot"]


@pytest.fixture
def dig(start_server):
    return Arenas(start_server(built(DIG, arenas=2)), "demo")


@pytest.fixture
def server(dig):
    return dig.server


def make(dig, ground="saved map", lobby=(108, 64, 108)):
    """Gives the start point."""
    if ground == "plot":
        dig.plot()
    else:
        dig.own_map(lobby=lobby, start=(110, 64, 110))
    if ground == "saved map":
        dig.place(1, first_corner=(100, 60, 100), second_corner=(120, 75, 120))
        dig.do("save_map", arena=1)
        dig.wait_for_blocks()
    return dig.spot("start_point")


def end(dig):
    dig.do("abort", arena=1)
    dig.wait_for_blocks()
    dig.server.tick(2 * POLL)


def do(server, *commands):
    for command in commands:
        assert server.run(command).success, command


def left(server):
    """Every entity but the players, loaded or not. An item is its id and count."""
    entities = (entity for entity in server.world.entities.values() if entity.short_kind != "player")
    return sorted(
        f"{e.slots[0].count} {e.slots[0].id.removeprefix('minecraft:')}" if e.short_kind == "item" else e.short_kind
        for e in entities
    )


def visit(dig, x, y, z):
    ann, cat = dig.connect("Ann", "Cat")
    cat.move_to(x, y, z)
    dig.server.tick(POLL)
    return ann, cat


def test_an_item_from_before_stays_and_no_stack_of_the_rounds_swallows_it(dig, server):
    make(dig)
    ann, _ = visit(dig, 90, 64, 90)
    do(server, 'summon item 116.5 64 116.5 {Item:{id:"diamond",count:2},Age:5900s}')
    dig.start(ann)
    do(server, *['summon item 116.5 64 116.5 {Item:{id:"diamond",count:5}}'] * 2)
    server.tick(120)
    assert left(server) == ["10 diamond", "2 diamond"]
    end(dig)
    assert left(server) == ["2 diamond"]
    server.tick(100)
    assert left(server) == [], "it no longer despawns"


def test_an_egg_of_the_worlds_hen_stays_and_so_does_a_villager_that_converts(dig, server):
    make(dig)
    ann, _ = visit(dig, 90, 64, 90)
    do(server, "summon chicken 103 64 103", "summon villager 117 64 103")
    dig.start(ann)
    do(server, "summon chicken 117 64 117", "summon villager 103 64 117")
    server.tick(LOOK)
    do(server, 'execute at @e[type=chicken] run summon item ~ ~ ~ {Item:{id:"egg"}}')
    do(server, "execute at @e[type=villager] run summon lightning_bolt")
    server.tick(30)
    assert left(server).count("witch") == 2
    end(dig)
    assert left(server) == ["1 egg", "chicken", "witch"]
    assert [(e.position.z < 110, list(e.tags)) for e in server.entities("@e[type=!player]")] == [(True, [])] * 3


@pytest.mark.parametrize("ground", GROUNDS)
@pytest.mark.parametrize("how", ["dies", "throws"])
def test_what_a_bystander_drops_stays_and_no_player_picks_it_up(dig, server, ground, how):
    x, y, z = make(dig, ground)
    ann, cat = dig.connect("Ann", "Cat")
    dig.start(ann)
    cat.move_to(x + 5, y, z + 5)
    do(server, "give Cat emerald 20")
    if how == "dies":
        do(server, "kill Cat")
        server.tick()
        cat.respawn()
    else:
        cat.drop(whole_stack=True)
        cat.move_to(0, 64, 0)
    server.tick(30)
    (pile,) = server.entities("@e[type=item]")
    ann.move_to(*pile.position)
    server.tick(60)
    do(server, "kill Ann")
    server.tick(LOOK)
    ann.respawn()
    end(dig)
    assert left(server) == ["20 emerald"]
    cat.move_to(*pile.position)
    server.tick(40)
    assert cat.count("emerald") == 20


def place_a_boat(server, player, x, y, z):
    do(server, f"give {player.name} oak_boat")
    player.select("oak_boat")
    player.look_at(x, y, z)
    assert player.use_item()
    return server.entities("@e[type=oak_boat]")[0]


@pytest.mark.parametrize("is_the_bystanders", [False, True])
def test_a_boat_beside_a_bystander_goes_unless_they_could_have_placed_it(dig, server, is_the_bystanders):
    make(dig, "points")
    dig.place(1, first_corner=(0, 60, 100), second_corner=(300, 75, 130))  # Not saved, so Cat can click.
    ann, cat = visit(dig, 113, 64, 113)
    dig.start(ann)
    if is_the_bystanders:
        place_a_boat(server, cat, 112.5, 64, 112)
    else:
        do(server, "summon oak_boat 112.5 64 112")
    server.tick(LOOK)
    end(dig)
    assert left(server) == ["oak_boat"] * is_the_bystanders


@pytest.mark.parametrize(("ground", "is_the_worlds"), [("plot", False), ("saved map", False), ("saved map", True)])
def test_a_boat_that_logs_out_unseen_goes_unless_it_is_the_worlds(dig, server, ground, is_the_worlds):
    x, y, z = make(dig, ground)
    ann, _ = visit(dig, 90, 64, 90)
    if is_the_worlds:
        do(server, f"summon oak_boat {x + 2} {y} {z}")
    dig.start(ann)
    do(server, "give Ann oak_boat")
    ann.interact(server.entities("@e[type=oak_boat]")[0] if is_the_worlds else place_a_boat(server, ann, x + 2, y, z))
    ann.leave()
    server.tick(100)
    dig.reconnect(ann)
    server.tick(40)
    assert (dig.arena_of(ann), left(server)) == (0, ["oak_boat"] * is_the_worlds)


def test_a_boat_that_a_respawned_player_rides_before_they_are_fetched_goes(dig, server):
    make(dig, "plot")
    ann, _ = visit(dig, 90, 64, 90)
    dig.start(ann)
    do(server, "give Ann oak_boat")
    server.tick(2)
    do(server, "kill Ann")
    ann.respawn()
    do(server, "execute at Ann run summon oak_boat")
    ann.interact(server.entities("@e[type=oak_boat]")[0])
    do(server, f"execute as Ann run function {dig.namespace}:leave")
    server.tick(100)
    assert server.entities("@e[type=oak_boat]") == []


def reach(player):
    return player.entity.attribute("minecraft:block_interaction_range")


def test_nobody_reaches_past_the_corners(dig, server):
    make(dig)
    ann, _ = visit(dig, 125, 64, 125)
    do(server, *(f'setblock {x} 64 110 chest{{Items:[{{Slot:0b,id:"emerald",count:3}}]}}' for x in (120, 121)))
    dig.start(ann)
    for x, z, most in ((110, 110, 4.5), (100.6, 110, 0), (110, 102.1, 1.5), (110, 117.4, 3), (121.4, 110, 0)):
        ann.move_to(x, 64, z)
        server.tick(POLL)
        assert reach(ann) == most, (x, z)
    ann.move_to(118.4, 64, 110.5)
    server.tick(POLL)
    assert not (ann.take_out(121, 64, 110, 0) or ann.put_in(121, 64, 110) or ann.mine(121, 63, 110))
    assert ann.take_out(120, 64, 110, 0) and ann.mine(118, 63, 110)
    ann.move_to(110, 64, 110)
    ann.press("sprint")
    ann.walk_to(121, 110)
    for _ in range(40):
        room = 121 - ann.position.x
        assert reach(ann) <= max(room, 0)
        server.tick()
    ann.move_to(110, 64, 110)
    server.tick(POLL)
    assert reach(ann) == 4.5
    ann.move_to(120, 64, 115)
    server.tick(POLL)
    end(dig)
    assert reach(ann) == 4.5


def test_a_lobby_outside_the_corners_allows_no_click_and_a_plot_every_one(dig, server):
    make(dig, lobby=(80, 64, 80))
    plot = dig.plot()
    dig.configure(minimum_players=2)
    ann, bob = dig.connect("Ann", "Bob")
    dig.join(ann)
    dig.start(bob, arena=plot)
    bob.move_to(bob.position.x + 19, bob.position.y, bob.position.z)
    server.tick(POLL)
    assert (reach(ann), reach(bob)) == (0, 4.5)
    dig.join(*dig.connect("Cy"))
    server.tick(LOOK)
    assert dig.is_playing() and reach(ann) == 4.5


CHEST = (112, 64, 110)


def stock(server):
    server.join("Owner").move_to(112, 64, 70)
    server.tick(POLL)
    do(server, 'setblock {} {} {} chest{{Items:[{{Slot:0b,id:"emerald",count:3}}]}}'.format(*CHEST))
    do(server, "setblock 112 63 112 diamond_block")


def in_the_chest(server):
    return [(stack.id, stack.count) for stack in server.world.overworld.block_entities[CHEST].slots.values()]


def test_what_is_taken_or_built_between_rounds_stays_so_and_only_a_rounds_changes_are_undone(dig, server):
    stock(server)
    make(dig)
    ann, cat = visit(dig, 111, 64, 111)
    assert cat.take_out(*CHEST, 0) and cat.mine(112, 63, 112)
    do(server, "clear Cat", "give Cat apple 2", "setblock 105 64 105 gold_block")
    assert cat.put_in(*CHEST)
    for _ in range(2):
        dig.start(ann)
        server.tick(POLL)
        assert ann.take_out(*CHEST, 0) and ann.put_in(*CHEST) and ann.mine(105, 64, 105)
        end(dig)
        assert in_the_chest(server) == [("minecraft:apple", 2)]
        assert (server.block(112, 63, 112), server.block(105, 64, 105)) == ("minecraft:air", "minecraft:gold_block")


def test_a_lobby_takes_nothing_from_the_map_and_corners_save_it_by_themselves(dig, server):
    stock(server)
    make(dig, "points")
    dig.place(1, first_corner=(100, 60, 100), second_corner=(120, 75, 120))
    dig.configure(minimum_players=2)
    (ann,) = dig.connect("Ann")
    dig.do("join", ann, arena=1)
    assert reach(ann) == 0
    server.tick(LOOK)
    assert ann.take_out(*CHEST, 0)
    dig.leave(ann)
    dig.wait_for_blocks()
    assert (in_the_chest(server), ann.inventory) == ([("minecraft:emerald", 3)], [])


@pytest.mark.parametrize("afterwards", ["join", "delete"])
def test_the_dams_of_a_round_that_a_crash_has_made_the_scores_forget_go(dig, server, afterwards):
    make(dig)
    ann, _ = visit(dig, 90, 64, 90)
    server.save()
    dig.start(ann)
    do(server, "give Ann water_bucket", "setblock 100 64 110 water")
    server.tick(30)
    assert server.block(99, 64, 110) == "minecraft:structure_void"
    server.crash(keep_blocks=True)
    dig.reconnect(ann)
    dig.do(afterwards, ann, arena=1)
    dig.wait_for_blocks()
    server.tick(LOOK)
    assert server.block(99, 64, 110) != "minecraft:structure_void"


def test_a_round_that_a_crash_has_made_the_scores_forget_is_still_undone(dig, server):
    stock(server)
    make(dig)
    (ann,) = dig.connect("Ann")
    server.save()
    dig.start(ann)
    server.tick(POLL)
    assert ann.take_out(*CHEST, 0)
    server.crash(keep_blocks=True)
    dig.reconnect(ann)
    dig.start(ann)
    assert in_the_chest(server) == [("minecraft:emerald", 3)]


@pytest.mark.parametrize("how", ["walks off", "joins", "logs out"])
def test_a_bystander_cannot_touch_a_map_that_is_in_use_and_gets_their_reach_back(dig, server, how):
    stock(server)
    make(dig)
    plot = dig.plot()
    ann, cat = visit(dig, 111, 64, 111)
    dig.do("join", ann, arena=1)
    for _ in ("as the lobby opens", "in the round"):
        assert not (cat.take_out(*CHEST, 0) or cat.mine(112, 63, 112))
        assert in_the_chest(server) == [("minecraft:emerald", 3)]
        server.tick(2 * LOOK)
    assert "cannot touch" in cat.actionbar
    if how == "walks off":
        cat.move_to(135, 64, 111)
    elif how == "joins":
        dig.join(cat, arena=plot)
        end(dig)
        server.tick(2 * LOOK)
        dig.leave(cat)
    else:
        cat.leave()
        dig.call("uninstall")
        server.tick(200)
        assert not said(ann, "is uninstalled")
        dig.reconnect(cat)
        server.tick(2 * LOOK)
        assert said(ann, "is uninstalled")
    server.tick(2 * LOOK)
    assert reach(cat) == 4.5 and "demo.kept_off" not in cat.tags


@pytest.mark.parametrize("far_corner", [None, (400, 75, 130), (130, 200, 130)])
def test_without_corners_that_can_be_saved_no_block_can_be_robbed_or_filled(dig, server, far_corner):
    stock(server)
    make(dig, "points")
    (ann,) = dig.connect("Ann")
    if far_corner:
        dig.place(1, first_corner=(100, 60, 100), second_corner=far_corner)
        dig.do("set/return_point", ann, arena=1)
        assert said(ann, "too far apart")
    dig.start(ann)
    server.tick(LOOK)
    assert not (ann.take_out(*CHEST, 0) or ann.put_in(*CHEST) or ann.mine(110, 63, 110))
    end(dig)
    assert ann.take_out(*CHEST, 0)


@pytest.mark.parametrize("ground", GROUNDS)
def test_a_rounds_items_neither_go_to_a_bystander_nor_swallow_theirs(dig, server, ground):
    x, y, z = make(dig, ground)
    ann, cat = dig.connect("Ann", "Cat")
    dig.start(ann)
    ann.drop(whole_stack=True)
    server.tick(20)
    (pile,) = server.entities("@e[type=item]")
    ann.move_to(x - 3, y, z - 3)
    cat.move_to(x + 6, y, z + 6)
    server.tick(LOOK)
    cat.move_to(*pile.position)
    server.tick(40)
    assert cat.inventory == []
    do(server, "give Cat diamond 2")
    cat.drop(whole_stack=True)
    do(server, "tp @e[type=item] {} {} {}".format(*pile.position))
    cat.move_to(0, 64, 0)
    server.tick(4)
    assert left(server) == ["2 diamond", "9 diamond"]
    server.tick(LOOK)
    ann.move_to(*pile.position)
    server.tick(LOOK)
    assert ann.count("diamond") == 9
    end(dig)
    assert left(server) == ["2 diamond"]


def test_a_baby_of_the_worlds_animals_stays_and_one_of_the_rounds_goes(dig, server):
    make(dig)
    (ann,) = dig.connect("Ann")
    do(server, "summon cow 103 64 103", "summon sheep 117 64 103")
    dig.start(ann)
    do(server, "summon pig 117 64 117")
    server.tick(LOOK)
    for kind in ("cow", "pig"):
        do(server, f"data merge entity @n[type={kind}] {{Age:6000}}")
        do(server, f"execute at @n[type={kind}] run summon {kind} ~ ~ ~ {{Age:-24000}}")
    do(server, "summon chicken 117 64 103 {Age:-24000}")
    server.tick(LOOK)
    end(dig)
    assert left(server) == ["cow", "cow", "sheep"]


def test_a_boat_goes_that_logged_out_of_a_round_which_a_crash_has_undone(dig, server):
    x, y, z = make(dig, "plot")
    (ann,) = dig.connect("Ann")
    server.save()
    dig.start(ann)
    ann.interact(place_a_boat(server, ann, x + 2, y, z))
    ann.leave()
    server.crash()
    dig.reconnect(ann)
    server.tick(20)
    assert left(server) == []


@pytest.mark.parametrize("x", [110.5, 118.5, 120.5, 123.5])
def test_tnt_blows_no_hole_past_the_corners(dig, server, x):
    make(dig)
    ann, _ = visit(dig, 140, 64, 140)
    do(server, "fill 108 64 108 126 66 112 dirt", "fill 108 64 110 126 65 110 air")
    dig.start(ann)
    ann.move_to(120, 64, 107)
    do(server, "effect give Ann resistance 60 5", f"summon tnt {x} 64 110.5 {{fuse:20}}")

    def blocks(west, east):
        return [server.block(x, y, z) for x in range(west, east) for y in range(62, 67) for z in range(108, 113)]

    inside, outside = blocks(108, 121), blocks(121, 127)
    server.tick(25)
    assert left(server).count("tnt") == 0 and blocks(121, 127) == outside
    assert x > 120 or blocks(108, 121) != inside


def test_an_op_is_told_what_an_arena_without_corners_puts_at_risk(dig, server):
    make(dig, "points")
    (op,) = dig.connect("Op")
    dig.do("set/return_point", op, arena=1)
    assert said(op, "Set its corners")


def test_the_console_of_an_empty_server_sets_points_and_villagers_where_it_is_positioned(dig, server):
    def run(where, function):
        return server.run(f"execute {where} run function demo:{function}").value

    dig.do("create", name="Far")
    assert run("in the_nether positioned 5000 70.5 -3000 rotated 90 10", "set/lobby_point {arena:1}")
    assert run("positioned 5 64 5", "set/start_point {arena:1}")
    assert run("positioned 900 64 -3 rotated 45 0", "place/menu")
    assert not run("positioned 900 64 -3", "remove/menu") and "not loaded" in server.log[-1]
    assert not run("positioned 0 64 0", "admin") and "admin is for a player" in server.log[-1]
    dig.configure(minimum_players=2)
    (ann,) = dig.connect("Ann")
    dig.join(ann)
    assert (ann.dimension, ann.entity.rotation[0]) == ("minecraft:the_nether", 90)
    assert dig.spot("lobby_point") == (5000.5, 71, -2999.5)
    (villager,) = (entity for entity in server.world.entities.values() if entity.short_kind == "villager")
    assert (villager.position, villager.rotation[0]) == ((900.5, 64, -2.5), 45)
    dig.leave(ann)
    dig.call("uninstall")
    server.tick(300)
    assert left(server) == []


def test_below_takes_a_height_that_is_known_only_in_the_game(dig, server):
    make(dig)
    (ann,) = dig.connect("Ann")
    dig.start(ann)
    for y, depth, is_below in ((64, 0, 0), (63.999, 0, 1), (64, -1, 1), (-30, 94, 0), (-30.01, 94, 1)):
        ann.move_to(110.5, y, 110.5)
        assert dig.call("is_under_the_start", ann, depth=depth).value == is_below, (y, depth)
    do(server, "kill Ann")
    assert not dig.call("is_under_the_start", ann, depth=-100).value
    ann.respawn()
    assert not dig.call("is_under_the_start", ann, depth=-100).value
