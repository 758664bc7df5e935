"""The map that comes with the game."""

import math
from itertools import product

from support.murder import LOOT

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
NO_OBSTACLES = {f"minecraft:{name}" for name in ("air", "light", "poppy", "cornflower", "fern", "water")}


def footholds(server, start, without=()):
    """Where someone gets from there by steps, drops and jumps onto a block, each with those that lead to it."""

    def is_free(x, y, z):
        return (x, z) not in without and server.block(x, y, z).partition("[")[0] in NO_OBSTACLES

    found, todo = {start: []}, [start]
    while todo:
        x, y, z = here = todo.pop()
        for east, south in SIDES:
            to_x, to_y, to_z = x + east, y + is_free(x, y + 2, z), z + south
            if to_y > y and not is_free(to_x, to_y + 1, to_z):
                to_y = y
            if is_free(to_x, to_y, to_z) and is_free(to_x, to_y + 1, to_z):
                while is_free(to_x, to_y - 1, to_z):
                    to_y -= 1
                    assert to_y >= start[1] - 1, f"someone can fall out at {to_x} {to_z}"
                if (to_x, to_y, to_z) not in found:
                    todo.append((to_x, to_y, to_z))
                found.setdefault((to_x, to_y, to_z), []).append(here)
    return found


def test_the_manor_is_closed_has_no_trap_and_its_loot_can_be_reached_in_two_ways(idle, server):
    idle.plot(countdown=1)
    idle.cast(idle.crowd(8))
    idle.thaw()
    start, lobby = (tuple(map(math.floor, idle.spot(name))) for name in ("start_point", "lobby_point"))
    house, roof = footholds(server, start), footholds(server, lobby)
    assert min(y for _, y, _ in roof) - max(y for _, y, _ in house) >= 3
    ways_back, todo = {start}, [start]
    while todo:
        todo += (new := set(house[todo.pop()]) - ways_back)
        ways_back |= new
    assert ways_back == set(house)

    places = [p.position for p in idle.everyone]
    assert all(place.block in house for place in places)
    assert max(math.dist(*pair) for pair in product(places, places)) > 25

    marks = list(server.arena(1).loot_places)
    assert len(marks) == 36 and set(marks) <= set(house)
    gallery = {(lobby[0] + x, lobby[2] + z) for x, z in product(range(-9, 10), repeat=2)}
    in_rooms = [mark for mark in marks if mark[::2] not in gallery]
    assert set(in_rooms) <= set(footholds(server, in_rooms[0], without=gallery))

    walker, *others = idle.everyone
    for player in idle.everyone:
        player.move_to(*idle.spot("lobby_point"))
    server.tick(8 * 40)
    lying = {loot.position.block for loot in idle.props(LOOT)}
    assert len(lying) == 8 and lying <= set(marks)

    idle.do("abort", arena=1)
    for player in others:
        player.leave()
    idle.wait_for_blocks()
    server.tick(10)
    walker.move_to(*idle.spot("start_point"))
    server.tick(5)
    for mark in marks:
        assert walker.travel_to(*mark), mark
        server.tick_until(lambda: not walker.is_travelling)
        assert walker.position.block == mark
