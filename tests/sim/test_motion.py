"""The ways in which a pack can move a player. The figures follow from the game's own formulas."""

import pytest

FALLING = 'execute as %s if predicate {type:"entity_properties",entity:"this",predicate:{movement:{y:{max:%s}}}}'


@pytest.fixture
def server(lab):
    return lab()


@pytest.fixture
def falling(server):
    """A player on their way down and east."""
    ann = server.player()
    ann.move_to(0.5, 100, 0.5)
    server.tick(10)
    ann.entity.motion = ann.entity.motion.plus(0.3, 0, 0)
    return ann


@pytest.mark.parametrize(
    ("place", "keeps"),
    [("~ ~1 ~", (1, 1)), ("^ ^ ^1", (1, 1)), ("~ 90 ~", (1, 0)), ("0 ~ 0", (0, 1)), ("0 90 0", (0, 0)), ("@s", (0, 0))],
)
def test_a_teleport_keeps_a_players_speed_along_relative_axes(server, falling, place, keeps):
    x, y, _ = falling.entity.motion
    server.do(f"execute as Ann at @s run tp @s {place}")
    assert falling.entity.motion == (x * keeps[0], y * keeps[1], 0)


def test_any_teleport_stops_the_fall_of_a_mob(server):
    server.do("summon pig 0 100 0 {Motion:[0.3,-1.0,0.0]}", "execute as @n[type=pig] at @s run tp @s ~ ~ ~")
    assert server.entities("@e[type=pig]")[0].motion == (0.3, 0, 0)


def test_levitation_lifts_someone_at_rest_and_ends_a_fall(server, falling):
    bob = server.player("Bob")
    server.do("effect give @a levitation 1 15")
    rises = []
    for _ in range(4):
        before = bob.position.y
        server.tick()
        rises.append(bob.position.y - before)
    assert rises == pytest.approx([0, 0.1568, 0.27973, 0.37611], abs=1e-5)
    assert falling.entity.fall_distance == 0


def test_a_hit_too_small_to_take_health_still_knocks_back_once(server):
    ann = server.player()
    push = "execute at Ann run damage Ann 0.00000000000000000001 indirect_magic at ~-1 ~ ~"
    server.do(push)
    assert (ann.health, ann.entity.motion) == (20, pytest.approx((0.4, 0.4, 0)))
    server.tick(9)
    assert server.fails(push)
    server.tick()
    server.do(push)


def test_a_standing_mob_seems_to_fall_and_a_standing_player_does_not(server):
    server.player()
    server.do("summon pig 5 64 5")
    server.tick(3)
    assert server.run(FALLING % ("@n[type=pig]", -1.56)).success
    assert server.fails(FALLING % ("@n[type=pig]", -1.57))
    assert server.fails(FALLING % ("Ann", -0.01))
