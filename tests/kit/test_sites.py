"""Where plots and backups go: never on each other, and plots inside the world border."""

import pytest

from support.arenas import Arenas, said


@pytest.fixture
def rival(start_server, duel_pack, rival_pack):
    return Arenas(start_server(duel_pack, rival_pack), "rival")


def box(game, area="plot", arena=1):
    x, z, width, depth = (game.field(f"_map.{area}.{key}", arena) for key in ("x", "z", "width", "depth"))
    return {(east, south) for east in range(x, x + width) for south in range(z, z + depth)}


def test_two_packs_never_share_a_site_even_in_one_tick_or_if_it_is_all_air(rival):
    games = (Arenas(rival.server, "duel"), rival)
    for game in games:
        game.do("create_plot", name="Yard")
    rival.server.tick(20)
    assert not box(games[0]) & box(rival)
    for game in games:
        game.place(1, first_corner=(0, 100, 0), second_corner=(5, 105, 5))
    for game in games:
        game.do("save_map", arena=1)
    rival.server.tick(20)
    assert not box(games[0], "backup") & box(rival, "backup")
    for game in games:
        game.do("delete", arena=1)
    rival.server.tick(20)
    assert rival.server.storage("mgc:registry")["sites"] == []


@pytest.mark.parametrize(("x", "z", "size"), [(0, 0, 1000), (-70_000, 90_000, 3000), (8, -3, 24), (8192, 8832, 40)])
def test_plots_lie_inside_the_border_wherever_it_is(duel, server, x, z, size):
    server.run(f"worldborder center {x}.0 {z}.0")
    server.run(f"worldborder set {size}")
    first, second = duel.plot(), duel.plot()
    server.tick(3)
    border = server.world.overworld.border
    assert all(border.distance_inside(x + 0.5, z + 0.5) >= 0.5 for x, z in box(duel) | box(duel, arena=second))
    assert not box(duel, arena=first) & box(duel, arena=second)
    assert (server.world.entities, server.world.overworld.forced) == ({}, set())
    assert (border.size, border.options["center"]) == (size, (x, z))


def test_without_room_a_plot_is_refused_and_no_arena_is_left(duel, server):
    (op,) = duel.connect("Op")
    server.run("worldborder set 8")
    assert duel.call("create_plot", op, name="Yard").value == 0
    assert said(op, "no room inside the world border")
    server.run("worldborder set 12")
    assert duel.plot() == 1
    assert duel.call("create_plot", name="Yard").value == 0
    assert "no room inside the world border" in server.log[-1]
    server.tick(10)
    assert (duel.field("exists", 2), server.world.overworld.forced) == (0, set())

    server.run("execute in the_nether run tp Op 500 64 500")  # From there, the answer takes a moment.
    op.chat.clear()
    duel.call("create_plot", op, name="Yard")
    duel.wait_for_blocks(2)
    assert said(op, "no room inside the world border")
    assert duel.own_map() == 2
