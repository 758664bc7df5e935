import math

import pytest

from support.murder import RELOAD, REVOLVER, weapons

BANG = "minecraft:entity.firework_rocket.large_blast"


def shoot_again(game, victim):
    """With a full gun, whatever was fired before."""
    game.set_score(game.armed, "Suspect.bullets", 6)
    game.set_score(game.armed, "Suspect.loaded_at", 0)
    game.server.tick(2)
    shots = game.armed.sounds.count(BANG)
    game.fire_at(game.armed, victim)
    assert game.armed.sounds.count(BANG) == shots + 1


def test_the_revolver_fires_six_shots_and_clicks_while_it_reloads_waste_none(game, server):
    armed = game.armed
    assert game.pockets(armed) == (0, 1, 5)
    seen = []
    for _ in range(7):
        game.miss(armed)
        seen.append(armed.actionbar)
        server.tick(RELOAD // 2)
        game.miss(armed)
        server.tick(RELOAD // 2 - 4)
    assert seen[:2] == ["Loot: 0   Shots: 1 + 4", "Loot: 0   Shots: 1 + 3"]
    assert seen[-2:] == ["Loot: 0   Shots: 0 + 0", "No bullets left"]
    assert game.unarmed[0].sounds.count(BANG) == 6
    game.face_off(armed, game.murderer)
    assert game.is_playing()


def test_a_bullet_kills_the_first_in_its_way_at_once(game):
    near = game.unarmed[0]
    game.armed.move_to(0.5, 64, 0.5)
    near.move_to(30.5, 64, 40.5)
    game.murderer.move_to(33.5, 64, 44.5)
    game.fire_at(game.armed, game.murderer)
    assert not game.is_alive(near) and game.is_alive(game.murderer)


def test_walls_stop_a_bullet_at_every_angle(game, server):
    game.armed.move_to(0.5, 64, 0.5)
    server.run("fill -3 63 -3 3 68 3 glass hollow")
    for degrees in (*range(0, 360, 45), 7, 44, 46, 100, 199, 280, 359):
        for distance, height in ((5.5, 64), (25, 64), (9, 72)):
            angle = math.radians(degrees)
            game.murderer.move_to(0.5 + distance * math.cos(angle), height, 0.5 + distance * math.sin(angle))
            shoot_again(game, game.murderer)
            assert game.is_playing(), (degrees, distance)
    server.run("fill -3 64 -3 3 68 3 air")
    shoot_again(game, game.murderer)
    assert not game.is_playing()


def test_a_bullet_does_not_slip_between_blocks_that_share_an_edge(game, server):
    game.armed.move_to(0.5, 64, 0.5)
    for x, z in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        server.run(f"fill {3 * x} 64 {2 * z} {3 * x} 66 {2 * z} stone")
        server.run(f"fill {2 * x} 64 {3 * z} {2 * x} 66 {3 * z} stone")
        for beyond, aside in ((2.8, 0), (2.8, 0.02), (9, -0.02)):
            game.murderer.move_to(0.5 + beyond * x + aside, 64, 0.5 + beyond * z)
            shoot_again(game, game.murderer)
            assert game.is_playing(), (x, z, beyond)


@pytest.mark.parametrize(("x", "z"), [(1, 1), (-1, -1)])
def test_a_bullet_passes_just_beside_a_corner(game, server, x, z):
    server.run(f"fill {3 * x} 64 {2 * z} {3 * x} 66 {2 * z} stone")
    game.armed.move_to(0.5, 64, 0.5)
    for aside, survives in ((-0.1, True), (0.1, False)):
        game.murderer.move_to(0.5 + 5 * x, 64, 0.5 + (5 + aside) * z)
        shoot_again(game, game.murderer)
        assert game.is_playing() == survives


@pytest.mark.parametrize("exit", ["dying", "leaving", "logging out"])
def test_the_holder_drops_the_revolver_for_any_bystander_but_not_the_murderer(game, server, exit):
    holder, heir = game.armed, game.unarmed[0]
    holder.move_to(0.5, 64, 0.5)
    game.miss(holder)  # Going at once does not bring the bullet back.
    {"dying": game.stab, "leaving": game.leave, "logging out": type(holder).leave}[exit](holder)
    server.tick(10)
    (gun,) = game.props(REVOLVER)
    assert gun.position == (0.5, 64, 0.5)
    game.step_on(game.murderer, gun)
    assert REVOLVER not in weapons(game.murderer)
    game.step_on(heir, gun)
    assert weapons(heir) == [REVOLVER] and game.pockets(heir) == (0, 1, 4)
    game.face_off(heir, game.murderer)
    assert heir.title == "THE BYSTANDERS WIN!"


def test_shooting_a_bystander_blinds_and_disarms_for_ten_seconds(game, server):
    shooter = game.armed
    game.face_off(shooter, game.unarmed[0])
    assert not weapons(shooter) and game.props(REVOLVER)[0].position == shooter.position
    server.tick(198)
    assert "blindness" in shooter.effects and not weapons(shooter)
    server.tick(3)
    assert "blindness" not in shooter.effects and weapons(shooter) == [REVOLVER]


def test_others_can_take_a_blinded_shooters_gun_at_once(game):
    victim, other = game.unarmed[:2]
    game.face_off(game.armed, victim)
    game.step_on(other, game.props(REVOLVER)[0])
    assert weapons(other) == [REVOLVER] and not weapons(game.armed)
