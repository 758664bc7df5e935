"""Instances share one copy of their code, and branches without a file of their own still run as branches."""

import pytest

from mgc.project.build import build
from support.games import Demo

ROOMS = """
from mgc.lang.instances import Instances
class Guest(Player):
    room: int = 0
    points: int = 0
class Room(State):
    number: int = 0
    ticks: int = 0
    def open(self, number: int) -> None:
        self.number = number
        start(self.run())
    async def run(self) -> None:
        while True:
            self.ticks += self.number
            await sleep(1)
    def price(self) -> None:
        players(Guest).where(lambda p: p.room == self.number).tell(t"$(room) costs {self.ticks}")
    def lift(self, height: int) -> None:
        command(t"tp @a 0 {self.number * 10 + height} 0")
    def rich(self) -> int:
        return len(players(Guest).where(lambda p: p.points * 2 > self.number + p.room))
rooms = Instances("room", option("rooms", 8), room := Room())
@game.function
def open(number: int) -> None:
    rooms.visit(number, room.open, number)
@game.function
def price(number: int) -> None:
    rooms.visit(number, room.price)
@game.function
def lift(number: int, height: int) -> None:
    rooms.visit(number, room.lift, height)
@game.function
def rich(number: int) -> int:
    return rooms.visit(number, room.rich)
"""


@pytest.fixture(params=[1, 8])
def hotel(request, play):
    demo = play(ROOMS, 2, rooms=str(request.param))
    demo.numbers = range(1, request.param + 1)
    for number in demo.numbers:
        demo.call("open", number=number)
    return demo


def test_each_instance_counts_for_itself_without_parsing_a_macro_again(hotel):
    hotel.tick(2)
    before = hotel.cost
    hotel.tick(7)
    assert [hotel.cell(f"room{number}.ticks") for number in hotel.numbers] == [10 * n for n in hotel.numbers]
    assert (hotel.cost - before).macro_misses == 0


def test_text_that_looks_like_the_macros_variable_stays_text(hotel):
    last = hotel.numbers[-1]
    hotel.set_column("Guest.room", [last, 0])
    hotel.call("price", number=last)
    assert [guest.chat for guest in hotel.everyone] == [[f"$(room) costs {last}"], []]


def test_a_command_can_take_a_run_time_number_in_any_instance(hotel):
    for number in hotel.numbers:
        hotel.call("lift", number=number, height=100)
        assert hotel.everyone[0].position.y == 100 + 10 * number


def test_a_test_that_needs_a_function_knows_its_instance(hotel):
    hotel.set_column("Guest.points", [2, 4])
    assert [hotel.call("rich", number=n) for n in hotel.numbers] == [2, 2, 2, 1, 1, 1, 1, 0][: len(hotel.numbers)]


def test_only_what_runs_on_every_tick_is_copied(write_game):
    files = build(write_game(ROOMS)).files
    copied = {path.partition("/room_8/")[2].rpartition("/")[0] for path in files if "/room_8/" in path}
    assert {"game/room/run"} <= copied <= {"game/room/run", "game/room", "game/room/rich"}
    assert b"#room$(room).number" in files["data/demo/function/game/room/open.mcfunction"]
    assert not any(
        "$(room).number" in data.decode("latin-1")
        for data in build(write_game(ROOMS), overrides={"rooms": "1"}).files.values()
    )


def test_what_is_too_much_to_copy_for_all_is_copied_for_the_first_instance(write_game):
    wait = "while self.ticks < {}:\n                self.ticks += 1\n                await sleep(1)\n            "
    waits = "".join(map(wait.format, range(20, 241, 20)))
    hotel = Demo(build(write_game(ROOMS.replace("self.ticks += self.number", waits + "return"))).files)
    macro_calls = {}
    for number in (1, 8):
        hotel.call("open", number=number)
        macro_calls[number] = hotel.tick(250).macro_calls
        assert hotel.cell(f"room{number}.ticks") == 240
    assert 4 * macro_calls[1] < macro_calls[8]


SELDOM = """
class Numbers(State):
    a: int = saved(0)
    b: int = saved(0)
    steps: int = saved(0)
n = Numbers()
@game.on_load
def work() -> None:
    if n.a > 0:
        n.a = 0
        n.steps += 1
        if n.b > 0 and n.steps > 0:
            n.b = 0
            n.steps += 10
        n.steps += 100
    if n.b == 5:
        n.steps += 1000
        n.b = 6
        return
    n.steps += 10000
    n.a -= 1
"""


@pytest.mark.parametrize(
    ("a", "b", "steps"), [(0, 0, 10000), (1, 0, 10101), (1, 5, 10111), (0, 5, 1000), (0, 1, 10000)]
)
def test_a_spliced_branch_runs_whole_although_it_changes_what_it_tested(a, b, steps, write_game):
    files = build(write_game(SELDOM)).files
    assert any(b"demo.local matches 1 run scoreboard players set #Numbers.a " in data for data in files.values())
    demo = Demo(files)
    for name, value in {"a": a, "b": b, "steps": 0}.items():
        demo.run(f"scoreboard players set #Numbers.{name} demo.state {value}")
    demo.reload()
    assert demo.cell("Numbers.steps") == steps
