"""The parts of `mgc.survival` that Miner Apocalypse does not already play."""

import json
import re
from pathlib import Path

import pytest

from mgc.project.build import build
from mgc.sim import Server

SURVIVAL = "from dataclasses import replace\nfrom mgc.survival import *\n"
NUMERALS = {
    "3": "3",
    "03.50": "3.5",
    " .5 ": "0.5",
    "7.": "7",
    "0": "0",
    "0.000000001": "0.000000001",
    "99999999": "99999999",
    "100": "100",
    "3.5000000000000": "3.5",
    **dict.fromkeys(("", ".", "1 2", "1.2.3", "-1", "1e3", "100000000", "0.0000000001", "$(x)"), "none"),
}


def test_strings_are_cut_compared_and_read_as_numbers(play):
    demo = play(
        SURVIVAL
        + """
@game.function
def cut(text: str) -> bool:
    players().tell(t"{text[:3]}|{text[2:4]}|{text[4:]}|{text[9:12]}")
    return text.startswith("a😀")

@game.function
def read(text: str) -> None:
    number = Numeral.read(text)
    players().tell(number.text if number else "none")
""",
        players=1,
    )
    chat = demo.everyone[0].chat
    assert [demo.call("cut", text=json.dumps(text, ensure_ascii=False)) for text in ("a😀", "abcdef", "")] == [1, 0, 0]
    assert chat[1:] == ["abc|cd|ef|", "|||"]
    chat.clear()
    for text in NUMERALS:
        demo.call("read", text=json.dumps(text))
    assert chat == list(NUMERALS.values())


def test_blocks_signs_and_containers_are_read_and_searched(play):
    demo = play(
        SURVIVAL
        + """
pace, LIT = Pace(300), Condition.block("furnace", facing="east") & Condition.powered()

@game.function
def look(x: int) -> int:
    block = Block(x, 64, -3)
    players().tell(t"{block.sign_line(1)}|{block.sign_line(2)}|{block.surface().y}")
    return block.count("apple") + 1000 * block.is_a("chest[facing=west]")

@game.function
async def find() -> None:
    await Block(0, 64, 0).search(3, LIT, pace, 10, lambda b: players().tell(t"{b.x} {b.y} {b.z}"))
""",
        players=1,
    )
    demo.run("setblock -1 64 -3 oak_sign{front_text:{messages:['$(x)',{text:'red',color:'red'},'','']}}")
    demo.run("setblock 1 64 -3 chest[facing=west]{Items:[{Slot:0,id:'apple',count:64},{Slot:9,id:'apple',count:5}]}")
    assert [demo.call("look", x=x) for x in (-1, 1)] == [0, 1069]
    chat = demo.everyone[0].chat
    assert chat == ["$(x)|red|64", "||65"]
    for place, source in (("-3 67 3", "redstone_block"), ("3 61 -3", "lever[powered=true]"), ("2 66 0", "lever")):
        demo.run(f"setblock {place} furnace[facing=east]")
        demo.run(f"execute positioned {place} run setblock ~ ~1 ~ {source}")
    demo.attempt("find")
    demo.tick(10)
    assert chat[2:] == ["3 61 -3", "-3 67 3"]


def test_paced_jobs_share_each_tick_and_none_starves(play):
    demo = play(
        SURVIVAL
        + """
@dataclass(frozen=True)
class Row:
    owner: int
    value: int

class Jobs(State):
    rows: list[Row] = saved([])
    greedy: int = 0
    total: int = 0

jobs, pace = Jobs(), Pace(100)

@game.on_load
async def hog() -> None:
    while True:
        await pace.spend(20)
        jobs.greedy += 1

def add(row: Row) -> None:
    jobs.total += row.value

@game.function
async def add_up(owner: int) -> None:
    for n in range(90):
        jobs.rows.append(replace(Row(0, n), owner=n % 3))
    remove_matching(jobs.rows, "value", 1)
    await pace.each(matching(jobs.rows, "owner", owner), 5, add)
""",
    )
    demo.tick()
    before = demo.cell("Jobs.greedy")
    demo.tick(10)
    assert demo.cell("Jobs.greedy") - before == 50
    demo.attempt("add_up", owner=1)
    demo.tick()
    assert demo.cell("Jobs.total") < sum(range(4, 90, 3))
    demo.tick(4)
    assert demo.cell("Jobs.total") == sum(range(4, 90, 3))


def test_records_are_copied_and_requeued_whole(play):
    demo = play(
        SURVIVAL
        + """
@dataclass(frozen=True)
class Call:
    due: int
    name: str
    note: str = "none"

class Line(State):
    calls: list[Call] = saved([])

line = Line()

@game.function
def add(due: int, name: str) -> None:
    line.calls.append(Call(due, name, name[:1]))

@game.function
def double(due: int) -> None:
    line.calls.extend(matching(line.calls, "due", due))

@game.function
def serve(due: int) -> int:
    served = line.calls[0]
    requeue(line.calls, "due", due)
    players().tell(t"{served.due} {served.name} {served.note}")
    return len(line.calls)
""",
        players=1,
    )
    assert not demo.attempt("serve", due=9).success
    for due, name in ((1, "Ann"), (2, "Bob")):
        demo.call("add", due=due, name=name)
    demo.call("double", due=1)
    assert [demo.call("serve", due=due) for due in (7, 8, 9, 9)] == [3] * 4
    assert demo.everyone[0].chat == ["1 Ann A", "2 Bob B", "1 Ann A", "7 Ann A"]


def test_a_paced_group_is_visited_once_each_and_fills_every_tick(play):
    demo = play(
        SURVIVAL
        + """
pace = Pace(100)

@game.function
async def greet() -> None:
    await sleep(2)
    await pace.each(players(), 30, lambda p: p.tell("hello"))
""",
        players=7,
    )
    demo.attempt("greet")
    greeted = []
    for _ in range(7):
        greeted.append(sum(len(player.chat) for player in demo.everyone))
        demo.tick()
    assert sorted(set(greeted)) == [0, 3, 6, 7]
    assert [player.chat for player in demo.everyone] == [["hello"]] * 7


def test_wear_is_exact_for_any_item_and_a_click_can_carry_a_number(play):
    demo = play(
        SURVIVAL
        + """
crafting("wand", ["I ", " S"], {"I": "#planks", "S": "stick"}, Item("stick", key="wand"), count=2)

@game.function
def blunt(p: Player, n: int) -> bool:
    p.tell(Styled("Go", click=t'/say "{n}"'))
    return wear(p, "mainhand", 3)
""",
        players=1,
    )
    (ann,) = demo.everyone
    for item, worn in (("golden_hoe", 3), ("netherite_sword[damage=1999]", 2002), ("bow[unbreakable={}]", 0)):
        demo.run(f"item replace entity P0 weapon with {item}")
        assert (demo.call("blunt", ann, n=-7), ann.item().get("damage")) == (worn > 0, worn)
    assert ann.chat[0].style_of("Go")["click_event"]["command"] == '/say "-7"'
    recipe = json.loads(demo.files["mc-26.3/data/demo/recipe/wand.json"])
    assert (recipe["key"]["I"], recipe["result"]["count"]) == ("#minecraft:planks", 2)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ('Condition.block("levr")', "unknown block"),
        ('Condition.block("lever", power=True)', "is not a state of minecraft:lever"),
        ('crafting("a", ["AB"], {"A": "stick"}, "stick")', "different letters"),
        ('second_overworld("My World")', "cannot name a dimension"),
        ("@game.function\ndef f() -> bool:\n    return Block(0, 0, 0).is_a('lever[on=true]')", "is not a block"),
    ],
)
def test_a_mistake_is_named(mistakes, source, complaint):
    assert complaint in mistakes(SURVIVAL + source)[0].message


def test_the_manuals_example_reads_a_sign(tmp_path):
    page = (Path(__file__).parents[2] / "docs/survival.md").read_text("utf-8")
    (tmp_path / "game.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    server = Server(build(tmp_path / "game.py").files)
    ann = server.join("Ann")
    server.run("give Ann feather")
    server.run("setblock 0 64 0 oak_sign")
    ann.write_sign(0, 64, 0, "100", "hello")
    server.tick(8)
    ann.use_item(8)
    assert ann.chat[-1] == "Ann mumbles: _____"
