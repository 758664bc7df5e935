"""Set MGC_PROGRAMS to try more seeds."""

import os
import random

import pytest

from mgc.build import build
from support import oracle
from support.games import Demo
from support.random_crowds import Crowds, as_entities, with_waits
from support.random_programs import EDGES, Numbers, Players, Things

SEEDS = range(int(os.environ.get("MGC_PROGRAMS", "25")))


def both_builds(path, players=0):
    servers = [Demo(build(path, optimise=optimise).files, players) for optimise in (False, True)]
    for server in servers:
        server.run("gamerule max_command_sequence_length 10000000")
    return servers


@pytest.mark.parametrize("seed", SEEDS)
def test_numbers_mean_what_they_mean_in_cpython(seed, write_game):
    source, inputs = Numbers(seed).source(), random.Random(seed)
    python, servers = oracle.load(source), both_builds(write_game(source))
    for name in [f"f{number}" for number in range(Numbers.FUNCTIONS)] * 3:
        a, b = (inputs.choice([*EDGES, *range(-5, 6)]) for _ in range(2))
        expected = (python[name](a, b), python["state"]())
        assert [(server.call(name, a=a, b=b), server.call("state")) for server in servers] == [expected] * 2


@pytest.mark.parametrize("seed", SEEDS)
def test_groups_and_fields_mean_what_they_mean_in_cpython(seed, write_game):
    source, waits, about_entities = Crowds(seed).source(), seed % 2, seed % 3 == 2
    compiled = with_waits(source, seed) if waits else source
    servers = both_builds(write_game(as_entities(compiled) if about_entities else compiled), players=4)
    python = oracle.load(source, players=4)
    python["sit_down"]()
    for server in servers:
        server.call("sit_down", server.everyone[0])

    def result(server, a, b):
        if not waits:
            return server.call("main", a=a, b=b)
        server.attempt("main", a=a, b=b)
        server.tick_until(lambda: server.cell("Outcome.is_known"), within=2000)
        return server.cell("Outcome.value")

    for a, b in [(1, 2), (5, -3), (0, 0)]:
        expected = (python["main"](a, b), python["state"](), python["fields"]())
        found = [(result(server, a, b), server.call("state"), server.call("fields")) for server in servers]
        assert found == [expected] * 2


def meddle(server, player, other):
    if not player.alive:
        player.respawn()
    elif other is player or not other.online:
        server.run(f"kill {player.name}")
    else:
        server.run(f"damage {player.name} 1 player_attack by {other.name}")


def story(server, seed):
    """Everything that the players see, and the declared state, while they come and go."""
    events = random.Random(seed)
    for number, player in enumerate(server.everyone):
        player.move_to(number * 0.6, 64, 0)
        for field in ("u", "v"):
            server.run(f"scoreboard players set {player.name} demo.Pawn.{field} {events.randint(-3, 9)}")
    server.call("main")
    for _ in range(30):
        server.tick()
        player, roll = events.choice(server.everyone), events.random()
        if roll < 0.15:
            player.leave() if player.online else player.rejoin()
        elif roll < 0.2:
            server.reload()
        elif roll < 0.3:
            server.call("stop" if roll < 0.23 else "main")
        elif roll < 0.45 and player.online:
            meddle(server, player, events.choice(server.everyone))
        seen = [(list(p.chat), p.position, p.online and repr((p.sidebar, p.boss_bars))) for p in server.everyone]
        yield server.call("state"), seen
    objectives = server.world.scoreboard.objectives
    yield {name: dict(objectives[name].scores) for name in objectives if name.startswith("demo.Pawn.")}


@pytest.mark.parametrize(
    ("kind", "seed"), [*((Players, seed) for seed in SEEDS), *((Things, seed) for seed in SEEDS[::3])]
)
def test_optimisation_changes_nothing_for_players_and_waits(kind, seed, write_game):
    plain, optimised = both_builds(write_game(kind(seed).source()), players=4)
    *plain_ticks, plain_fields = story(plain, seed)
    *optimised_ticks, optimised_fields = story(optimised, seed)
    assert optimised_ticks == plain_ticks
    # A field that only dead code used has no objective in the optimised pack.
    assert optimised_fields == {name: plain_fields[name] for name in optimised_fields}
