"""Ways of writing that come naturally to an author who knows Python."""

import pytest

from mgc.project.build import build
from support import comparing
from support.games import PRELUDE

COMMON = """
import itertools
from dataclasses import field

@dataclass
class Tower:
    level: int
"""

SLICES = """
def first(items, limit: int | None = None):
    return items[:limit]

def case_open_ends(n: int):
    items, end = [n, 7], n if n > 0 else None
    items.append(8)
    say(f"{first(items, end)} {items[end:]} {items[::end]} {items if end is None else items[:end]}")
    say(f"{'abc'[:end]} {items[: 1 if n else None]} {items[n > 1 :]}")
    del items[end:]
    say(f"{items}")
"""

TIES = """
def case_values_without_an_order(n: int):
    towers = {n: Tower(1), 1: Tower(2), 3: Tower(3)}
    say(f"{[key for key, _ in sorted(towers.items())]} {min(towers.items())[0]} {max(towers.items())[0]}")
    say(f"{(n, Tower(0)) <= (5, Tower(0))}")
    pairs = [(1, Tower(1)), (n, Tower(1)), (n + 1, Tower(2))]
    pairs.sort()
    say(f"{pairs[0][0]}")

def case_values_that_can_be_none(n: int):
    best = {2: None, n: n}
    say(f"{sorted(best.items())} {max(best.items())}")
"""

PAIRS = """
def case_pairwise(n: int):
    items = [1, n // 2]
    items.append(4)
    say(f"{[b - a for a, b in itertools.pairwise(items)]} {sum(a < b for a, b in itertools.pairwise(items))}")
    gaps = [None, n, None if n > 0 else 1, 2]
    gaps.append(3)
    say(f"{list(itertools.pairwise(gaps))} {list(itertools.pairwise((None, 1, n)))}")
"""

FROZEN = """
@dataclass(frozen=True)
class Riddle:
    answers: frozenset[int]

RIDDLES = [Riddle(frozenset({1, 2})), Riddle(frozenset())]

def case_frozensets(n: int):
    riddles = list(RIDDLES)
    riddles.append(Riddle(frozenset([n])))
    for riddle in riddles:
        more = riddle.answers
        more |= {7}
        say(f"{n in riddle.answers} {sorted(riddle.answers)} {len(more)} {more == {7}}")
    last = riddles[-1].answers
    say(f"{last} {last - last} {({n, 3} & last)} {isinstance(last, set)}")
"""


@pytest.mark.parametrize("cases", [SLICES, TIES, PAIRS, FROZEN], ids=["slices", "ties", "pairs", "frozen"])
def test_it_gives_what_python_gives(cases, tmp_path):
    source, path = COMMON + cases, tmp_path / "game.py"
    path.write_text(PRELUDE + comparing.game_of(source), encoding="utf-8")
    assert comparing.outcomes(source, build(path).files) == comparing.expected(source)


def test_field_gives_a_default_with_or_without_dataclass(play):
    demo = play(
        """
        from collections import Counter
        from dataclasses import field

        class Hunter(Player):
            kills: Counter[int] = field(default_factory=Counter)
            lives: int = field(default=3)

        @dataclass
        class Runner(Player):
            laps: list[int] = field(default_factory=lambda: [4])

        class Side(State):
            marks: list[int] = field(default_factory=list)
            gold: int = field(default=5)

            def __init__(self, key, mark):
                super().__init__(key)
                self.marks.append(mark)

        red, blue = Side("red", 1), Side("blue", 2)

        @game.function
        def go(p: Hunter):
            p.kills[7] += p.lives
            red.marks.append(red.gold)
            for runner in players(Runner):
                runner.laps.append(6)
                p.tell(f"{p.kills[7]} {runner.laps} {red.marks} {blue.marks}")
    """,
        players=1,
    )
    (reader,) = demo.everyone
    demo.attempt("go", reader)
    assert "3 [4, 6] [1, 5] [2]" in map(str, reader.chat)


def test_ask_text_takes_the_function_itself(write_game):
    def built(function):
        source = f"""
            from mgc import Dialog

            @game.function(name="call_me")
            def rename(name: str):
                print(name)

            @game.function
            def ask(p: Player):
                dialog = Dialog("Name")
                dialog.ask_text("Name", {function}, "name")
                dialog.show(p)
        """
        return [text for text in build(write_game(source)).files.values() if "dynamic/run_command" in str(text)]

    assert built("rename") == built("'call_me'") != []
