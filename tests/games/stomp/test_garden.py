"""The game's own map."""

import math
from itertools import combinations, product

import pytest

from support.arenas import POLL

SIDE, HEIGHT = 41, 18
GIVERS = ((4, 4, 4), (36, 4, 4), (36, 4, 36), (4, 4, 36), (20, 7, 20))


@pytest.fixture
def at(yard):
    """Gives the place in the world of a block of the plot."""
    yard.plot(countdown=1, giver_rest=2)
    corner = [yard.field(f"_map.plot.{axis}") for axis in "xyz"]
    return lambda *offsets: tuple(start + offset for start, offset in zip(corner, offsets, strict=True))


def texts(server):
    return sorted(str(giver.data["text"]).count("3") for giver in server.entities("@e[tag=stomp.Refill]"))


def test_everyone_starts_apart_and_can_reach_every_giver_with_plain_jumps(yard, server, at):
    yard.start(*(players := yard.crowd(24)))
    server.tick(POLL)
    assert min(math.dist(a.position, b.position) for a, b in combinations(players, 2)) >= 4
    assert {player.position.y for player in players} == {at(0, 1, 0)[1]}
    for player in players[2:]:
        player.leave()
    ann, bob = players[:2]
    server.run("effect clear @a jump_boost")
    yard.give(ann, -1)
    for walker, giver in ((ann, GIVERS[-1]), (bob, GIVERS[0])):
        assert walker.travel_to(*at(*giver))
        server.tick_until(lambda: not walker.is_travelling, within=400)  # noqa: B023
        assert walker.position.block == at(*giver)
        ann.move_to(*at(20.5, 1, 12.5))
        server.tick(2)
    assert all(ann.travel_to(*at(*giver)) for giver in GIVERS[1:])


def test_it_has_no_way_out_and_no_roof_to_hide_under(yard, server, at):
    def is_solid(x, y, z):
        return server.block(*at(x, y, z)) not in ("minecraft:air", "minecraft:cornflower", "minecraft:oxeye_daisy")

    for x, z in product(range(SIDE), repeat=2):
        column = "".join(".#"[is_solid(x, y, z)] for y in range(HEIGHT))
        if {x, z} & {0, SIDE - 1}:
            assert column == "#" * HEIGHT
        else:
            assert column[0] == "#" and all(len(gap) >= 4 for gap in column.split("#") if gap)


def test_a_giver_refills_one_player_and_then_rests(yard, server, at):
    yard.start(*(players := yard.crowd(3)))
    ann, bob, cat = players
    x, y, z = at(*GIVERS[0])
    cat.move_to(x + 0.5, y, z + 0.5)
    server.tick(12)
    assert texts(server) == [1] * 5  # She has lost nothing, so it is not used up.
    cat.move_to(*at(20.5, 1, 8.5))
    for player, aside in ((ann, 0), (bob, 1)):
        yard.give(player, 1)
        player.move_to(x + aside, y, z + 0.5)
    server.tick(30)
    assert (sorted(yard.hearts(player) for player in (ann, bob)), texts(server)) == ([1, 3], [0, 1, 1, 1, 1])
    server.tick(30)
    assert [yard.hearts(player) for player in (ann, bob)] == [3, 3]
    yard.do("abort", arena=1)
    assert texts(server) == []
