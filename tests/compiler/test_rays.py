import math
import random

import pytest

from mgc.project.build import build
from support.games import PRELUDE, Demo

RAYS = """
class Flag(Entity):
    kind = "marker"

flags = Entities(Flag)

@game.function
def look(p: Player) -> bool:
    hit = block_ahead(p, 12)
    if hit:
        front = hit.in_front
        p.tell(t"{hit.x} {hit.y} {hit.z} {front.x} {front.y} {front.z} {hit.distance}")
    return bool(hit)

@game.function
def flag(p: Player) -> None:
    if hit := block_ahead(p, 6, only="#buttons"):
        flags.spawn(hit)

@game.function
def aim(p: Player) -> None:
    p.tell(t"{target}" if (target := first_ahead(p, players(), 40)) is not None else "nobody")

@game.function
def hunt(p: Player) -> None:
    if (pig := first_ahead(p, entities("pig"), 40)) is not None:
        pig.effect("glowing")
"""


@pytest.fixture(scope="module", params=["-O0", "optimised"])
def files(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("rays") / "game.py"
    path.write_text(PRELUDE + RAYS)
    return build(path, optimise=request.param == "optimised").files


@pytest.fixture
def demo(files):
    demo = Demo(files, players=3)
    yield demo
    assert not demo.entities("@e[type=marker,tag=!demo.Flag]")
    assert not demo.entities("@e[tag=mgc.target]") + demo.entities("@e[tag=mgc.struck]")


def first_solid(demo, eyes, towards, reach):
    """By sampling, which shares nothing with how the game does it."""
    heading = [(b - a) / math.dist(eyes, towards) for a, b in zip(eyes, towards, strict=True)]
    for step in range(reach * 200):
        point = [a + d * step / 200 for a, d in zip(eyes, heading, strict=True)]
        if "stone" in demo.block(*map(math.floor, point)):
            return point, step / 200
    return None


def test_a_ray_finds_the_block_and_face_that_sampling_finds(demo):
    ann, dice = demo.everyone[0], random.Random(1)
    demo.run("fill -26 70 -16 -14 80 -4 stone hollow")
    for _ in range(25):
        feet = (dice.uniform(-22, -18), dice.uniform(72, 75), dice.uniform(-12, -8))
        eyes = (feet[0], feet[1] + 1.62, feet[2])
        towards = [value + dice.uniform(-1, 1) for value in eyes]
        ann.move_to(*feet)
        ann.look_at(*towards)
        assert demo.call("look", ann)
        *numbers, distance = map(float, ann.chat[-1].split())
        point, expected = first_solid(demo, eyes, towards, 12)
        assert all(low - 0.02 < value < low + 1.02 for low, value in zip(numbers, point, strict=False))
        assert distance == pytest.approx(expected, abs=0.03)
        assert math.dist(numbers[:3], numbers[3:]) == 1
        assert "air" in demo.block(*map(int, numbers[3:]))


@pytest.mark.parametrize(
    ("block", "stops"),
    [("glass", True), ("oak_door[open=false]", True), ("oak_door[open=true]", False), ("tall_grass", False)],
)
def test_only_obstacles_stop_a_ray(demo, block, stops):
    demo.run(f"setblock 0 65 3 {block}")
    assert demo.call("look", demo.everyone[0]) == stops


def test_a_ray_ends_at_its_reach(demo):
    demo.run("setblock 0 65 13 stone")
    assert not demo.call("look", demo.everyone[0])
    demo.run("setblock 0 65 12 stone")
    assert demo.call("look", demo.everyone[0])


def test_a_pane_in_the_viewers_own_block_stops_only_a_ray_towards_it(demo):
    ann = demo.everyone[0]
    demo.run("setblock 0 65 0 glass_pane")
    ann.move_to(0.5, 64, 0.1)
    assert demo.call("look", ann)
    ann.look_at(0.5, 65.62, -5)
    assert not demo.call("look", ann)


def test_a_kind_of_block_is_found_behind_others_and_is_a_place(demo):
    demo.run("setblock 0 65 2 glass_pane")
    demo.run("setblock 0 65 3 stone_button")
    demo.call("flag", demo.everyone[0])
    assert [tuple(flag.position) for flag in demo.entities("@e[type=marker]")] == [(0.5, 65, 3.5)]


def test_the_nearest_hitbox_on_the_line_is_struck(demo):
    ann, bob, cid = demo.everyone
    cid.move_to(0.5, 64, 30)
    for x, expected in ((0.5, "P1"), (0.79, "P1"), (0.82, "P2")):
        bob.move_to(x, 64, 20)
        demo.call("aim", ann)
        assert ann.chat[-1] == expected
    demo.run("setblock 0 65 25 stone")
    demo.call("aim", ann)
    assert ann.chat[-1] == "nobody"


def test_a_ray_finds_other_entities(demo):
    for z in (4, 6):
        demo.run(f"summon pig 0.5 65 {z} {{NoAI:true}}")
    demo.call("hunt", demo.everyone[0])
    assert [bool(pig.effects) for pig in demo.entities("@e[type=pig]")] == [True, False]
