"""Players find a way over a map, with the jumps that a real one can make."""

import pytest

from mgc.sim import Server


def cross(*blocks):
    """Tells whether there is a way from a block in the sky to the last of these, and where the player ends."""
    server = Server()
    ann = server.join("Ann")
    for x, y, z, kind in ((0, 100, 0, "stone"), *blocks):
        assert server.run(f"setblock {x} {y} {z} {kind}").success
    ann.move_to(0.5, 101, 0.5)
    server.tick(2)
    x, y, z, _ = blocks[-1]
    found = ann.travel_to(x, y + 1, z)
    server.tick_until(lambda: not ann.is_travelling, within=200)
    return found, ann.position.block[::2]


@pytest.mark.parametrize(
    ("x", "y", "z", "kind"),
    [
        (4, 100, 1, "stone"),
        (3, 100, 3, "stone"),
        (3, 101, 2, "stone"),
        (1, 101, 0, "stone"),
        (-4, 97, 0, "stone"),
        (2, 100, 0, "oak_fence"),
        (1, 101, 0, "stone_slab"),
    ],
)
def test_a_jump_that_can_be_made_is(x, y, z, kind):
    assert cross((x, y, z, kind)) == (True, (x, z))


@pytest.mark.parametrize("place", [(5, 100, 0), (4, 100, 2), (4, 101, 0), (1, 102, 0), (2, 96, 0)])
def test_a_jump_that_is_too_far_high_or_deep_is_not_tried(place):
    assert cross((*place, "stone")) == (False, (0, 0))


def test_the_way_goes_round_what_is_in_it():
    beam, goal = (2, 103, 0, "stone"), (4, 100, 0, "stone")
    assert cross(beam, goal) == (False, (0, 0))
    assert cross(beam, (2, 100, 3, "stone"), goal) == (True, (4, 0))
