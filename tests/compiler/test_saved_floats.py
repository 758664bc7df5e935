"""Saved floats across builds. The first release kept each as one score of thousandths."""

from pathlib import Path

import pytest

from support import snapshots
from support.builds import World, built

FIELDS = """
@dataclass(frozen=True)
class Mark:
    at: Vec
    size: float
class Runner(Player):
    pace: float = saved(0.7)
    home: Vec = saved(Vec(0, 0, 0))
class Crate(Entity):
    kind = "marker"
    weight: float = saved(0.0)
class Club(State):
    cash: float = saved(0.0)
    middle: Vec = saved(Vec(0, 0, 0))
    times: list[float] = saved([])
    marks: list[Mark] = saved([])
    king: Runner | None = saved(None)
club, crates = Club(), Entities(Crate, lasting=True)

@game.function
def put(p: Runner) -> None:
    p.pace, p.home, club.king = -1.001, Vec(2147483.647, 0.001, -0.1), p
    club.cash, club.middle = 0.3, Vec(1, -2.5, -2147483.648)
    club.times = [0.1, 0.0, -7.007]
    club.marks = [Mark(Vec(1.1, 2.2, 3.3), 4.4)]
    if not crates:
        crates.spawn(p).weight = 12.345
"""
"""`worlds/floats.mcfunction` is what the first release's build of this left, after Ann and then Bob had run `put`."""
USES = """
class Novice(Player):
    luck: float = saved(0.1)

@game.function
def show(p: Runner) -> None:
    own = p.pace, p.home, seen_as(Novice, p).luck, club.cash, club.middle
    kept = own == (-1.001, Vec(2147483.647, 0.001, -0.1), 0.1, 0.3, Vec(1, -2.5, -2147483.648))
    listed = club.times == [0.1, 0.0, -7.007] and club.marks == [Mark(Vec(1.1, 2.2, 3.3), 4.4)]
    p.tell(t"{kept} {listed} {sum(1 for crate in crates if crate.weight == 12.345)} {p.pace:.6f}")

@game.function
def train(steps: int) -> None:
    if (king := club.king) is not None or steps:
        king.pace += steps * 0.1
        king.pace -= 0.000025
"""


def first_release_world():
    world = World()
    snapshots.restore(world, (Path(__file__).parents[1] / "worlds" / "floats.mcfunction").read_text("utf-8"))
    for player in world.players:
        player.entity.is_op = True
    return world, *world.players


@pytest.mark.parametrize("optimise", [False, True])
def test_every_float_of_the_first_release_is_kept(optimise):
    world, ann, bob = first_release_world()
    bob.leave()
    world.install(built(FIELDS, USES, optimise=optimise))
    world.reload()
    bob.rejoin()
    (newcomer,) = world.enter("Cat")
    assert {world.heard(ann), world.heard(bob)} == {"True True 1 -1.001000"}
    assert world.heard(newcomer) == "False True 1 0.700000"


@pytest.mark.parametrize("has_been_back", [False, True])
def test_adding_to_an_offline_players_float_is_kept_through_a_change_of_name(has_been_back):
    world, ann, bob = first_release_world()
    bob.leave()
    world.install(built(FIELDS, USES))
    if has_been_back:
        bob.rejoin()
        world.tick(5)
        bob.leave()
        world.tick(5)
        bob.rename("Robert")
    for steps in (3, 20):
        assert world.run(f"function demo:train {{steps: {steps}}}").success
    bob.rejoin()
    world.tick(5)
    assert [world.heard(player).split()[-1] for player in (ann, bob)] == ["-1.001000", "1.298950"]


def numbers(kind, put="pass"):
    return built(
        f"""
        class Runner(Player):
            c: {kind} = saved(0)
        class Club(State):
            c: {kind} = saved(0)
            cs: list[{kind}] = saved([])
        club = Club()
        @game.function
        def put(p: Runner) -> None:
            {put}
        @game.function
        def show(p: Runner) -> None:
            p.tell(t"{{p.c:.1f}} {{club.c:.1f}} {{club.cs[0]:.1f}} {{club.cs[1]:.1f}} {{club.cs[2]:.1f}}")
        """
    )


def test_ints_of_any_size_become_floats_and_come_back():
    world = World(numbers("int", "p.c, club.c, club.cs = 2147483647, -2147483648, [0, -1, 16777217]"))
    ann, bob = world.enter("Ann", "Bob")
    for player in (ann, bob):
        player.run("function demo:put")
    bob.leave()
    expected = "2147483647.0 -2147483648.0 0.0 -1.0 16777217.0"
    for kind in ("float", "int", "float"):
        world.install(numbers(kind))
        assert world.heard(ann) == expected
    bob.rejoin()
    assert world.heard(bob) == expected


@pytest.mark.parametrize("value", ["2147483648.0", "1e-30", "1.0000000001"])
def test_a_float_that_is_no_int_stops_the_upgrade(value):
    world = World(numbers("float", f"club.cs = [1, 2, {value}]"))
    (ann,) = world.enter("Ann")
    ann.run("function demo:put")
    world.install(numbers("int"))
    assert "Club.cs was saved as float, and is now int" in world.heard(ann)
