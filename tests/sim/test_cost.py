"""What a command is charged for. The selectors follow `EntitySelector` and `EntitySectionStorage`."""

import pytest


@pytest.fixture
def herd(lab):
    """Three players far from the origin, and there two cows and a pig. Another cow is in the next chunk."""
    server = lab(say="$say $(word)")
    for name in ("Ann", "Bob", "Cy"):
        server.player(name).move_to(500, 64, 500)
    for kind, x in (("pig", 8), ("cow", 8), ("cow", 14), ("cow", 24)):
        server.do(f"summon {kind} {x} 70 8 {{NoAI:1b}}")
    return server


@pytest.mark.parametrize(
    ("selector", "tested", "skipped"),
    [
        ("@a[tag=x]", 3, 0),
        ("@a[distance=..2]", 3, 0),
        ("@e[type=player,distance=..2]", 3, 0),
        ("@a[limit=1]", 1, 0),
        ("@a[name=Bob,limit=1]", 2, 0),
        ("@p", 3, 0),
        ("@e[tag=x]", 7, 0),
        ("@e[type=cow]", 3, 4),
        ("@e[type=!cow]", 7, 0),
        ("@e[type=#minecraft:skeletons]", 7, 0),
        ("@e[type=cow,distance=2..]", 3, 4),
        ("@e[type=cow,distance=..2]", 1, 2),
        ("@e[dx=0]", 2, 1),
        ("@e[type=cow,dx=0,sort=nearest,limit=1]", 1, 2),
        ("Ann", 0, 0),
    ],
)
def test_a_selector_is_charged_for_the_entities_that_it_meets(herd, selector, tested, skipped):
    cost = herd.run(f"execute positioned 8 70 8 if entity {selector}").cost
    assert (cost.entities_visited, cost.entities_skipped) == (tested, skipped)


def test_the_estimate_weighs_each_kind_of_work(herd):
    def estimate(command):
        return herd.run(command).cost.microseconds

    assert estimate("scoreboard players set a s 1") == pytest.approx(0.1)
    assert estimate("data modify storage t:t a set value 1") == pytest.approx(0.1 + 0.23)
    assert estimate("data get entity Ann Health") == pytest.approx(0.1 + 6)
    miss, hit = (estimate('function t:say {word:"a"}') for _ in range(2))
    assert (miss - hit, hit) == pytest.approx((1.1, 0.2 + 0.6))
