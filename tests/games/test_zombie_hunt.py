from collections import Counter

import pytest

START, RETURN = (100.5, 64, 100.5), (-20.5, 64, 7.5)
SECOND = 20


class Hunt:
    """A server with the arena set up and its players in the lobby."""

    def __init__(self, server, count):
        self.server = server
        self.players = [server.join(f"P{number}") for number in range(count)]
        server.tick()
        for name, place in (("start", START), ("return", RETURN)):
            self.players[0].move_to(*place)
            assert self.call(f"set/{name}_point", self.players[0]).value == 1
        for player in self.players:
            assert self.call("join", player).value == 1

    def call(self, function, player):
        return self.server.run(f"execute as {player.name} run function zombie_hunt:{function}")

    def points(self, player):
        return self.server.score(player, "zombie_hunt.Hunter.points")

    def give_points(self, player, points):
        self.server.run(f"scoreboard players set {player.name} zombie_hunt.Hunter.points {points}")

    def begin(self):
        """Runs to the start of the grace period, where everyone spreads out."""
        self.server.tick_until(lambda: self.players[0].position == START)
        for number, player in enumerate(self.players):
            player.move_to(100 + 5 * number, 64, 120)
        return self

    def break_out(self):
        self.begin().server.tick(20 * SECOND)
        return self

    @property
    def zombies(self):
        return [player for player in self.players if player.online and player.item("armor.head")]

    @property
    def survivors(self):
        return [player for player in self.players if player.online and not player.item("armor.head")]

    def touch(self, victim, *zombies):
        for zombie in zombies:
            zombie.move_to(*victim.position.plus(0.5, 0, 0))
        self.server.tick()


@pytest.fixture
def lobby(start_server, build_game):
    return lambda count=10, seed=0, **settings: Hunt(
        start_server(build_game("zombie_hunt", **settings), seed=seed), count
    )


def speed(player):
    return player.effects["speed"].level if "speed" in player.effects else 0


def is_outside(player):
    return player.position == RETURN and not player.effects and not player.inventory


def test_a_whole_round_that_the_zombies_win(lobby):
    hunt = lobby()
    server = hunt.server
    assert server.tick_until(lambda: hunt.players[0].position == START) >= 10 * SECOND
    assert all(player.position == START and hunt.points(player) == 1000 for player in hunt.players)
    hunt.begin()

    server.tick(15 * SECOND - 1)
    assert not any("slowness" in player.effects for player in hunt.players)
    server.tick()
    [picked] = [player for player in hunt.players if "slowness" in player.effects]
    server.tick(5 * SECOND - 1)
    assert hunt.zombies == []
    server.tick()
    assert hunt.zombies == [picked]
    assert "slowness" not in picked.effects

    server.tick(3 * SECOND)
    assert [hunt.points(player) for player in (picked, *hunt.survivors)] == [910] + [1003] * 9
    first = hunt.survivors[0]
    hunt.touch(first, picked)
    assert (hunt.points(first), hunt.points(picked)) == (1003 - 451, 910 + 451)
    server.tick(SECOND - 1)
    assert {hunt.points(player) for player in hunt.survivors} == {1005}

    for victim in hunt.survivors:
        hunt.touch(victim, picked)
    assert all(player.title == "ZOMBIES WIN!" and is_outside(player) for player in hunt.players)


def test_a_whole_round_that_the_survivors_win(lobby):
    hunt = lobby().break_out()
    [zombie], survivors = hunt.zombies, hunt.survivors
    hunt.server.tick(180 * SECOND - 1)
    assert not any(map(is_outside, hunt.players))
    hunt.server.tick()
    assert all(player.title == "SURVIVORS WIN!" and is_outside(player) for player in hunt.players)
    assert [hunt.points(player) for player in (zombie, *survivors)] == [0] + [1000 + 180 + 1000] * 9
    hunt.server.restart()
    survivors[0].rejoin()
    hunt.server.tick()
    assert hunt.points(survivors[0]) == 2180


@pytest.mark.parametrize("count, picked", [(2, 1), (10, 1), (11, 2), (21, 3)])
def test_one_in_ten_is_picked_rounded_up(lobby, count, picked):
    assert len(lobby(count, countdown=1).break_out().zombies) == picked


def test_a_lone_player_is_never_picked(lobby):
    assert lobby(1, minimum_players=1).break_out().zombies == []


def test_the_pick_is_random(lobby):
    picks = Counter(lobby(3, seed, countdown=1).break_out().zombies[0].name for seed in range(12))
    assert picks.keys() == {"P0", "P1", "P2"}


def test_nobody_is_infected_during_grace(lobby):
    hunt = lobby().begin()
    for player in hunt.players:
        player.move_to(*START)
    hunt.server.tick(20 * SECOND - 1)
    assert hunt.zombies == []


@pytest.mark.parametrize(
    "offset, infects", [((0.75, 0, 0), True), ((0, 1.7, -0.75), True), ((0.85, 0, 0), False), ((0, 1.9, 0), False)]
)
def test_infection_needs_a_touch(lobby, offset, infects):
    hunt = lobby().break_out()
    victim = hunt.survivors[0]
    hunt.zombies[0].move_to(*victim.position.plus(*offset))
    hunt.server.tick()
    assert (victim in hunt.zombies) == infects


def test_of_two_zombies_touching_at_once_one_takes_the_points(lobby):
    hunt = lobby(12).break_out()
    zombies, victim = hunt.zombies, hunt.survivors[0]
    hunt.touch(victim, *zombies)
    assert (hunt.points(victim), sorted(map(hunt.points, zombies))) == (550, [1000, 1450])


def test_speed_follows_the_score_up_and_down(lobby):
    hunt = lobby()
    for player, points in zip(hunt.players, (999, 1000, 6743, 13050, 50000), strict=False):
        hunt.give_points(player, points)
    hunt.begin()
    assert [speed(player) for player in hunt.players[:5]] == [0, 1, 6, 13, 20]
    hunt.server.tick(20 * SECOND)
    [zombie], survivor = hunt.zombies, hunt.survivors[0]
    hunt.give_points(zombie, 6010)
    hunt.give_points(survivor, 1999)
    hunt.server.tick(SECOND)
    assert (speed(zombie), speed(survivor)) == (5, 2)
    hunt.touch(survivor, zombie)
    assert (speed(zombie), speed(survivor), survivor.actionbar) == (6, 1, "Score: 1100")


def test_a_new_zombie_is_picked_when_the_last_one_leaves(lobby):
    hunt = lobby().break_out()
    hunt.zombies[0].leave()
    hunt.server.tick()
    assert (len(hunt.zombies), len(hunt.survivors)) == (1, 8)


def test_nobody_dies_of_damage_or_the_void(lobby):
    hunt = lobby().break_out()
    hurt, fallen = hunt.survivors[:2]
    hunt.server.run(f"damage {hurt.name} 1000")
    fallen.move_to(0, -66, 0)
    hunt.server.tick(10 * SECOND)
    assert (hurt.health, fallen.health, fallen.position) == (20, 20, START)


def test_someone_who_logs_out_comes_back_outside_even_during_the_next_round(lobby):
    hunt = lobby(4, outbreak=5).break_out()
    [zombie] = hunt.zombies
    zombie.leave()
    hunt.server.tick(6 * SECOND)
    for player in hunt.survivors:
        hunt.call("join", player)
    hunt.server.tick(15 * SECOND)
    zombie.rejoin()
    hunt.server.tick()
    assert is_outside(zombie)
    assert hunt.call("join", zombie).value == 0
    assert zombie.chat[-1] == "A round is running. Try again when it ends."


def test_the_countdown_starts_again_when_the_lobby_falls_below_its_minimum(lobby):
    hunt = lobby(2)
    hunt.server.tick(6 * SECOND)
    hunt.call("leave", hunt.players[1])
    hunt.server.tick(20 * SECOND)
    assert hunt.players[0].actionbar == "Waiting for Players"
    hunt.call("join", hunt.players[1])
    assert hunt.server.tick_until(lambda: hunt.players[0].position == START) >= 10 * SECOND


@pytest.mark.parametrize("interruption", ["abort", "new build", "everyone leaves"])
def test_an_interrupted_round_leaves_the_arena_joinable(lobby, build_game, interruption):
    hunt = lobby(3).break_out()
    if interruption == "abort":
        hunt.server.run("function zombie_hunt:abort")
    elif interruption == "new build":
        hunt.server.reload(build_game("zombie_hunt", zombie_loss=31))
    else:
        hunt.server.restart()
        for player in hunt.players:
            player.rejoin()
    hunt.server.tick()
    assert all(map(is_outside, hunt.players))
    assert hunt.call("join", hunt.players[0]).value == 1
