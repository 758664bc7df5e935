"""Stored fields, the cost of collections, the collector, the command budget and later builds."""

import random
from string import ascii_letters

import pytest

from mgc.project.build import build
from support.games import PRELUDE, Demo

GAME = """
from dataclasses import field
from mgc.survival import Block

class Tier(enum.IntEnum):
    LOW = 1
    HIGH = 2

@dataclass
class Record:
    name: str
    wins: int = 0
    tier: Tier = Tier.LOW

class Runner(Player):
    laps: list[int] = []
    kept: dict[str, int] = saved({"a": 1})
    nick: str = saved("nobody")

class Hall(State):
    records: dict[str, Record] = saved({})
    ranking: list[Record] = saved([])
    tiers: list[Tier] = saved([])
    scores: dict[int, int] = {}
    seen: set[Runner] = set()
    blocks: set[Block] = set()
    homes: dict[Runner, Pos] = saved({})

hall = Hall()

@game.function
def lap(p: Runner, n: int) -> None:
    p.laps.append(n)
    p.kept["a"] += n
    p.nick = f"lap {n}"
    hall.seen.add(p)

@game.function
def describe(*, who: Runner) -> None:
    players().tell(t"{sum(who.laps)} {who.kept['a']} {who.nick}")

@game.function
def forget(p: Runner) -> None:
    reset(p)
    reset(p, "nick")

@game.function
def forget_all() -> None:
    reset(Runner, "kept")

@game.function
def win(name: str) -> int:
    record = hall.records.setdefault(name, Record(name))
    record.wins += 1
    if record.wins == 1:
        hall.ranking.append(record)
    return record.wins

@game.function
def fill(first: int, count: int) -> None:
    for n in range(first, first + count):
        hall.scores[n] = n * 2

@game.function
def find(p: Runner, n: int) -> int:
    return hall.scores[n] + (p in hall.seen) + (Block(n, 0, n) in hall.blocks)

@game.function
def enter(name: str, wins: int) -> None:
    hall.ranking.append(Record(name, wins))

@game.function
def rank() -> None:
    hall.ranking.sort(key=lambda r: (-r.wins, r.tier))

@game.function
def rank_by_name() -> None:
    hall.ranking.sort(key=lambda r: r.name)

@game.function
def shake() -> None:
    random.shuffle(hall.ranking)
    hall.ranking.reverse()
    hall.ranking[1:3] = hall.ranking[2:0:-1]
    hall.ranking = sorted(hall.ranking, key=lambda r: r.wins)
    hall.records = {name: r for name, r in hall.records.items()}
    win("new")

@game.function
def read_out() -> None:
    players().tell(", ".join(f"{r.name}={r.wins}" for r in hall.ranking))
    players().tell(", ".join(f"{name}={r.wins}" for name, r in hall.records.items()))

@game.function
def go_home(p: Runner, x: int) -> bool:
    home = hall.homes.setdefault(p, Pos(x, 70, x / 4))
    p.teleport(home)
    return home == Pos(x, 70, x / 4)

@game.function
def promote() -> int:
    hall.tiers = [*hall.tiers, Tier.HIGH]
    return sum(hall.tiers)

async def hold(p: Runner, own: list[list[int]]) -> None:
    extra = [Record("mine", 7)]
    extra.append(Record("too", 8))
    await sleep(150)
    p.tell(t"{own[0][0]} {own[1][0]} {extra[0].wins} {extra[1].name}")

async def linger(p: Runner) -> None:
    own = [[3]]
    own.append([4])
    await sleep(150)
    p.tell(t"{own[0][0]} {own[1][0]}")

@game.function
async def churn() -> None:
    for p in players(Runner):
        start(hold(p, [[5], [6]]))
    with on.death(players(Runner), linger):
        for turn in range(200):
            for p in players(Runner):
                p.laps = [turn]
            junk = [[n] for n in range(turn % 9)]
            hall.scores = {len(junk): turn}
            await sleep(1)
"""


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    def files(*changes):
        path, source = tmp_path_factory.mktemp("heap") / "game.py", GAME
        for old, new in changes:
            assert old in source
            source = source.replace(old, new)
        path.write_text(PRELUDE + source, encoding="utf-8")
        return build(path).files

    return files


@pytest.fixture(scope="module")
def files(rebuilt):
    return rebuilt()


@pytest.fixture
def demo(files):
    return Demo(files, players=2)


def said(demo, function, **arguments):
    reader = demo.everyone[-1]
    reader.chat.clear()
    demo.attempt(function, **arguments)
    return [str(line) for line in reader.chat]


def cost(demo, function, by=None, **arguments):
    before = demo.world.cost.budget
    demo.attempt(function, by, **arguments)
    return demo.world.cost.budget - before


def heap_of(demo):
    return demo.world.storage["demo:mgc"]["heap"]


def test_each_player_has_their_own_and_keeps_them_while_offline(demo):
    ann = demo.everyone[0]
    demo.attempt("lap", ann, n=3)
    demo.attempt("lap", ann, n=4)
    assert said(demo, "describe", who="P0") + said(demo, "describe", who="P1") == ["7 8 lap 4", "0 1 nobody"]
    demo.attempt("forget", ann)
    assert said(demo, "describe", who="P0") == ["0 8 nobody"]
    ann.leave()
    assert said(demo, "describe", who="P0") == ["0 8 nobody"]
    ann.rename("Renamed")
    ann.rejoin()
    demo.tick(8)
    assert said(demo, "describe", who="Renamed") == ["0 8 nobody"]
    demo.attempt("forget_all")
    assert said(demo, "describe", who="Renamed") == ["0 1 nobody"]


def test_a_stored_position_still_means_the_middle_of_its_block(demo):
    ann = demo.everyone[0]
    assert [demo.call("go_home", ann, x=x) for x in (9, 3)] == [1, 0]
    assert ann.position == (9.5, 70, 2.25)


def test_any_typed_string_is_a_key_and_none_enters_a_macro(demo):
    names = ['"a"', '""', '"$(n0)"', r'"q\\\"\\\\"', '"}] run say x"', '"a "']
    assert [demo.call("win", name=name) for name in names + names[1::2]] == [1] * 6 + [2] * 3
    pasted = [key for function in demo.world.engine.loaded.values() if function for key in function.filled]
    assert sum("run say x" in "".join(key) for key in pasted) == 1  # The op's own call.


def test_finding_a_key_takes_as_many_commands_among_10000_as_among_10(demo):
    ann = demo.everyone[0]
    demo.attempt("lap", ann, n=1)
    demo.attempt("fill", first=0, count=10)
    demo.attempt("find", ann, n=0)
    small = cost(demo, "find", ann, n=7)
    (scores,) = (one["v"] for one in heap_of(demo)["objects"][1:] if len(one["v"]) == 10)
    scores += [{"k": n, "x": n * 2} for n in range(10, 10_000)]
    assert cost(demo, "find", ann, n=9999) == small < 50
    assert demo.call("find", ann, n=9999) == 19_999


@pytest.mark.parametrize(("function", "key"), [("rank", lambda e: -int(e[1])), ("rank_by_name", lambda e: e[0])])
def test_sorting_200_records_fits_in_a_tick(demo, function, key):
    generator = random.Random(1)
    for _ in range(200):
        demo.attempt("enter", name="".join(generator.choices(ascii_letters, k=8)), wins=generator.randrange(50))
    before = [entry.split("=") for entry in said(demo, "read_out")[0].split(", ")]
    assert cost(demo, function) < 62_000
    assert [entry.split("=") for entry in said(demo, "read_out")[0].split(", ")] == sorted(before, key=key)


def test_garbage_is_collected_and_what_waits_is_kept(demo):
    demo.call("win", name='"Ann"')
    demo.attempt("churn")
    late = demo.join("Late")
    demo.tick(5)
    demo.run("kill Late")
    demo.tick(95)
    size = len(heap_of(demo)["objects"])
    demo.tick(110)
    assert len(heap_of(demo)["objects"]) <= size + 20 < 200
    assert (demo.everyone[0].chat[-1], late.chat[-1]) == ("5 6 7 too", "3 4")
    assert said(demo, "read_out") == ["Ann=1", "Ann=1"]
    assert said(demo, "describe", who="P0") == ["199 1 nobody"]


def test_a_budget_that_ends_anywhere_loses_no_entry(demo):
    for name in "abcd":
        demo.call("win", name=f'"{name}"')
    demo.world.strict = False
    for limit in range(5, cost(demo, "shake") + 30, 13):
        demo.run(f"gamerule max_command_sequence_length {limit}")
        demo.attempt("shake")
        demo.tick()  # The collector is cut short too.
        demo.world.rules["max_command_sequence_length"] = 65536
        for line in said(demo, "read_out"):
            assert sorted(entry for entry in line.split(", ") if entry[:3] != "new") == ["a=1", "b=1", "c=1", "d=1"]
    demo.attempt("faults", reader := demo.everyone[0])
    assert "TimeoutError at game.py:" in str(reader.chat[-1])


def test_a_later_build_keeps_what_is_saved_and_gives_new_fields_their_defaults(demo, rebuilt):
    demo.call("win", name='"Ann"')
    demo.attempt("lap", demo.everyone[0], n=3)
    assert demo.call("promote") == 2
    demo.reload(
        rebuilt(
            ("    wins: int = 0\n", "    wins: int = 0\n    stars: int = 3\n"),
            ("Tier = Tier.LOW\n", "Tier = Tier.LOW\n    marks: list[int] = field(default_factory=list)\n"),
            ("    return record.wins", "    record.marks.append(1)\n    return record.stars * 10 + len(record.marks)"),
            ("HIGH = 2", "HIGH = 2\n    TOP = 3"),
            ("hall.tiers = [*hall.tiers, Tier.HIGH]", "hall.tiers.append(Tier.TOP)"),
        )
    )
    demo.tick(2)
    assert [demo.call("win", name='"Ann"') for _ in range(2)] == [31, 32]
    assert said(demo, "read_out") + said(demo, "describe", who="P0") == ["Ann=3", "Ann=3", "0 4 lap 3"]
    assert demo.call("promote") == 5


def test_a_build_that_would_misread_the_heap_does_not_run(demo, files, rebuilt):
    demo.call("win", name='"Ann"')
    demo.call("promote")
    demo.reload(rebuilt(("LOW = 1", "LOW = 1\n    TOP = 7"), ("    HIGH = 2\n", ""), ("Tier.HIGH", "Tier.TOP")))
    demo.tick(2)
    assert not demo.attempt("win", name='"Ann"').success
    assert any("Hall.records" in str(line) for line in demo.everyone[0].chat)
    demo.reload(files)
    assert (demo.call("win", name='"Ann"'), demo.call("promote")) == (2, 4)
