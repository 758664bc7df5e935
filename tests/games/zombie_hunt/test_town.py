"""The default map."""

import math
import runpy
from functools import cache

import pytest

from mgc.base import bundled
from support.arenas import POLL

TOWN = runpy.run_path(str(bundled.games()["zombie_hunt"].with_name("town.py")))["TOWN"]
SOLID = {at for at, state in TOWN._blocks.blocks() if state.name != "minecraft:light"}
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
ROOFS = {
    "tower": (4, 11, 7),
    "terrace": (38, 6, 9),
    "warehouse": (55, 7, 11),
    "crypt": (4, 5, 26),
    "barn": (9, 9, 45),
    "awning": (29, 4, 41),
    "inn": (50, 9, 45),
}
HIDING_PLACES = {
    "vestry": (4, 1, 4),
    "parlour": (29, 1, 6),
    "behind the crates": (46, 1, 7),
    "tomb": (3, 1, 26),
    "maze": (57, 1, 21),
    "hay": (4, 1, 46),
    "stall": (36, 1, 48),
    "bedroom": (47, 5, 44),
}


def has_room(x, y, z, height=2):
    return not any((x, y + up, z) in SOLID for up in range(height))


def moves(x, y, z):
    """What the slowest zombie can do: a step up or any way down, and a jump over one block."""
    for east, south in SIDES:
        a, b = x + east, z + south
        if has_room(x, y, z, 3) and (a, y, b) in SOLID and has_room(a, y + 1, b):
            yield a, y + 1, b
        elif has_room(a, y, b):
            yield a, max((level for level in range(1, y + 1) if (a, level - 1, b) in SOLID), default=-1), b
            far = (a + east, y, b + south)
            if (far[0], y - 1, far[2]) in SOLID and all(has_room(*at, 3) for at in ((x, y, z), (a, y, b), far)):
                yield far


@cache
def ways_from(start):
    """The moves from each place that can be reached, nearest first."""
    ways, queue = {}, [start]
    for at in queue:
        if at not in ways:
            assert at[1] > 0, f"one can fall off the map at {at}"
            ways[at] = set(moves(*at))
            queue += ways[at]
    return ways


def route_to(place):
    ways, route = ways_from((30, 1, 26)), [place]
    while route[0] != (30, 1, 26):
        route.insert(0, next(at for at, onwards in ways.items() if route[0] in onwards))
    return route


def test_the_slowest_zombie_reaches_every_foothold_in_town_and_nobody_gets_out_or_stuck():
    start = (30, 1, 26)
    ways = ways_from(start)
    footholds = {(x, y + 1, z) for x, y, z in SOLID if 0 < x < 60 and 0 < z < 52 and has_room(x, y + 1, z)}
    assert sorted(footholds ^ set(ways)) == []
    assert max(y for _, y, _ in footholds) + 3 < TOWN.height  # No jump or blow lifts anyone over the barriers.
    home = {start}
    while more := {at for at, onwards in ways.items() if at not in home and onwards & home}:
        home |= more
    assert home == set(ways)


def test_the_lobby_is_closed_and_has_room_for_fifty():
    floor = set(ways_from((30, 6, 59)))
    assert len(floor) > 4 * 50 and {y for _, y, _ in floor} == {6}


@pytest.fixture
def corner(hunt):
    hunt.plot(countdown=1, minimum_players=2, grace=600)
    return hunt.field("start_point.x") - 30, hunt.field("start_point.y") - 1, hunt.field("start_point.z") - 26


def test_bots_find_their_way_to_the_roofs_and_hiding_places(hunt, server, corner):
    """In short legs, since one search across the town takes seconds."""
    places = [*ROOFS.values(), *HIDING_PLACES.values()]
    routes = {player: route_to(place) for player, place in zip(hunt.crowd(len(places)), places, strict=True)}
    hunt.start(*routes)
    for player, route in routes.items():
        del route[: max(number for number, (_, y, _) in enumerate(route[:-8]) if y == 1)]
        x, y, z = map(sum, zip(corner, route.pop(0), strict=True))
        player.move_to(x + 0.5, y, z + 0.5)
    while any(routes.values()):
        server.tick(2)
        for player, route in routes.items():
            if route:
                assert player.travel_to(*map(sum, zip(corner, route[:4][-1], strict=True))), route
                del route[:4]
        server.tick_until(lambda: not any(player.is_travelling for player in routes), within=100)
    for player, place in zip(routes, places, strict=True):
        assert math.dist(player.position, tuple(map(sum, zip(corner, place, (0.5, 0, 0.5), strict=True)))) < 1, place


@pytest.mark.every_release
def test_the_lobby_has_the_shop_and_the_all_time_board_until_they_are_no_longer_needed(hunt, server, corner):
    ann, bob = hunt.connect("Ann", "Bob")
    hunt.set_points(bob, 1200)
    bob.leave()
    hunt.reconnect(bob)  # The board reads a player as they log in.
    hunt.join(ann)
    server.tick(30)
    assert ann.travel_to(corner[0] + 24, corner[1] + 6, corner[2] + 58)
    server.tick_until(lambda: not ann.is_travelling)
    hunt.buy(ann, "64 arrows")
    assert any(figure.label and "1. Bob: 1200" in figure.label for figure in ann.figures)
    hunt.start(bob)
    assert (ann.count("arrow"), hunt.points(ann)) == (64, 500)
    assert server.entities("@e[type=interaction]") == []
    hunt.do("abort", arena=1)
    server.tick(30)
    assert ann.count("arrow") == 64 and server.entities("@e[type=!player]") == []
    hunt.join(ann)
    server.tick(20 + POLL)
    assert len(server.entities("@e[type=interaction]")) == 1
