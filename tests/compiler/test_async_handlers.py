"""Each event starts a run of an async handler, which ends at the latest with the handler's block."""

import textwrap

import pytest

from mgc.project.build import build
from support.games import PRELUDE, Demo

GAME = """
WAND = Item("stick", key="wand", usable=True)

class P(Player):
    lives: int = 0
    combo: int = 0
    cooling: bool = False

class World(State):
    is_open: bool = False
    closed: int = 0
    turns: int = 0
    touches: int = 0

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_) -> None:
        self.closed += 1

world = World()

async def died(p: P) -> None:
    p.lives += 1
    life, name = p.lives, p.name
    with world:
        await sleep(10)
        p.tell(t"{name} is back from death {life}")

async def hit(attacker: P, victim: P) -> None:
    victim.combo += 1
    await sleep(30)
    victim.combo -= 1

async def zap(p: P, rest: int) -> None:
    if not p.cooling:
        p.cooling = True
        reply("Zap")
        await sleep(rest)
        reply(t"Ready {10 // p.lives}")
        p.cooling = False

async def touch(a: P, b: P) -> None:
    world.touches += 1
    await sleep(10)

async def turn() -> None:
    await sleep(7)
    world.turns += 1
    if world.turns == 3:
        cancel(clock)

@game.function
async def listen() -> None:
    world.is_open = True
    with on.death(players(P), died), on.hit(players(P), hit), on.use(WAND, players(P), lambda p: zap(p, 12)):
        await until(lambda: not world.is_open)

@game.function
def close() -> None:
    world.is_open = False

@game.function
async def watch(p: P) -> None:
    with on.death(players(P).where(lambda other: other == p), died):
        await forever()

@game.function
def unwatch(p: P) -> None:
    cancel(watch, p)

@game.function
async def clock() -> None:
    with every(2, turn):
        await forever()

@game.function
async def feel() -> None:
    with on.touch(players(P), players(P), touch):
        await sleep(25)

@game.function
async def flood() -> None:
    async def linger() -> None:
        world.turns += 1
        await sleep(1000)

    with every(1, linger):
        await sleep(210)

@dataclass
class Tally:
    turns: int

async def note(notes: list[str], word: str) -> None:
    await sleep(1)
    notes.append(word)

@game.function
async def share(p: P, step: int) -> None:
    total, best, share, last = 0, None, 0, "nobody"
    log, seen, notes, tally, label = [], {}, [], Tally(0), f"by {step}"

    def count(n):
        seen[n] = seen.get(n, 0) + 1

    async def tick() -> None:
        nonlocal total, best, share, last
        before = total
        await sleep(3)
        total += step
        share += 0.5
        tally.turns += 1
        log.append((before, label))
        count(before % 2)
        if best is None or total > best:
            best, last = total, p.name
        p.tell(t"{late} {[step for step in range(2)][1]}")

    with every(5, tick), every(9, lambda: note(notes, label)):
        late = 7
        await sleep(10)
        total, late = total + 100, 8
        await sleep(9)
    p.tell(f"{total} {best} {share} {last} {log} {seen} {notes} {tally.turns}")

@game.function
def arm(p: P) -> None:
    p.give(WAND)
"""


@pytest.fixture(scope="module", params=[False, True], ids=["-O0", "optimised"])
def pack(request, tmp_path_factory):
    (path := tmp_path_factory.mktemp("handlers") / "game.py").write_text(PRELUDE + GAME)
    return build(path, optimise=request.param).files


@pytest.fixture
def demo(pack):
    return Demo(pack, players=2)


def die(demo, player):
    demo.run(f"kill {player.name}")
    demo.tick()
    player.respawn()


def test_every_death_has_its_own_run_and_locals(demo):
    ann, bob = demo.everyone
    demo.call("listen")
    for player in (ann, bob, ann):
        die(demo, player)
        demo.tick(2)
    ann.chat.clear()
    demo.tick()
    assert ann.chat == []
    demo.tick()
    assert ann.chat == ["P0 is back from death 1"]
    demo.reload()
    demo.tick(6)
    assert ann.chat[-1] == "P0 is back from death 2"
    assert bob.chat[-1] == "P1 is back from death 1"


def test_a_run_waits_for_its_player_but_not_for_one_of_two(demo):
    ann, bob = demo.everyone
    demo.call("listen")
    demo.tick(70)
    ann.hit(bob)
    die(demo, ann)
    ann.leave()
    assert demo.score(bob, "demo.P.combo") == 1
    demo.tick(40)
    assert (demo.score(bob, "demo.P.combo"), demo.cell("World.closed")) == (0, 0)
    ann.rejoin()
    demo.tick(2)
    assert ann.chat[-1] == "P0 is back from death 1"


def test_the_blocks_end_unwinds_its_runs_and_no_others(demo):
    ann, bob = demo.everyone
    for player in (ann, bob):
        demo.call("watch", player)
    for player in (ann, ann, bob):
        die(demo, player)
    demo.call("unwatch", ann)
    assert demo.cell("World.closed") == 2
    demo.tick(12)
    assert [any("is back" in line for line in p.chat) for p in (ann, bob)] == [False, True]


def test_a_run_answers_its_player_and_a_fault_ends_only_that_run(demo):
    ann, bob = demo.everyone
    demo.call("listen")
    demo.set_column("P.lives", [5, 0])
    for player in (ann, bob):
        demo.call("arm", player)
    for _ in range(2):
        ann.use_item()
        bob.use_item()
        demo.tick(3)
    demo.tick(12)
    assert (ann.chat, bob.chat[:1]) == (["Zap", "Ready 2"], ["Zap"])
    assert demo.column("P.cooling") == [0, 1]
    die(demo, bob)
    demo.tick(11)
    assert bob.chat[-1] == "P1 is back from death 1"


def test_runs_overlap_and_one_can_end_the_block(demo):
    demo.call("clock")
    demo.tick(11)
    assert demo.cell("World.turns") == 2
    demo.tick(20)
    assert demo.cell("World.turns") == 3


def test_a_touch_has_one_run_at_a_time_for_each_pair(demo):
    for player in demo.everyone:
        player.move_to(0.5, 64, 0.5)
    demo.call("feel")
    demo.tick(30)
    assert demo.cell("World.touches") == 6


def test_runs_do_not_pile_up_without_end(demo):
    demo.run("tag P0 add demo.admin")
    demo.call("flood")
    demo.tick(212)
    assert demo.cell("World.turns") == 200
    assert any("more than 200 runs" in line for line in demo.everyone[0].chat)


def test_runs_share_the_locals_of_the_function_around_them(demo):
    ann, bob = demo.everyone
    demo.call("share", ann, step=1)
    demo.call("share", bob, step=2)
    demo.tick(12)
    demo.reload()
    demo.tick(12)
    log = "[(0, 'by 1'), (1, 'by 1'), (102, 'by 1')]"
    assert ann.chat[-4:] == ["7 1", "8 1", "8 1", f"103 103 1.5 P0 {log} {{0: 2, 1: 1}} ['by 1'] 3"]
    assert bob.chat[-1].startswith("106 106 1.5 P1 [(0, 'by 2'), (2, 'by 2'), (104, 'by 2')] {0: 3}")


def test_what_cannot_work_is_refused(mistakes):
    source = """
    async def died(p: Player) -> None:
        await sleep(5)

    @game.function
    async def listen(rest: int) -> None:
        rich = players().where(lambda p: p.location.y > rest)

        async def nested() -> None:
            await sleep(rest)
            rich.tell("a")

        with on.death(players(), died):
            await sleep(1)
            cancel(died)
        with every(5, nested):
            await forever()

    @game.function
    async def mix() -> None:
        turns = 0

        async def nested() -> None:
            nonlocal turns
            turns = "many"

        with every(5, nested):
            await forever()
    """
    assert [mistake.message for mistake in mistakes(textwrap.dedent(source))] == [
        "this async handler cannot keep `rich` while it waits, because that is a Group",
        "`died` is a handler, whose runs `cancel` and `running` do not reach",
        "`turns` changes while an async handler uses it, and cannot be a string here",
    ]
