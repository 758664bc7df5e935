"""What the PackTest files beside it need. Each settles a mechanism of the game that the library relies on."""

import math

from mgc import Cause, Game, Item, Player, Vec, on, players, seconds, sleep, start
from mgc.lib.blocks.inside_border import BorderProbe
from mgc.survival import thousandths
from mgc.world import ServerClock

game = Game("mechanisms")
WAND = Item("stick", key="wand", usable=True)


class Subject(Player):
    uses: int = 0
    kills: int = 0


clock, border = ServerClock(game), BorderProbe(8192, 8192)

# The test that moves the border has an environment to itself, so that no other runs meanwhile.
game.add_commands("restore_border", "worldborder center 0 0", "worldborder set 59999968")
game.add_json("test_environment", "border", {"type": "minecraft:function", "teardown": "mechanisms:restore_border"})
for click, trigger in {"left": "player_hurt_entity", "right": "player_interacted_with_entity"}.items():
    game.add_json("advancement", click, {"criteria": {"click": {"trigger": f"minecraft:{trigger}"}}})
game.add_json("advancement", "changed", {"criteria": {"any": {"trigger": "minecraft:inventory_changed"}}})
game.add_commands("paste", '$data modify storage mechanisms:pasted text set value "$(half) $(whole) $(small)"')


@game.function
def geometry(a: int, b: int) -> int:
    """Floats, which are worked out in scores."""
    return thousandths(math.sqrt(a / 7 * b + 0.1) - a * 0.3)


@game.function
def ranking(a: int, b: int, c: int) -> int:
    """Lists and dicts, which are paths in storage."""
    counts: dict[int, int] = {}
    numbers = [a, b, c, a]
    for number in numbers:
        counts[number] = counts.get(number, 0) + 1
    numbers.sort()
    return numbers[0] * 1000 + numbers[-1] * 100 + counts[a] * 10 + len(counts)


@game.function
def echo(player: Player, text: str) -> None:
    """Strings, which are cut up and pasted through macros."""
    line = text + ' "q" \\'
    player.tell(f"{player.name}: {len(line)} {line.upper()}|{line[1:3]}|{line.find('q')}")


@game.function
def set_health(player: Player, health: int) -> None:
    player.health = health


@game.function
def launch(player: Player) -> None:
    player.push(Vec(0, 1, 0))


@game.function
def read_clock() -> int:
    """The minutes since midnight, or -1 until they are known."""
    clock.read()
    minutes = clock.minutes
    return -1 if minutes is None else minutes


@game.function
def is_inside(x: int, z: int) -> int:
    """1 or 0, or -1 if this tick has no chunk to spare."""
    border.is_stalled = False
    answer = border.is_inside(x, z)
    return -1 if border.is_stalled else int(answer)


@game.function
def watch(player: Player) -> None:
    """Gives a wand, and counts everyone's clicks and kills for a while."""
    player.give(WAND)
    start(count_events())


async def count_events() -> None:
    with on.use(WAND, players(Subject), used), on.death(players(Subject), died):
        await sleep(seconds(30))


def used(player: Subject) -> None:
    player.uses += 1


def died(victim: Subject, killer: Subject | None, cause: Cause) -> None:
    if killer and cause is Cause.MELEE:
        killer.kills += 1
