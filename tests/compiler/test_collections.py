"""Lists, dicts, sets and mutable records mean what they mean in CPython. The random programs also try `-O0`."""

import pytest

from mgc.project.build import build
from support import comparing
from support.games import PRELUDE

COMMON = """
from collections import Counter, defaultdict, deque
from dataclasses import field
from typing import NamedTuple

class Tier(enum.Enum):
    LOW = "low"
    HIGH = "high"

@dataclass
class Record:
    name: str
    wins: int = 0
    marks: list[int] = field(default_factory=list)

@dataclass(eq=False)
class Node:
    value: int
    rest: Node | None = None

@dataclass(frozen=True)
class Spot:
    x: int
    z: int

class Pair(NamedTuple):
    left: int
    right: str

class Store(State):
    numbers: list[int] = saved([])
    spare: list[int] = saved([])
    groups: dict[str, list[int]] = saved({})
    levels: dict[str, int] = {"a": 0, "b": 1}
    best: Record | None = None
    word: str = "start"

s = Store()

def show(items):
    for item in items:
        say(t"{item}")
    say("end")

def upto(n):
    return [i * 3 % 7 for i in range(max(n, 0))]
"""

LISTS = """
def case_constant_records_made_in_the_function(n: int):
    deck = [Pair(rank, suit) for suit in ("gold", "iron") for rank in range(1, 3)]
    deck.append(Pair(1, "gold"))
    deck.reverse()
    while len(deck) > max(n, 0):
        card = deck.pop()
        say(t"{card.left} {card.right} {deck.count(Pair(1, 'gold'))}")

def case_a_local_grows(n: int):
    xs = []
    for i in range(max(n, 0)):
        if i not in xs:
            xs.append(i * i)
    ys = xs
    ys += [n, 7]
    xs.insert(-1, 4)
    del xs[0]
    xs.reverse()
    show(ys)
    say(t"{xs is ys} {xs == list(ys)} {xs is list(ys)} {xs.count(4)} {xs < [7, 5]}")
    say(t"{xs.index(4)} {xs[n]}")

def case_slices(n: int):
    xs = upto(5) + [n]
    show(xs[n:] + xs[:n] + xs[1:-1:2] + xs[::-1] + [0] * min(n, 3) + 2 * xs[4:])
    xs[1:n] = [8, 9]
    del xs[::3]
    show(reversed(xs))
    xs[::2] = xs[1::2]
    show(xs[::n])

def case_unpacking(n: int):
    first, *rest = upto(n)
    show([*rest, first, *rest])
    a, b = rest
    say(t"{a} {b}")

def case_nested_lists_are_shared(n: int):
    grid = [[0] * 2 for _ in range(3)]
    row = grid[1]
    grid[n][1] += 5
    row.append(n)
    same = [[]] * 2
    same[0].append(1)
    show(cell for line in grid + same for cell in line)

def case_a_loop_makes_new_lists(n: int):
    row, rows = [1], []
    for _ in range(max(n, 0)):
        rows.append(row)
        row = [a + b for a, b in zip([0] + row, row + [0])]
    show(sum(one) for one in rows)
    show(row)

def split(xs: list[int]) -> list[int]:
    if len(xs) < 2:
        return xs
    return split([x for x in xs[1:] if x < xs[0]]) + [xs[0]] + split([x for x in xs[1:] if x >= xs[0]])

def walk(depth, path):
    path.append(depth)
    if depth > 0:
        walk(depth - 1, path)

def case_recursion(n: int):
    show(split(upto(n)))
    path = []
    walk(n % 3, path)
    show(path)

def case_sorting(n: int):
    xs = upto(n + 4)
    show(sorted(xs, key=lambda x: x % 2, reverse=n > 1))
    xs.sort(key=lambda x: (x % 3, -x / 2))
    show(xs)
    show(sorted(["pear", "fig", "apple"], key=lambda word: len(word) * n % 4))
    show(sorted(word for word in ("b", "c", "a") if word != "c" or n > 0))
    say(t"{max(enumerate(xs), key=lambda pair: pair[1])[0]} {min(((x % 2, x) for x in xs), default=(9, 9))[1]}")

def case_searching(n: int):
    xs = upto(n)
    say(t"{next((x for x in xs if x > 3), -1)} {len([x for x in xs if x])} {6 in (x for x in xs)}")
    show(map(lambda a, b: a * b, filter(None, xs), range(2, 9)))
    for word, x in zip(("a", "b"), xs):
        say(t"{word}{x}")
    say(t"{max(xs, key=lambda x: -x)}")

def case_items_of_each_type(n: int):
    floats, tiers, maybe, pairs, spots = [0.5], [], [None], [], [Spot(1, 2)]
    floats.append(n / 4)
    tiers.append(Tier.HIGH if n else Tier.LOW)
    maybe.append(n)
    pairs.append(Pair(n, s.word))
    spots.append(Spot(n, n))
    say(t"{floats[1]:.2f} {tiers[0].name} {pairs[0].left} {pairs[0].right} {Spot(1, 1) in spots}")
    show(-1 if item is None else item for item in maybe)

def case_a_field_is_given_another_list(n: int):
    s.numbers = [1, 2]
    old = s.numbers
    s.spare = s.numbers
    s.numbers = [x + n for x in old]
    old.append(3)
    show(s.spare + s.numbers)

async def case_lists_last_across_waits(n: int):
    xs, nested = [n], [[n]]
    for x in xs:
        await sleep(1)
        if len(xs) < 3:
            xs.append(x // 2)
            nested.append(xs[:])
    show(x for inner in nested for x in inner)

def case_deques(n: int):
    last = deque(maxlen=3)
    last.extend(upto(n))
    last.appendleft(9)
    last.rotate(n)
    say(t"{last.popleft()}")
    show(last)
    last.pop()
"""

TABLES = """
def case_a_dict_keeps_its_order(n: int):
    counts = {}
    for x in upto(n) + [3]:
        counts[x] = counts.get(x, 0) + 1
    del counts[3]
    counts[3] = n
    counts.update({0: 5, 11: n})
    for key, value in (counts | {4: 4}).items():
        say(t"{key}={value}")
    say(t"{counts.pop(6, -1)} {counts.popitem()[0]} {counts.setdefault(n, 8)} {counts == {0: 5, 3: n}} {counts[2]}")

def case_keys_of_each_type(n: int):
    spots = {Spot(i, n): i for i in range(3)}
    pairs = {(n, Tier.LOW): 1, (1, Tier.LOW): 2}
    halves = {0.0: 1, n / 2: 2}
    say(t"{spots.get(Spot(n, n), -1)} {len(pairs)} {(n, Tier.HIGH) in pairs} {halves[0.0]} {1.0 in halves}")

def case_strings_as_keys(n: int):
    words = ["", 'q"', "\\\\", "$(x)", s.word, "é", "a", "a b"]
    seen = {}
    for index, word in enumerate(words + words[n % 8 :]):
        seen[word] = seen.get(word, 0) + index
    del seen[words[n % 8]]
    seen["sta" + s.word[3:]] = n
    for word, total in seen.items():
        say(t"{word} {total} {word in seen}")
    say(t"{seen['a']} {seen['']}")

def case_a_dict_of_lists(n: int):
    s.groups.clear()
    mine = {}
    for x in upto(n):
        s.groups.setdefault("odd" if x % 2 else "even", []).append(x)
        mine.setdefault(x % 3, []).append(x)
    show(x for group in mine.values() for x in group)
    show(s.groups["odd"])

def case_a_default_is_changed(n: int):
    s.levels["a"] += 1
    s.word = "start"
    say(t"{sum(s.levels.values())} {max(s.levels, key=s.levels.get)}")

def case_another_size_while_looping(n: int):
    table = dict.fromkeys(upto(n), 1)
    for key in table:
        table[key] += 1
    show(table.values())
    for key in table:
        table[key + 3] = 0
    items = set(table)
    for item in items:
        items.discard(item + 1)

def case_sets(n: int):
    seen, other = set(), {x for x in upto(5) if x > n}
    for x in upto(n) * 2:
        seen.add(x)
    for found in (seen | other, seen & other, seen - other, seen ^ other, {0, 1} - seen):
        show(sorted(found))
    say(t"{seen <= other} {seen == {0, 3}} {seen.isdisjoint(other)} {seen > {0}}")
    seen.update(other)
    seen.remove(n)

def case_counting(n: int):
    counts, groups, zeros = Counter(upto(n) + [3, 3]), defaultdict(list), defaultdict(lambda: 10)
    counts[n] += 2
    for x, count in counts.most_common(2):
        groups[count].append(x)
        zeros[x] += count
    say(t"{counts[99]} {counts.total()} {len(groups[0])} {len(groups)} {sum(zeros.values())}")

def case_records_are_changed_in_place(n: int):
    records = {}
    for x in upto(n):
        records.setdefault(x % 2, Record("odd" if x % 2 else "even")).wins += x
    mine = Record("mine", n)
    records[7] = mine
    mine.wins += 1
    best = max(records.values(), key=lambda r: r.wins)
    best.marks.append(5)
    top = sorted(records.values(), key=lambda r: (-r.wins, r.name))
    top[-1].wins *= 2
    s.best = top[0]
    s.best.name += "!"
    for r in records.values():
        say(t"{r.name} {r.wins} {len(r.marks)} {r is mine} {r == Record('even')}")
    say(t"{records.get(n).wins}")

def perms(xs):
    if len(xs) <= 1:
        return [xs]
    out = []
    for i, x in enumerate(xs):
        for rest in perms(xs[:i] + xs[i+1:]):
            out.append([x] + rest)
    return out

def case_an_undeclared_result(n: int):
    say(t"{len(perms(upto(n % 4)))}")

def case_a_lambda_makes_the_values(n: int):
    d = defaultdict(lambda: [0, 0])
    d[n][1] += 1
    say(f"{d[n]} {d[3]}")

def case_a_missing_key_is_named(n: int):
    try:
        say(f"{dict(zip(('red', 'blue'), upto(n)))[s.word[:0] + 'blue']}")
    except (KeyError, IndexError) as e:
        say(f"{type(e).__name__} {e}")

def case_lists_of_lists_are_sorted(n: int):
    say(f"{sorted([[n], [], [0, 1]])}")

def case_linked_records(n: int):
    head = None
    for x in upto(n):
        head = Node(x, head)
    seen = set()
    while head is not None:
        seen.add(head)
        say(t"{head.value} {head in seen} {head.rest is None}")
        head = head.rest
"""


@pytest.mark.parametrize("cases", [LISTS, TABLES], ids=["lists", "tables"])
def test_collections_mean_what_they_do_in_python(cases, tmp_path):
    source, path = COMMON + cases, tmp_path / "game.py"
    path.write_text(PRELUDE + comparing.game_of(source), encoding="utf-8")
    assert comparing.outcomes(source, build(path).files) == comparing.expected(source)


def test_items_and_ids_that_a_function_makes_can_be_shuffled(play):
    demo = play(
        """
        @game.function
        def deal(p: Player) -> None:
            wools = [Id(f"{colour}_wool") for colour in ("red", "blue")]
            swords = [Item("stone_sword", enchantments={"sharpness": n}) for n in (1, 2)]
            random.shuffle(wools)
            random.shuffle(swords)
            while wools:
                p.give(wools.pop())
                p.give(swords.pop())
        """,
        players=1,
    )
    (ann,) = demo.everyone
    demo.call("deal", ann)
    assert [ann.count(item) for item in ("red_wool", "blue_wool", "stone_sword")] == [1, 1, 2]
