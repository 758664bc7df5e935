import math

import pytest

from support.murder import EYES, KNIFE, weapons

FEET = (0.5, 64, 0.5)
START = (0.5, 64 + EYES, 0.5)


def heading(yaw, pitch=0):
    """Degrees from +x towards +z, and upwards."""
    yaw, pitch = math.radians(yaw), math.radians(pitch)
    return (math.cos(yaw) * math.cos(pitch), math.sin(pitch), math.sin(yaw) * math.cos(pitch))


def along(direction, distance, start=START):
    return tuple(origin + step * distance for origin, step in zip(start, direction, strict=True))


def throw(game, direction):
    """Gives where the knife was after each tick of its flight, and where it then lies."""
    game.murderer.move_to(*FEET)
    game.fire(game.murderer, along(direction, 10))
    game.murderer.move_to(-30, 64, 30)
    path = []
    while flying := game.server.entities("@e[tag=murder.FlyingKnife]"):
        path.append(flying[0].position)
        game.server.tick()
    (knife,) = game.props(KNIFE)
    game.step_on(game.murderer, knife)
    game.server.tick(3)
    return path, knife.position


def folded(value, low, high):
    """Where a straight line ends that is mirrored between two walls."""
    within = (value - low) % (2 * (high - low))
    return low + min(within, 2 * (high - low) - within)


def test_a_stab_kills_at_once_and_a_punch_does_not(game, server):
    victim, other = game.unarmed[:2]
    for player in (victim, other, game.murderer):
        player.move_to(*FEET)
    game.murderer.hit(victim)
    server.tick(11)
    other.hit(victim)
    server.tick()
    assert game.is_alive(victim) and victim.health == 20
    game.stab(victim)  # Within the punch's cooldown.
    assert not game.is_alive(victim) and game.is_alive(other)


def hitboxes(game):
    return game.server.entities("@e[tag=murder.Hitbox]")


def close_in(game, victim, offset=(2.5, 0, 0)):
    game.murderer.move_to(*FEET)
    victim.move_to(*game.murderer.position.plus(*offset))
    game.draw(game.murderer)
    game.server.tick()


@pytest.mark.every_release
def test_stabs_land_from_any_side_without_pvp_and_outsiders_stay_safe(idle, server):
    server.run("gamerule pvp false")
    game = idle.begin(6)
    thief, farmer = server.join("Thief"), server.join("Farmer")
    server.tick(70)
    assert not thief.hit(farmer) and farmer.health == 20 and server.run("gamerule pvp").value == 0
    offsets = ((3.2, 0, 0), (-1.3, 0, 1.3), (0, 0, -1.2), (0.2, 0, 0), (2, 1, 1))
    for victim, offset in zip((*game.unarmed, game.armed), offsets, strict=True):
        close_in(game, victim, offset)
        assert game.is_alive(victim) and game.murderer.hit(victim)
        server.tick()
        assert not game.is_alive(victim), offset
    server.tick(10)
    assert game.armed.title == "THE MURDERER WINS!" and not server.entities("@e[type=interaction]")


def test_without_pvp_a_hidden_knife_shows_nothing_and_only_a_fair_stab_kills(game, server):
    victim = game.unarmed[0]
    close_in(game, victim)
    assert not hitboxes(game)
    server.run("gamerule pvp false")
    server.tick_until(lambda: hitboxes(game), within=41)
    (box,) = hitboxes(game)
    assert box.box()[3] < victim.position.x  # Their own aim is free.
    victim.hit(box)
    server.tick()
    server.run("fill 1 64 0 1 65 0 glass_pane")
    game.murderer.hit(box)
    server.tick()
    server.run("fill 1 64 0 1 65 0 air")
    close_in(game, victim, (4.2, 0, 0))
    game.murderer.hit(box)
    server.tick()
    assert game.is_alive(victim) and game.is_alive(game.murderer)

    close_in(game, victim)
    game.murderer.select(0)
    server.tick()
    assert not hitboxes(game)
    close_in(game, victim)
    game.murderer.hit(victim)
    victim.hit(*hitboxes(game))
    server.tick()
    assert not game.is_alive(victim)


def test_without_pvp_a_right_click_on_a_hitbox_still_throws_and_shoots(idle, server):
    server.run("gamerule pvp false")
    game = idle.begin()
    for user, near, target in ((game.murderer, *[game.unarmed[0]] * 2), (game.armed, game.armed, game.murderer)):
        server.tick_until(lambda: weapons(game.murderer), within=130)
        close_in(game, near)
        game.draw(user)
        user.look_at(*target.position.plus(0, 1.2, 0))
        user.interact(*hitboxes(game))
        server.tick(8)
        assert game.is_alive(user) == game.is_playing() and not game.is_alive(target)
    assert game.armed.title == "THE BYSTANDERS WIN!"


def test_the_knife_is_out_of_sight_until_it_is_drawn(game, server):
    def weapons_in_sight():
        return sum("mainhand" in figure.items for figure in game.unarmed[0].figures)

    assert weapons_in_sight() == 0
    game.draw(game.murderer)
    assert weapons_in_sight() == 1
    throw(game, heading(0))
    assert weapons(game.murderer) == [KNIFE] and weapons_in_sight() == 0


def test_a_thrown_knife_flies_four_blocks_in_any_direction(game):
    for yaw, pitch in ((0, 0), (30, 0), (45, 20), (90, -15), (135, 60), (200, 0), (270, 5), (333, 89)):
        direction = heading(yaw, pitch)
        path, rest = throw(game, direction)
        x, _, z = along(direction, 4)
        assert rest == pytest.approx((x, 64, z), abs=0.05)
        assert math.dist(START, (rest.x, START[1], rest.z)) <= 4
        assert path and all(math.dist(point, along(direction, math.dist(START, point))) < 0.03 for point in path)


def test_a_thrown_knife_kills_within_its_range_only(game):
    for victim, yaw in zip(game.unarmed, (0, 135, 290), strict=True):
        for distance, survives in ((4.5, True), (4.1, False)):
            victim.move_to(*along(heading(yaw), distance, FEET))
            throw(game, heading(yaw))
            assert game.is_alive(victim) == survives, yaw


def test_the_knife_ricochets_off_walls_corners_floors_and_ceilings(game, server):
    server.run("fill -2 63 -2 2 67 2 stone hollow")
    flat = [(yaw, 0) for yaw in (0, 10, 30, 44, 45, 46, 90, 135, 180, 225, 260, 315)]
    for yaw, pitch in (*flat, (20, -50), (45, 33), (200, 70), (0, -90)):
        direction = heading(yaw, pitch)
        path, rest = throw(game, direction)
        x, _, z = along(direction, 4)
        assert rest == pytest.approx((folded(x, -1, 2), 64, folded(z, -1, 2)), abs=0.05), (yaw, pitch)
        heights = [folded(along(direction, 0.6 * tick)[1], 64, 67) for tick in range(1, len(path) + 1)]
        assert [point.y for point in path] == pytest.approx(heights, abs=0.05)


def test_the_knife_does_not_slip_between_blocks_that_share_an_edge(game, server):
    victim = game.unarmed[0]
    for x, z in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        server.run(f"fill {x} 64 0 {x} 66 0 stone")
        server.run(f"fill 0 64 {z} 0 66 {z} stone")
        victim.move_to(0.5 + x, 64, 0.5 + z)
        _, rest = throw(game, (x, 0, z))
        assert rest.x * x < 1 and rest.z * z < 1 and game.is_alive(victim)


def test_a_ricochet_kills_around_a_corner_but_not_through_the_wall(game, server):
    behind, victim = game.unarmed[:2]
    server.run("fill 2 64 -5 2 66 5 stone")
    behind.move_to(3.3, 64, 3.3)
    victim.move_to(1, 64, 3.1)
    throw(game, heading(45))
    assert game.is_alive(behind) and not game.is_alive(victim)


def test_a_knife_that_comes_back_spares_the_murderer(game, server):
    server.run("fill 2 64 -1 2 66 1 stone")
    game.murderer.move_to(*FEET)
    game.fire(game.murderer, along(heading(0), 1))
    server.tick(10)
    assert game.is_playing() and weapons(game.murderer) == [KNIFE]


def test_only_the_murderer_picks_the_knife_up(game, server):
    game.murderer.move_to(*FEET)
    game.fire(game.murderer, along(heading(0), 1))
    server.tick(30)
    assert weapons(game.murderer) == []
    (knife,) = game.props(KNIFE)
    for player in (game.armed, game.unarmed[0]):
        game.step_on(player, knife)
        assert KNIFE not in weapons(player)
    game.step_on(game.murderer, knife)
    assert weapons(game.murderer) == [KNIFE] and not game.props(KNIFE)


def test_a_knife_that_is_out_of_reach_or_destroyed_comes_back_by_itself(game, server):
    for mishap in ("fill 3 0 -1 6 63 1 air", "kill @e[type=item_display]"):
        game.murderer.move_to(*FEET)
        game.fire(game.murderer, along(heading(0), 1))
        assert server.run(mishap).success
        assert 100 <= server.tick_until(lambda: weapons(game.murderer)) <= 120
        assert not game.props(KNIFE)


def test_a_knife_that_is_tossed_away_returns_before_anyone_can_take_it(game, server):
    game.draw(game.murderer)
    game.murderer.drop()
    game.unarmed[0].move_to(*game.murderer.position.plus(0, 0, 1))
    server.tick(20)
    assert weapons(game.murderer) == [KNIFE]
    assert not server.entities("@e[type=item]") and not weapons(game.unarmed[0])
