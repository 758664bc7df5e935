import pytest

from support.arenas import POLL


def test_each_kind_has_its_own_layers_of_any_number_of_boxes(world):
    west, east, north = (-9, 64, 20, -7, 65, 22), (30, 64, 20, 31, 65, 21), (0, 64, -30, 1, 65, -29)
    for box, kind, layer in ((west, "maximum", 1), (north, "minimum", 1), (east, "maximum", 1), (north, "maximum", 2)):
        world.zone(box, kind, layer)
    for box, players in ((west, 1), (east, 2), (north, 4)):
        world.gather(world.crowd(players, f"P{players}_"), players, box)
    assert [world.count(layer) for layer in ("maximum.1", "minimum.1", "maximum.2")] == [3, 4, 4]


def test_a_player_in_overlapping_boxes_counts_once(world):
    for box in (world.room, world.room, (8, 64, 8, 11, 70, 11)):
        world.zone(box)
    world.gather(world.crowd(2), 2)
    assert world.count() == 2


def test_only_the_living_who_are_online_and_not_spectating_count(world, server):
    world.zone()
    dead, ghost, absent, creative = players = world.crowd(4)
    server.run(f"gamemode creative {creative.name}")
    server.run("summon pig 11 64 11")
    world.gather(players, 4)
    counts = [world.count()]
    for change in (
        lambda: server.run(f"kill {dead.name}"),
        lambda: server.run(f"gamemode spectator {ghost.name}"),
        absent.leave,
        absent.rejoin,
    ):
        change()
        server.tick(POLL)
        counts.append(world.count())
    assert counts == [4, 3, 2, 1, 2]


def test_a_box_at_negative_coordinates_ends_at_its_corners_blocks(world, server):
    world.zone((-3, 65, -20, -7, 64, -22))
    (ann,) = world.crowd(1)
    inside = []
    for x, z in ((-7.35, -21), (-7.25, -21), (-1.75, -21), (-1.65, -21), (-5, -22.35), (-5, -18.75), (-5, -18.65)):
        ann.move_to(x, 64, z)
        server.tick(POLL)
        inside.append(world.count())
    assert inside == [0, 1, 1, 0, 0, 1, 0]


def test_a_layer_spans_dimensions_and_tells_them_apart(world):
    world.zone(dimension="the_nether")
    world.zone(layer=2)
    world.zone(layer=3)
    world.zone(layer=3, dimension="the_nether")
    world.gather(world.crowd(2, "Below"), 2, dimension="the_nether")
    world.gather(world.crowd(1, "Above"), 1)
    assert [world.count(f"maximum.{layer}") for layer in (1, 2, 3)] == [2, 1, 3]


def test_a_command_block_reads_a_layers_count(world, server):
    world.zone(kind="minimum", layer=7)
    command = "execute if score minimum.7 zones.count matches 2 run setblock ~ ~1 ~ gold_block"
    server.run(f'setblock 5 70 5 repeating_command_block{{Command:"{command}",auto:1b}}')
    players = world.crowd(2)
    for count, block in ((1, "minecraft:air"), (2, "minecraft:gold_block")):
        world.gather(players, count)
        server.tick()
        assert server.block(5, 71, 5) == block


def cell(number):
    x, z = -40 + 4 * (number % 20), 30 + 4 * (number // 20)
    return (x, 64, z, x + 1, 65, z + 1)


def quiet_cost(world, players):
    """Of 40 ticks, in which the players walk about within their zones."""
    world.server.tick(2 * POLL)
    for player in players:
        player.walk_to(player.position.x + 1, player.position.z + 1)
    return world.server.tick(40)


def test_a_hundred_zones_count_right_and_miss_no_macro_cache(world):
    for number in range(100):
        world.zone(cell(number), layer=number * 7 % 50 + 1)
    players = world.crowd(5)
    for player, number in zip(players, (0, 50, 99, 42, 7), strict=True):
        world.gather([player], 1, cell(number))
    cost = quiet_cost(world, players)
    counts = {layer: world.count(f"maximum.{layer}") for layer in range(1, 51)}
    assert {layer: count for layer, count in counts.items() if count != 0} == {1: 2, 44: 1, 45: 1, 50: 1}
    assert (cost.macro_misses, cost.entity_reads) == (0, 0)


@pytest.mark.parametrize(("zones", "most"), [(0, 5), (8, 29)])
def test_quiet_ticks_average_within_their_limit_of_commands(world, build_target, zones, most):
    players = world.crowd(8)
    for number in range(zones):
        world.zone(cell(number), layer=number + 1)
        world.door(1 + number % 2, (2 * number, 64, -9, 2 * number, 65, -9), layer=number + 1)
        world.gather([players[number]], 1, cell(number))
    world.do("zone/stop", world.builder)
    cost = quiet_cost(world, players)
    board = 11 if build_target == "command-blocks" else 0  # Two for each of four outputs, and three to drive it.
    assert cost.commands / 40 <= most + board
    assert (cost.macro_misses, cost.entity_reads) == (0, 0)
