"""The props outside an arena. Murder's tests play them inside one."""

import re
from pathlib import Path

import pytest

from mgc.project.build import build
from mgc.sim import Server

PAGE = Path(__file__).parents[2] / "docs/props.md"


def test_the_documented_ball_is_picked_up_thrown_bounced_and_dropped(tmp_path):
    (tmp_path / "game.py").write_text(re.search(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1])
    server = Server(build(tmp_path / "game.py").files)
    ann, bob = server.join("Ann"), server.join("Bob")
    bob.move_to(0.5, 64, -3.5)
    server.run("setblock 0 65 3 stone")
    server.tick(4)
    server.run("execute as Ann run function dodgeball:serve")
    server.tick()
    assert ann.count("slime_ball") == 1 and ann.item() is None
    ann.select("slime_ball")
    ann.use_item()
    server.tick(20)
    assert ann.chat[-1] == "Ann hit Bob"
    assert ann.particles == ["minecraft:item_slime"] and ann.sounds == ["minecraft:entity.slime.squish"]
    assert (ann.count("slime_ball"), bob.count("slime_ball")) == (0, 1)
    assert not server.entities("@e[type=!player]")


def test_a_projectile_needs_no_handler_for_its_stop(play):
    demo = play(
        """
        class Dart(Projectile):
            looks_like = "arrow"
        darts = Projectiles(Dart)
        @game.function
        async def throw(p: Player) -> None:
            darts.throw(p)
            with darts.flying(players(), lambda _, target: target.tell("Ouch")):
                await sleep(20)
        """,
        players=2,
    )
    ann, bob = demo.everyone
    ann.move_to(0.5, 64, 0.5)
    bob.move_to(0.5, 64, 4.5)
    demo.call("throw", ann)
    demo.tick(20)
    assert bob.chat == ["Ouch"] and not demo.entities("@e[type=!player]")


@pytest.mark.parametrize("count", [2, 40])
def test_a_pickup_is_found_among_few_and_among_many(play, count):
    demo = play(
        """
        class Coin(Pickup):
            looks_like = "gold_nugget"
        coins = Pickups(Coin)
        @game.function
        async def scatter(count: int) -> None:
            for x in range(count):
                coins.drop(Pos(3 * (x % 8), 70, 4 + 3 * (x // 8)))
            with coins.open_to(players(), lambda finder, _: finder.tell("Found")):
                await forever()
        """,
        players=1,
    )
    (ann,) = demo.everyone
    demo.call("scatter", count=count)
    ann.move_to(3.5, 64, 4.5)
    demo.tick(3)
    assert ann.chat == ["Found"] and len(demo.entities("@e[type=item_display]")) == count - 1


def test_rods_and_food_can_be_usable(play):
    kinds = ("blaze_rod", "baked_potato", "dragon_egg", "milk_bucket")
    demo = play(
        f"""
        ITEMS = [Item(Id(kind), key="wand", usable=True) for kind in {kinds}]
        @game.function
        async def arm(p: Player) -> None:
            for item in ITEMS:
                p.give(item)
            with on.use(ITEMS[0], players(), lambda user: user.tell("Zap")):
                await forever()
        """,
        players=1,
    )
    (ann,) = demo.everyone
    demo.call("arm", ann)
    for kind in kinds:
        ann.select(kind)
        ann.use_item()
        demo.tick(5)
    assert ann.chat == ["Zap"] * len(kinds)


def test_a_stroll_stays_on_dry_ground_inside_walls(play):
    demo = play("@game.function\ndef walk(p: Player) -> None: stroll(p, 30)", players=1)
    (ann,), places = demo.everyone, set()
    demo.run("fill -3 63 -3 3 66 3 stone hollow")
    demo.run("fill 2 64 -2 2 64 2 lava")
    demo.run("fill -2 63 -2 -2 63 2 air")
    for _ in range(12):
        demo.call("walk", ann)
        places.add(ann.position.block)
    assert len(places) > 3 and all(abs(x) <= 1 and y == 64 and abs(z) <= 2 for x, y, z in places)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("class Coin(Pickup): pass\nPickups(Coin)", "says what it looks like"),
        ("class Coin(Pickup): looks_like = 'gold_nuget'", "unknown item"),
        ("class Dart(Projectile): looks_like = 'arrow'; reach = 900\nProjectiles(Dart)", "reach must be"),
        ("Item('snowball', key='ball', usable=True)", "cannot be taken over"),
        ("from mgc.survival import RightClicks\nRightClicks('oak_boat')", "cannot be taken over"),
        ("Issued(Item('stick'))", "with a key"),
        ("@game.function\ndef f(p: Player) -> None: p.particles('smok')", "unknown particle"),
        ("@game.function\ndef f(p: Player) -> None: block_ahead(p, 5, only='#lever')", "unknown block tag"),
    ],
)
def test_a_mistake_is_named(mistakes, source, words):
    (found,) = mistakes(source)
    assert words in found.message
